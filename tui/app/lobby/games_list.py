"""The library's list. Only the page in sight is read from the log."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message

from domain.catalogue import GAMES
from domain.errors import ParlourError
from domain.play.wording import counted
from storage.summary import Summary
from tui.app.drawing.canvas import Canvas, row_of
from tui.app.house import house_of
from tui.app.lobby.wording import (
    players_of,
    scores_of,
    standing_of,
    title_of,
    when,
)
from tui.app.widgets.painted import Painted

_PAGE = 64
STATUSES = ("all", "unfinished", "finished", "bin")


@dataclass(frozen=True)
class Filters:
    game: str | None = None
    status: str = "all"
    search: str = ""

    @property
    def binned(self) -> bool:
        return self.status == "bin"

    @property
    def finished(self) -> bool | None:
        return {"unfinished": False, "finished": True}.get(self.status)


class GamesList(Painted, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Open", tooltip="Resume, replay or restore"),
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "move(-10)", show=False),
        Binding("pagedown", "move(10)", show=False),
        Binding("home", "jump(0)", show=False),
        Binding("end", "jump(-1)", show=False),
    ]

    class Pointed(Message):
        pass

    class Opened(Message):
        pass

    class SteppedOff(Message):
        pass

    filters = Filters()
    cursor = _top = 0
    trouble = ""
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
            first, f = self._page(0), self.filters
            self._count = len(first)
            if len(first) == _PAGE:
                with suppress(ParlourError):
                    self._count = house_of(self).log.count(
                        f.game, f.binned, f.search, f.finished
                    )
        return self._count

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
        status = (STATUSES * 2)[STATUSES.index(self.filters.status) + 1]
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
        self.post_message(self.Pointed())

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
            f, self.trouble = self.filters, ""
            try:
                self._pages[number] = house_of(self).log.games(
                    f.game,
                    _PAGE,
                    f.binned,
                    f.search,
                    f.finished,
                    number * _PAGE,
                )
            except ParlourError as error:
                self._pages[number], self.trouble = [], str(error)
        return self._pages[number]

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        ink = self.look.accent if self.has_focus else self.look.muted
        area = canvas.box(
            canvas.area, f"Library: {counted(self.count, 'game')}", ink
        )
        self._paint_filters(canvas, row_of(canvas.area, 0).shrink((0, 2, 0, 0)))
        self._top = max(
            min(self._top, self.cursor), self.cursor - area.height + 1
        )
        for row in range(self._top, self._top + area.height):
            if game := self._game_at(row):
                self._paint_game(
                    canvas, row_of(area, row - self._top), game, row
                )
        if not self.count:
            canvas.paragraph(
                area, self.trouble or self._nothing(), self.look.muted
            )

    def _nothing(self) -> str:
        if self.filters == Filters():
            return "Your games will be listed here. Press i to import some."
        return "No game fits. Press Esc to see them all."

    def _paint_filters(self, canvas: Canvas, row: Region) -> None:
        game = (
            GAMES[self.filters.game].title if self.filters.game else "any game"
        )
        chips = {self.filters.status: self.next_status, game: self.next_game}
        if row.width < 56:
            row = row.translate((0, canvas.height - 1))
        for label, reaction in chips.items():
            x = canvas.right(row, f" {label} ▾ ", self.look.button)
            canvas.clickable(Region(x, row.y, row.right - x, 1), reaction)
            row = row.split_vertical(x - row.x - 1)[0]

    def _paint_game(
        self, canvas: Canvas, row: Region, game: Summary, number: int
    ) -> None:
        look, is_here = self.look, number == self.cursor and self.has_focus
        spare = row.width - 12
        is_brief = spare <= 40
        standing = 8 if is_brief else min(spare // 3 + 2, 30)
        dated = 13 if spare > 60 else 0
        columns = [
            (title_of(game), 12, look.page.strong),
            (players_of(game), spare - standing - dated, look.page),
            (
                scores_of(game) if is_brief else standing_of(game),
                standing,
                look.muted if game.finished else look.good,
            ),
            (when(game), dated, look.muted),
        ]
        canvas.fill(row, look.chosen if is_here else look.page)
        x = row.x
        for text, width, ink in columns:
            canvas.left(
                Region(x, row.y, width - 1, 1),
                text,
                look.chosen if is_here else ink,
            )
            x += width
        canvas.clickable(row, partial(self._click, number))
