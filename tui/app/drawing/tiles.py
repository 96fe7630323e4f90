"""Lettered tiles, and the board that they lie on."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from string import ascii_uppercase

from textual.geometry import Offset, Region, Size

from domain.engine.picture import Square, Tile
from tui.app.drawing.canvas import Canvas, Ink, row_of
from tui.app.drawing.colours import ColourScheme

Board = Sequence[Sequence[Square]]
SQUARE_SIZES = (Size(2, 1), Size(3, 1), Size(4, 2), Size(5, 2), Size(7, 3))
RULER = Size(3, 1)
"""The room that the rows' numbers and the columns' letters take."""

_SMALL_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def largest_square(room: Size, squares: int) -> Size:
    fitting = [
        size
        for size in SQUARE_SIZES
        if size.width * squares + RULER.width <= room.width
        and size.height * squares + RULER.height <= room.height
    ]
    return fitting[-1] if fitting else SQUARE_SIZES[0]


def draw_tile(canvas: Canvas, place: Region, tile: Tile, ink: Ink) -> None:
    """A blank shows no value, and a played one is in lower case."""
    canvas.fill(place, ink)
    value = str(tile.value or "")
    plain = ink._replace(bold=False, underline=False)
    if place.height > 1:
        canvas.fill(place, plain)
        canvas.centre(row_of(place, (place.height - 1) // 2), tile.letter, ink)
        canvas.right(row_of(place, -1).shrink((0, 1, 0, 0)), value, plain)
        return
    small = value.translate(_SMALL_DIGITS) if place.width > 2 else ""
    x = place.right - max(len(small), 1) - 1
    canvas.write(x, place.y, tile.letter + small, ink)


def draw_tiles(
    canvas: Canvas, first: Region, tiles: Iterable[Tile], *inks: Ink
) -> None:
    """In a row from the first one's place, taking the inks in turn."""
    for number, (tile, ink) in enumerate(zip(tiles, cycle(inks))):
        draw_tile(canvas, first.translate((number * first.width, 0)), tile, ink)


class BoardPainter:
    def __init__(
        self,
        canvas: Canvas,
        inks: ColourScheme,
        corner: tuple[int, int],
        square: Size,
    ) -> None:
        self.canvas, self.inks, self.square = canvas, inks, square
        self._left, self._top = Offset(*corner) + RULER

    def place(self, x: int, y: int) -> Region:
        width, height = self.square
        left, top = self._left + x * width, self._top + y * height
        return Region(left, top, width, height)

    def board(self, board: Board, labels: Ink) -> None:
        for y, row in enumerate(board):
            self.rulers(y, y, labels)
            for x, square in enumerate(row):
                self._square(x, y, square, is_centre=x == y == len(board) // 2)

    def rulers(self, x: int, y: int, ink: Ink) -> None:
        above = row_of(self.place(x, -1), -1)
        self.canvas.centre(above, ascii_uppercase[x], ink)
        middle = self.place(0, y).y + (self.square.height - 1) // 2
        self.canvas.write(self._left - RULER.width, middle, f"{y + 1:>2}", ink)

    def tile(self, x: int, y: int, tile: Tile, ink: Ink) -> None:
        """On one row, values between the letters would break up the words."""
        shown = tile if self.square.height > 1 else Tile(tile.letter, 0)
        draw_tile(self.canvas, self.place(x, y), shown, ink)

    def mark(self, x: int, y: int, sign: str, ink: Ink) -> None:
        place = self.place(x, y)
        self.canvas.fill(place, ink)
        self.canvas.centre(row_of(place, (place.height - 1) // 2), sign, ink)

    def _square(self, x: int, y: int, square: Square, is_centre: bool) -> None:
        inks, tile = self.inks, square.tile
        if tile is not None:
            ink = inks.tile_fresh if tile.fresh else inks.tile
            if not tile.fresh and (x + y) % 2:
                ink = inks.other_tile
            self.tile(x, y, tile, ink)
            return
        plain = inks.other_square if (x + y) % 2 else inks.square
        has_room = 0 < len(square.premium) < self.square.width
        sign = "★" if is_centre else square.premium if has_room else "·"
        self.mark(x, y, sign, inks.premium(square.premium) or plain)
