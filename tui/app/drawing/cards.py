"""Playing cards, from a chip in a line of text to a full face."""

from collections.abc import Iterable, Sequence
from typing import Literal

from textual.geometry import Region, Size

from domain.cards.card import Card, Rank
from tui.app.drawing import sprites
from tui.app.drawing.canvas import DASHED, THICK, THIN, Canvas, Ink, row_of
from tui.app.drawing.colours import ColourScheme

Manner = Literal["plain", "chosen", "barred"]
CHIP_WIDTH = 4
_WIDTHS = (5, 7, 7, 9, 9, 11, 13, 15, 19, 23)
_HEIGHTS = (3, 4, 5, 6, 7, 7, 9, 11, 13, 15)
SIZES = tuple(map(Size, _WIDTHS, _HEIGHTS))

_COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)
# How many pips stand in each row, for the 2 up to the 10.
_THREE_ROWS = ["101", "111", "202", "212", "222", "232", "323", "333", "343"]
_FIVE_ROWS = [
    *["10001", "10101", "20002", "20102", "20202"],
    *["21202", "21212", "22122", "22222"],
]


def largest_card(width: int, height: int) -> Size:
    fitting = [s for s in SIZES if s.width <= width and s.height <= height]
    return fitting[-1] if fitting else SIZES[0]


def fan(area: Region, count: int, size: Size, gap: int = 1) -> list[Region]:
    """Places for a centred row of cards, which overlap when they must."""
    room = (area.width - size.width) // max(count - 1, 1)
    step = min(size.width + gap, room)
    x = area.x + (area.width - step * (count - 1) - size.width) // 2
    return [Region(x + step * n, area.y, *size) for n in range(count)]


def is_covered(places: Sequence[Region], number: int) -> bool:
    """Does the next card of a fan hide more than this one's edge?"""
    following = places[number + 1 : number + 2]
    return any(place.x < places[number].right - 1 for place in following)


class CardPainter:
    def __init__(self, canvas: Canvas, inks: ColourScheme) -> None:
        self.canvas, self.inks = canvas, inks

    def card(
        self,
        place: Region,
        card: Card | None,
        manner: Manner = "plain",
        covered: bool = False,
    ) -> None:
        """None lies face down. Half covered, a lower 10 would read as 1."""
        if card is None:
            inside = self.canvas.frame(place, self.inks.back)
            self.canvas.fill(inside, self.inks.back, "▒")
            return
        paper, lines = {
            "plain": (self.inks.face, THIN),
            "chosen": (self.inks.face_chosen, THICK),
            "barred": (self.inks.face_barred, DASHED),
        }[manner]
        inside = self.canvas.frame(place, paper, lines)
        ink = Ink(self.inks.suit_colour(card.suit)).strong
        self._face(inside, card, ink)
        if inside.height > 1 and not covered:
            self.canvas.right(row_of(inside, -1), card.rank.short, ink)

    def row(
        self, places: Sequence[Region], cards: Sequence[Card | None]
    ) -> None:
        for number, (card, place) in enumerate(zip(cards, places, strict=True)):
            self.card(place, card, covered=is_covered(places, number))

    def slot(self, place: Region) -> None:
        """Where a card is yet to lie."""
        self.canvas.frame(place, self.inks.felt_line, DASHED)

    def pile(self, place: Region, layers: int) -> None:
        """A face-down stack that leans to the right, one column a layer."""
        for layer in reversed(range(layers)):
            self.card(place.translate((layer, 0)), None)

    def chips(self, x: int, y: int, cards: Iterable[Card | None]) -> int:
        """Cards one row high. Returns the column after them."""
        for card in cards:
            if card is None:
                self.canvas.write(x, y, "▒▒▒", self.inks.back)
            else:
                ink = Ink(self.inks.suit_colour(card.suit), self.inks.face.bg)
                self.canvas.write(x, y, card.short.rjust(3), ink.strong)
            x += CHIP_WIDTH
        return x

    def _face(self, inside: Region, card: Card, ink: Ink) -> None:
        self.canvas.left(inside, card.short, ink)
        middle = inside.shrink((1, 0, 1, 0))
        if middle.height >= 3 and isinstance(card.rank.value, int):
            self._pips(middle, card.rank.value, card.suit.sign, ink)
        elif middle.height:
            self._figure(middle, card, ink)

    def _pips(self, area: Region, count: int, sign: str, ink: Ink) -> None:
        rows = (_FIVE_ROWS if area.height >= 5 else _THREE_ROWS)[count - 2]
        step = (area.height - 1) // (len(rows) - 1)
        top = (area.height - 1 - step * (len(rows) - 1)) // 2
        spread = max(3, area.width // 4 * 2 - 1)
        for number, pips in enumerate(map(int, rows)):
            text = (" " * (spread if pips == 2 else 1)).join(sign * pips)
            self.canvas.centre(row_of(area, top + number * step), text, ink)

    def _figure(self, area: Region, card: Card, ink: Ink) -> None:
        sign = card.rank.short if card.rank in _COURTS else card.suit.sign
        colours = {"#": ink.fg, "o": self.inks.court.fg, "k": self.inks.black}
        colours |= self.inks.portrait
        for sheet in (sprites.LARGE, sprites.SMALL):
            if sprites.fits(sheet[sign], area):
                sprites.draw_sprite(self.canvas, area, sheet[sign], colours)
                return
        self.canvas.centre(row_of(area, area.height // 2), card.suit.sign, ink)
