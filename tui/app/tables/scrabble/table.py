"""The Scrabble table, drawn."""

from functools import partial
from itertools import product

from textual import events
from textual.geometry import Offset, Region, Size

from domain.engine.picture import Tile
from domain.errors import ParlourError
from domain.games.scrabble.commands import Exchange
from domain.games.scrabble.grid import EMPTY, SIZE
from domain.games.scrabble.tiles import RACK_SIZE
from domain.games.scrabble.view import View
from tui.app.background import BackgroundTask
from tui.app.drawing.canvas import Canvas, Ink, centred, row_of
from tui.app.drawing.tiles import RULER, BoardPainter, draw_tile, largest_square
from tui.app.tables.scrabble.hands_on import HandsOn, Mode
from tui.app.tables.scrabble.panel import Panel
from tui.app.tables.table import Scene

_LEAST_PANEL, _WIDEST_PANEL = 20, 42
_ROWS_BENEATH = 4
_LETTERS_A_ROW = 11


class ScrabbleTable(HandsOn):
    HAS_OWN_RECORD = True
    HINT_WIDTH = 32
    _loader: BackgroundTask | None = None
    _pressed_at = Offset()
    _rack_places: tuple[Region, ...] = ()

    def show(self, scene: Scene[View]) -> None:
        """Tiles may be laid while the word list loads."""
        super().show(scene)
        if scene.active and self._loader is None:
            self._loader = BackgroundTask(
                self, lambda error: self.changed(str(error))
            )
            self._loader.run(
                lambda: self.rules.lexicon, lambda _: self.repaint()
            )

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed_at = event.offset

    def _release_on_rack(self, end: int) -> None:
        """A tile that was dragged moves, and one that was clicked is laid."""
        places = enumerate(self._rack_places)
        pressed = (n for n, p in places if p.contains_point(self._pressed_at))
        start = next(pressed, end)
        if start != end and self.mode is not Mode.EXCHANGE:
            self.draft.reorder(start, end)
            self.repaint()
        elif self.scene.active:
            self.take_tile(end)

    def draw(self, canvas: Canvas) -> None:
        room = Size(
            canvas.width - _LEAST_PANEL - 1, canvas.height - _ROWS_BENEATH
        )
        square = largest_square(room, SIZE)
        width = square.width * SIZE + RULER.width
        height = square.height * SIZE + RULER.height
        rack_rows = 3 if room.height - height > 1 else 2
        whole = centred(
            canvas.area,
            min(width + 1 + _WIDEST_PANEL, canvas.width),
            min(height + rack_rows + 4, canvas.height),
        )
        left, right = whole.split_vertical(width)
        self._draw_board(
            canvas, BoardPainter(canvas, self.look, left.offset, square)
        )
        self._draw_panel(canvas, right.shrink((0, 0, 1, 1)))
        beneath = left.shrink((height, 0, 1, 0))
        rack = beneath.shrink((1, 0, 0, RULER.width))
        self._draw_rack(canvas, centred(rack, rack.width, rack_rows))
        if self.scene.active:
            self._draw_preview(canvas, row_of(beneath, 0).shrink((0, 0, 0, 1)))
            self._draw_buttons(canvas, row_of(whole, -1))
        if self.mode is Mode.BLANK:
            self._draw_alphabet(canvas, left)

    def _tile(self, letter: str) -> Tile:
        return Tile(letter, self.rules.tiles.value(letter))

    def _draw_board(self, canvas: Canvas, painter: BoardPainter) -> None:
        look, draft, hinted = self.look, self.draft, self.hinted
        painter.board(
            self.rules.picture(self.view, self.names).board, look.felt_muted
        )
        for field, letter in hinted.items():
            painter.tile(*field, self._tile(letter), look.tile_hint)
        if not self.scene.active:
            return
        for field, letter in draft.laid.items():
            painter.tile(*field, self._tile(letter), look.tile_laid)
        x, y = draft.cursor
        new = draft.laid.get((x, y)) or hinted.get((x, y))
        under = new or self.view.grid[y][x]
        arrow = "→" if draft.across else "↓"
        painter.mark(
            x, y, arrow if under == EMPTY else f" {under}{arrow}", look.cursor
        )
        painter.rulers(x, y, look.felt_accent)
        for field in product(range(SIZE), range(SIZE)):
            canvas.clickable(
                painter.place(*field), partial(self.take_square, field)
            )

    def _draw_panel(self, canvas: Canvas, area: Region) -> None:
        panel = Panel(canvas, self.look, self.view, self.rules.tiles)
        beneath = panel.players(area, self.players, self.near_seat)
        rest = panel.unseen(beneath, self.shows_unseen)
        canvas.clickable(
            beneath.shrink((0, 0, rest.height, 0)), self.action_unseen
        )
        panel.sheet(rest, self.names)

    def _draw_rack(self, canvas: Canvas, area: Region) -> None:
        draft, width = self.draft, 2 * area.height + 1
        x = centred(area, RACK_SIZE * (width + 1) - 1, 1).x
        places = [
            Region(x + n * (width + 1), area.y, width, area.height)
            for n in range(RACK_SIZE)
        ]
        held = self.view.rack_sizes[self.near_seat] - len(draft.laid)
        for number, place in enumerate(places):
            is_hidden = number < held
            ink = self.look.back if is_hidden else self.look.inlay
            canvas.fill(place, ink, "▒" if is_hidden else " ")
        self._rack_places = tuple(places[: len(draft.rack)])
        for number, place in enumerate(self._rack_places):
            ink, mark = self._rack_ink(number)
            draw_tile(canvas, place, self._tile(draft.rack[number]), ink)
            canvas.left(place, mark, ink)
            canvas.clickable(place, partial(self._release_on_rack, number))

    def _rack_ink(self, place: int) -> tuple[Ink, str]:
        look, rack, better = self.look, self.draft.rack, self.scene.suggestion
        mark = "×" if place in self.marked else ""
        if self.mode in (Mode.RACK, Mode.EXCHANGE) and place == self.pointer:
            return look.cursor, mark or "▸"
        if mark:
            return look.tile_laid, mark
        given_up = better.tiles if isinstance(better, Exchange) else ""
        if rack[: place + 1].count(rack[place]) <= given_up.count(rack[place]):
            return look.tile_hint, "★"
        return look.tile, ""

    def _draw_preview(self, canvas: Canvas, row: Region) -> None:
        look = self.look
        if self._loader is not None and self._loader.busy:
            canvas.centre(row, "Getting the word list ready…", look.felt_muted)
        elif self.draft.laid:
            try:
                play = self.rules.preview(self.view, self.draft.laid)
            except ParlourError as error:
                canvas.centre(row, str(error), look.felt_muted)
                return
            parts = [f"{word.text} {word.score}" for word in play.words]
            parts += [f"bingo {play.bonus}"] * bool(play.bonus)
            canvas.centre(
                row,
                f"{play.total} points: {', '.join(parts)}",
                look.felt_accent,
            )

    def _draw_buttons(self, canvas: Canvas, row: Region) -> None:
        actions = {"Play": "commit", "Recall": "recall", "Shuffle": "shuffle"}
        actions |= {"Exchange": "exchange", "Pass": "pass"}
        if self.mode is Mode.EXCHANGE:
            label = f"Exchange {len(self.marked)}"
            actions = {label: "give_up", "Cancel": "exchange"}
        self.buttons(canvas, row, actions)

    def _draw_alphabet(self, canvas: Canvas, area: Region) -> None:
        letters = self.rules.tiles.letters
        rows = -(-len(letters) // _LETTERS_A_ROW)
        place = centred(area, 3 * _LETTERS_A_ROW + 4, rows + 2)
        inside = canvas.box(place, "The blank stands for", self.look.bar)
        for number, letter in enumerate(letters):
            y, x = divmod(number, _LETTERS_A_ROW)
            cell = Region(inside.x + 3 * x, inside.y + y, 3, 1)
            ink = self.look.chosen if number == self.pointer else self.look.bar
            canvas.left(cell, f" {letter} ", ink)
            canvas.clickable(cell, partial(self.take_letter, letter))
