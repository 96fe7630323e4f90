"""The Scrabble table, drawn: the board, the rack and the panel beside them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.geometry import Offset, Region

from domain.engine.narration import player_label
from domain.engine.picture import Tile
from domain.errors import ParlourError
from domain.games.scrabble.challenge_rules import VOID
from domain.games.scrabble.grid import EMPTY, SIZE
from domain.games.scrabble.notation import Exchange
from domain.games.scrabble.tiles import RACK_SIZE
from domain.games.scrabble.view import Turn, View
from domain.message import NOTHING, Message, label, titled, verbatim
from parlour.text import show
from tui.app.background import BackgroundTask
from tui.app.drawing.canvas import (
    Canvas,
    Ink,
    Line,
    below,
    centred,
    dotted,
    row_of,
    wrapped,
)
from tui.app.drawing.tiles import (
    RULER,
    BoardPainter,
    draw_tile,
    draw_tiles,
    largest_square,
)
from tui.app.tables.scrabble.controls import Mode, ScrabbleControls
from tui.app.tables.table import Scene, is_narrow

_LEAST_PANEL, _WIDEST_PANEL = 20, 42
_ROWS_BENEATH = 4
_LETTERS_A_ROW = 11
_CHALLENGE = label("Challenge"), "challenge"
_BUTTONS = (
    (label("Play"), "commit"),
    (label("Recall"), "recall"),
    (label("Shuffle"), "shuffle"),
    (label("Exchange"), "exchange"),
    (label("Pass"), "pass"),
)


def _labels(names: Sequence[str], width: int) -> list[str]:
    """The names cut short, or the seats' numbers if that makes two alike."""
    for cells in (width, width + 1):
        labels = [set_cell_size(show(titled(name)), cells) for name in names]
        if len(set(labels)) == len(labels):
            return labels
    return [str(seat) for seat in range(1, len(names) + 1)]


class ScrabbleTable(ScrabbleControls):
    HAS_OWN_RECORD = True
    _loader: BackgroundTask | None = None
    _pressed_at = Offset()
    _rack_places: tuple[Region, ...] = ()

    def show(self, scene: Scene[View]) -> None:
        """Tiles may be laid while the word list loads."""
        super().show(scene)
        looks_up = self.table.words and self.rules.challenge_rule == VOID
        if scene.active and self._loader is None and looks_up:
            self._loader = loader = BackgroundTask(self, self.refuse)
            loader.run(lambda: self.rules.lexicon, lambda _: self.repaint())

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
        panel = 0 if is_narrow(canvas) else _LEAST_PANEL + 1
        room = canvas.area.size - (panel, _ROWS_BENEATH)
        square = largest_square(room, SIZE)
        width = square.width * SIZE + RULER.width
        height = square.height * SIZE + RULER.height
        rack_rows = 3 if room.height - height > 1 else 2
        across = min(width + 1 + _WIDEST_PANEL, canvas.width)
        has_panel = across - width > _LEAST_PANEL
        across = across if has_panel else width
        down = min(height + rack_rows + 4, canvas.height)
        whole = centred(canvas.area, across, down)
        left, right = whole.split_vertical(width)
        painter = BoardPainter(canvas, self.inks, left.offset, square)
        self._draw_board(canvas, painter)
        if has_panel:
            self._draw_panel(canvas, right.shrink((0, 0, 1, 1)))
        beneath = left.shrink((height, 0, 1, 0))
        rack = beneath.shrink((1, 0, 0, RULER.width))
        self._draw_rack(canvas, centred(rack, rack.width, rack_rows))
        if self.scene.active:
            canvas.centre(beneath.shrink((0, 0, 0, 1)), *self._preview())
            self._draw_buttons(canvas, row_of(whole, -1))
        if self.clocks and not (
            has_panel or self.draft.laid or self._is_loading
        ):
            canvas.centre(beneath, self._clock_line(), self.inks.felt.strong)
        if self.mode is Mode.BLANK:
            upper, lower = left.shrink((1, 0, 4, 0)).split_horizontal(
                height // 2
            )
            is_high = self.draft.cursor[1] <= SIZE // 2
            self._draw_alphabet(canvas, below(lower) if is_high else upper)

    @property
    def _is_loading(self) -> bool:
        return self._loader is not None and self._loader.busy

    def _clock_line(self) -> Message:
        """For where the players' panel has had to give way."""
        pairs = zip(self.names, self.clocks, strict=True)
        return dotted(*map(verbatim, pairs))

    def _tile(self, letter: str) -> Tile:
        return Tile(letter, self.rules.tiles.value(letter))

    def _draw_board(self, canvas: Canvas, painter: BoardPainter) -> None:
        inks, draft, hinted = self.inks, self.draft, self.hinted
        picture = self.table.presenter.picture(self.view, self.names)
        painter.board(picture.board, inks.felt_muted)
        for field, letter in hinted.items():
            painter.tile(*field, self._tile(letter), inks.tile_hint)
        if not self.scene.active:
            return
        for field, letter in draft.laid.items():
            painter.tile(*field, self._tile(letter), inks.tile_laid)
        x, y = draft.cursor
        new = draft.laid.get((x, y)) or hinted.get((x, y))
        under = new or self.view.grid[y][x]
        arrow = "→" if draft.across else "↓"
        sign = arrow if under == EMPTY else f" {under}{arrow}"
        painter.mark(x, y, sign, inks.cursor)
        painter.rulers(x, y, inks.felt_accent)
        for field in product(range(SIZE), range(SIZE)):
            take = partial(self.take_square, field)
            canvas.clickable(painter.place(*field), take)

    def _draw_panel(self, canvas: Canvas, area: Region) -> None:
        beneath = self._draw_players(canvas, area)
        rest = self._draw_unseen(canvas, beneath)
        if rest.height >= 3:
            self._draw_sheet(canvas, rest)

    def _draw_rack(self, canvas: Canvas, area: Region) -> None:
        draft, widest = self.draft, (area.width + 1) // RACK_SIZE - 1
        width = min(2 * area.height + 1, widest)
        step = width + 1
        x = centred(area, RACK_SIZE * step - 1, 1).x
        first = Region(x, area.y, width, area.height)
        places = [first.translate((n * step, 0)) for n in range(RACK_SIZE)]
        held = self.view.rack_sizes[self.near_seat] - len(draft.laid)
        for number, place in enumerate(places):
            is_hidden = number < held
            ink = self.inks.back if is_hidden else self.inks.inlay
            canvas.fill(place, ink, "▒" if is_hidden else " ")
        self._rack_places = tuple(places[: len(draft.rack)])
        for number, place in enumerate(self._rack_places):
            ink, mark = self._rack_ink(number)
            draw_tile(canvas, place, self._tile(draft.rack[number]), ink)
            canvas.left(place, mark, ink)
            canvas.clickable(place, partial(self._release_on_rack, number))

    def _rack_ink(self, place: int) -> tuple[Ink, str]:
        inks, rack, better = self.inks, self.draft.rack, self.scene.suggestion
        mark = "×" if place in self.marked else ""
        if self.mode in (Mode.RACK, Mode.EXCHANGE) and place == self.pointer:
            return inks.cursor, mark or "▸"
        if mark:
            return inks.tile_laid, mark
        given_up = better.tiles if isinstance(better, Exchange) else ""
        if rack[: place + 1].count(rack[place]) <= given_up.count(rack[place]):
            return inks.tile_hint, "★"
        return inks.tile, ""

    def _draw_buttons(self, canvas: Canvas, row: Region) -> None:
        give_up = label("Exchange {n}", n=len(self.marked)), "give_up"
        if self.mode is Mode.EXCHANGE:
            self.buttons(canvas, row, give_up, (label("Cancel"), "exchange"))
        elif self.view.awaits_verdict:
            self.buttons(canvas, row, _CHALLENGE, (label("Accept"), "pass"))
        elif self.view.may_challenge and not self.draft.laid:
            self.buttons(canvas, row, _CHALLENGE, *_BUTTONS[2:])
        else:
            self.buttons(canvas, row, *_BUTTONS)

    def _preview(self) -> Line:
        """What the tiles laid would score, or why they cannot be played."""
        if self._is_loading:
            return label("Getting the word list ready…"), self.inks.felt_muted
        if not self.draft.laid:
            return NOTHING, self.inks.felt_muted
        try:
            play = self.rules.preview(self.view, self.draft.laid)
        except ParlourError as error:
            return error.message, self.inks.felt_muted
        parts = [verbatim((word.text, word.score)) for word in play.words]
        if play.bonus:
            parts.append(label("bingo {n}", n=play.bonus))
        text = label("{n} points: {parts:, }", n=play.total, parts=(*parts,))
        return text, self.inks.felt_accent

    def _draw_alphabet(self, canvas: Canvas, area: Region) -> None:
        """In the half of the board where the blank is not to go."""
        letters = self.rules.tiles.letters
        rows = -(-len(letters) // _LETTERS_A_ROW)
        place = centred(area, 3 * _LETTERS_A_ROW + 4, rows + 2)
        inside = canvas.box(place, label("The blank stands for"), self.inks.bar)
        for number, letter in enumerate(letters):
            y, x = divmod(number, _LETTERS_A_ROW)
            cell = Region(inside.x + 3 * x, inside.y + y, 3, 1)
            ink = self.inks.chosen if number == self.pointer else self.inks.bar
            canvas.left(cell, f" {letter} ", ink)
            canvas.clickable(cell, partial(self.take_letter, letter))

    # The panel

    def _draw_players(self, canvas: Canvas, area: Region) -> Region:
        """Each with any rack that is known. Returns the room beneath."""
        inks, view = self.inks, self.view
        for seat, name in enumerate(self.names):
            is_next = self.is_to_move(seat)
            row, area = area.split_horizontal(1)
            ink = inks.chosen if is_next else inks.felt.strong
            canvas.fill(row, ink)
            full = show(player_label(self.table, seat))
            clock = self.clock_of(seat)
            place = row.shrink((0, 6 + len(clock), 0, 2))
            who = full if cell_len(full) <= place.width else name
            canvas.left(row, "▸" if is_next else " ", ink)
            canvas.left(place, who, ink)
            canvas.right(row, f"{clock}{view.scores[seat]:>4} ", ink)
            if seat != self.near_seat and (rack := view.racks[seat]):
                width = 3 if area.width > 22 else 2
                tiles = map(self._tile, rack)
                first, area = Region(area.x + 2, area.y, width, 1), below(area)
                draw_tiles(canvas, first, tiles, inks.tile, inks.other_tile)
        return area

    def _draw_unseen(self, canvas: Canvas, area: Region) -> Region:
        """In full, every tile is written out. Returns the room beneath."""
        view, in_full = self.view, self.shows_unseen
        counts = Counter(view.unseen).items()
        text = " ".join(t * n if in_full else f"{t}{n}" for t, n in counts)
        rows = len(wrapped(text, area.width - 4)) + 2
        height = area.height if in_full else min(rows, area.height - 3)
        place, rest = area.split_horizontal(height)
        title = label("Bag {n}", n=view.bag_count)
        if area.width > 24:
            title = dotted(title, label("unseen {n}", n=len(view.unseen)))
        inside = canvas.box(place, title, self.inks.inlay)
        canvas.paragraph(inside, text, self.inks.felt.on(None))
        canvas.clickable(place, self.action_unseen)
        return rest

    def _draw_sheet(self, canvas: Canvas, area: Region) -> None:
        """The latest turns that fit."""
        view, inks, title = self.view, self.inks, label("Turns")
        if (count := view.scoreless) > 1 and not self.scene.over:
            title = label("{n} scoreless", n=count)
        inside = canvas.box(area, title, inks.inlay)
        names = _labels(self.names, 1 if inside.width < 30 else 7)
        rows = [
            row
            for turn in view.sheet[-inside.height :]
            for row in self._sheet_rows(turn, names[turn.seat], inside.width)
        ]
        for number, (name, text, figures) in enumerate(rows[-inside.height :]):
            row = row_of(inside, number)
            x = canvas.left(row, name, inks.felt_muted)
            canvas.pair(row.shrink((0, 0, 0, x + 1 - row.x)), text, figures)

    def _sheet_rows(
        self, turn: Turn, name: str, width: int
    ) -> Iterator[tuple[str, Line, Line]]:
        """A long turn goes on in the rows beneath."""
        is_last = turn is self.view.sheet[-1]
        ink = self.inks.felt_accent if is_last else self.inks.felt.on(None)
        figures = f"{'!' if turn.miscounted else ''}{turn.points:+}"
        figures += f"{turn.total:>4}" if width > 22 else ""
        room = width - cell_len(name) - len(figures) - 2
        for line in wrapped(turn.text, room):
            yield name, (line, ink), (figures, ink)
            name, figures = " " * cell_len(name), ""
