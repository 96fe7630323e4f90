"""The library's list. Only the page in sight is read from the log."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any

from textual.geometry import Region
from textual.message import Message as Notice

from domain.catalogue import GAMES
from domain.errors import ParlourError
from domain.message import NOTHING, Message, label, listed, plural
from parlour.services.library import Summary
from parlour.text import Text
from tui.app.drawing.canvas import Canvas, Ink, padded, row_of
from tui.app.keys import Key, keymap
from tui.app.widgets.painted import Painted

_TO_RESUME = label("Press Enter to resume this game. f and u filter the list.")
_TO_REPLAY = label("Press Enter to replay this game. f and u filter the list.")
_TO_FILTER = label("Press f or u to change the filters, or Esc to go back.")


def title_of(game: Summary) -> Message:
    return GAMES[game.game].title if game.game in GAMES else label("Game")


def players_of(game: Summary) -> str:
    return ", ".join(game.names)


def scores_of(game: Summary) -> str:
    """One for each side."""
    scores, spec = game.scores, GAMES.get(game.game)
    if spec and len(scores) in spec.seats:
        scores = tuple(scores[side[0]] for side in spec.sides(len(scores)))
    return ":".join(f"{score:,}" for score in scores)


def standing_of(game: Summary) -> Message:
    scores = scores_of(game)
    if not game.finished:
        return label("{scores}, move {n}", scores=scores, n=game.moves)
    if len(game.players) == 1:
        return label("{scores}, finished", scores=scores)
    if not game.winners:
        return label("{scores}, drawn", scores=scores)
    who = listed(str(game.names[seat]) for seat in game.winners)
    return label("{scores}, {who} won", scores=scores, who=who)


def can_go_on(game: Summary) -> bool:
    return not (game.finished or game.transcribed)


def when(game: Summary) -> Text:
    if game.updated is None:
        return label("imported")
    moment = datetime.fromisoformat(game.updated)
    # A date at the calendar's very edge has no local time.
    with suppress(OverflowError, ValueError, OSError):
        moment = moment.astimezone()
    is_this_year = moment.year == datetime.now().year
    return moment.strftime("%d %b %H:%M" if is_this_year else "%d %b %Y")


_PAGE = 64
STATUSES = {
    "all": label("all"),
    "unfinished": label("unfinished"),
    "finished": label("finished"),
    "bin": label("bin"),
}


@dataclass(frozen=True)
class Filters:
    game: str | None = None
    status: str = "all"
    search: str = ""

    @property
    def binned(self) -> bool:
        return self.status == "bin"

    @property
    def query(self) -> dict[str, Any]:
        done = {"unfinished": False, "finished": True}.get(self.status)
        sought = {"game": self.game, "search": self.search}
        return {"binned": self.binned, "finished": done, **sought}


class Pointed(Notice):
    """The cursor of the list, or of the picker above it, has moved."""


class GamesList(Painted, can_focus=True):
    BINDINGS = keymap(
        "library",
        Key("enter", "open", label("Open"), label("Resume, replay or restore")),
        Key("up", "move(-1)"),
        Key("down", "move(1)"),
        Key("pageup", "move(-10)"),
        Key("pagedown", "move(10)"),
        Key("home", "jump(0)"),
        Key("end", "jump(-1)"),
    )

    class Opened(Notice):
        pass

    class SteppedOff(Notice):
        pass

    filters = Filters()
    cursor = _top = 0
    trouble = NOTHING
    _clicked = False
    """A first click chooses a game, and a second opens it."""

    def __init__(self) -> None:
        super().__init__()
        self._pages: dict[int, list[Summary]] = {}
        self._count: int | None = None

    @property
    def selected(self) -> Summary | None:
        return self._game_at(self.cursor)

    @property
    def count(self) -> int:
        """A short first page spares counting them all."""
        if self._count is None:
            self._count = len(self._page(0))
            if self._count == _PAGE:
                with suppress(ParlourError):
                    self._count = self.context.store.count(**self.filters.query)
        return self._count

    def instruction(self) -> Message:
        if (game := self.selected) is None:
            return _TO_FILTER
        if self.filters.binned:
            return label("Press Enter to bring this game back from the bin.")
        return _TO_RESUME if can_go_on(game) else _TO_REPLAY

    def reload(self) -> None:
        self._pages, self._count = {}, None
        self._point(self.cursor)

    def narrow(self, filters: Filters) -> None:
        self.filters, self.cursor = filters, 0
        self.reload()

    def next_game(self) -> None:
        games = [None, *GAMES, None]
        game = games[games.index(self.filters.game) + 1]
        self.narrow(replace(self.filters, game=game))

    def next_status(self) -> None:
        names = [*STATUSES, "all"]
        status = names[names.index(self.filters.status) + 1]
        self.narrow(replace(self.filters, status=status))

    def action_open(self) -> None:
        self.post_message(self.Opened())

    def action_move(self, rows: int) -> None:
        if rows == -1 and self.cursor == 0:
            self.post_message(self.SteppedOff())
        else:
            self._point(self.cursor + rows)

    def action_jump(self, row: int) -> None:
        self._point(row % max(self.count, 1))

    def scrolled(self, rows: int) -> None:
        self._point(self.cursor + rows)

    def _point(self, row: int) -> None:
        self.cursor = max(0, min(row, self.count - 1)) if row else 0
        self.repaint()
        self.post_message(Pointed())

    def _click(self, row: int) -> None:
        if row == self.cursor and self._clicked:
            self.action_open()
        else:
            self._clicked = True
            self._point(row)

    def on_blur(self) -> None:
        self._clicked = False

    def _game_at(self, row: int) -> Summary | None:
        page = self._page(row // _PAGE)
        return page[row % _PAGE] if row % _PAGE < len(page) else None

    def _page(self, number: int) -> list[Summary]:
        if number not in self._pages:
            self._pages[number], self.trouble = [], NOTHING
            try:
                self._pages[number] = self.context.store.games(
                    limit=_PAGE, offset=number * _PAGE, **self.filters.query
                )
            except ParlourError as error:
                self.trouble = error.message
        return self._pages[number]

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        ink = self.inks.accent if self.has_focus else self.inks.muted
        games = plural(self.count, "{n:,} game", "{n:,} games")
        area = canvas.box(canvas.area, label("Library: {n}", n=games), ink)
        self._paint_filters(canvas, row_of(canvas.area, 0).shrink((0, 2, 0, 0)))
        top = min(self._top, self.cursor)
        top = self._top = max(top, self.cursor - area.height + 1)
        for row in range(top, top + area.height):
            if game := self._game_at(row):
                self._paint_game(canvas, row_of(area, row - top), game, row)
        if not self.count:
            canvas.paragraph(area, self._why_empty(), self.inks.muted)

    def _why_empty(self) -> Message:
        if self.trouble:
            return self.trouble
        if self.filters != Filters():
            return label("No game fits. Press Esc to see them all.")
        return label("Your games will be listed here. Press i to import some.")

    def _paint_filters(self, canvas: Canvas, row: Region) -> None:
        game, status = self.filters.game, STATUSES[self.filters.status]
        name = GAMES[game].title if game else label("any game")
        if row.width < 56:
            row = row.translate((0, canvas.height - 1))
        for text, turn in ((status, self.next_status), (name, self.next_game)):
            x = canvas.right(row, padded(text) + "▾ ", self.inks.button)
            canvas.clickable(Region(x, row.y, row.right - x, 1), turn)
            row = row.split_vertical(x - row.x - 1)[0]

    def _paint_game(
        self, canvas: Canvas, row: Region, game: Summary, number: int
    ) -> None:
        inks, is_here = self.inks, number == self.cursor and self.has_focus
        spare = row.width - 12
        standing = 8 if spare <= 40 else min(spare // 3 + 2, 30)
        dated = 13 if spare > 60 else 0
        state = scores_of(game) if spare <= 40 else standing_of(game)
        columns: list[tuple[Text, int, Ink]] = [
            (title_of(game), 12, inks.page.strong),
            (players_of(game), spare - standing - dated, inks.page),
            (state, standing, inks.muted if game.finished else inks.good),
            (when(game), dated, inks.muted),
        ]
        canvas.fill(row, inks.chosen if is_here else inks.page)
        canvas.clickable(row, partial(self._click, number))
        for text, width, ink in columns:
            cell = Region(row.x, row.y, width - 1, 1)
            canvas.left(cell, text, inks.chosen if is_here else ink)
            row = row.translate((width, 0))
