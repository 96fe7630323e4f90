"""Beside the board: the scores, the unseen tiles and the score sheet."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from domain.engine.picture import Tile
from domain.engine.players import Player
from domain.games.scrabble.tiles import TileSet
from domain.games.scrabble.view import Turn, View
from domain.play.wording import counted
from tui.app.drawing.canvas import Canvas, row_of, wrapped
from tui.app.drawing.look import Look
from tui.app.drawing.tiles import draw_tile


def _labels(names: Sequence[str], width: int) -> list[str]:
    """The names cut short, or the seats' numbers if that makes two alike."""
    for cells in (width, width + 1):
        labels = [set_cell_size(name, cells) for name in names]
        if len(set(labels)) == len(labels):
            return labels
    return [str(seat) for seat in range(1, len(names) + 1)]


class Panel:
    def __init__(
        self, canvas: Canvas, look: Look, view: View, tiles: TileSet
    ) -> None:
        self._canvas, self._look = canvas, look
        self._view, self._tiles = view, tiles

    def players(
        self, area: Region, players: Sequence[Player], near: int
    ) -> Region:
        """Each with any rack that is known. Returns the room beneath."""
        canvas, look, view = self._canvas, self._look, self._view
        for seat, player in enumerate(players):
            is_next = seat == view.to_move
            ink = look.chosen if is_next else look.felt.strong
            row = row_of(area, 0)
            canvas.fill(row, ink)
            has_room = cell_len(player.label) <= row.width - 8
            label = player.label if has_room else player.name
            name = f"{'▸' if is_next else ' '} {label}"
            canvas.left(row.shrink((0, 6, 0, 0)), name, ink)
            canvas.right(row, f"{view.scores[seat]} ", ink)
            area = area.shrink((1, 0, 0, 0))
            if seat != near and view.racks[seat]:
                self._rack(area, view.racks[seat] or "")
                area = area.shrink((1, 0, 0, 0))
        return area

    def unseen(self, area: Region, in_full: bool) -> Region:
        """In full, every tile is written out. Returns the room beneath."""
        view, counts = self._view, Counter(self._view.unseen)
        groups = (t * n if in_full else f"{t}{n}" for t, n in counts.items())
        text = " ".join(groups)
        rows = len(wrapped(text, area.width - 4)) + 2
        height = area.height if in_full else min(rows, area.height - 3)
        place, rest = area.split_horizontal(height)
        title = f"Bag {view.bag_count}"
        if area.width > 24:
            title += f" · unseen {len(view.unseen)}"
        inside = self._canvas.box(place, title, self._look.inlay)
        self._canvas.paragraph(inside, text, self._look.felt.on(None))
        return rest

    def sheet(self, area: Region, names: Sequence[str]) -> None:
        """The latest turns that fit."""
        if area.height < 3:
            return
        view, scoreless = self._view, self._view.scoreless
        is_stalling = scoreless > 1 and view.to_move is not None
        title = counted(scoreless, "scoreless turn") if is_stalling else "Turns"
        inside = self._canvas.box(area, title, self._look.inlay)
        labels = _labels(names, 1 if inside.width < 30 else 7)
        for number, turn in enumerate(view.sheet[-inside.height :]):
            self._turn(row_of(inside, number), turn, labels[turn.seat])

    def _turn(self, row: Region, turn: Turn, name: str) -> None:
        canvas, look = self._canvas, self._look
        is_last = turn is self._view.sheet[-1]
        ink = look.felt_accent if is_last else look.felt.on(None)
        figures = f"{'!' * turn.miscounted}{turn.points:+}"
        if row.width > 22:
            figures += f"{turn.total:>4}"
        end = canvas.right(row, figures, ink)
        x = canvas.left(row, name, look.felt_muted)
        canvas.left(Region(x + 1, row.y, end - x - 2, 1), turn.text, ink)

    def _rack(self, row: Region, rack: str) -> None:
        width = 3 if row.width > 22 else 2
        for number, letter in enumerate(rack):
            place = Region(row.x + 2 + width * number, row.y, width, 1)
            ink = self._look.other_tile if number % 2 else self._look.tile
            draw_tile(
                self._canvas,
                place,
                Tile(letter, self._tiles.value(letter)),
                ink,
            )
