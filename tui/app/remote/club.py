"""A club's list of tables."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.containers import Container
from textual.widget import Widget

from domain.message import label
from parlour.net.dialling import ask_club
from parlour.net.invitation import Invitation
from parlour.net.tables import invitation_to, join_table
from parlour.net.wire import ListedTable
from parlour.net.wording import listing_in_words
from tui.app.background import BackgroundTask
from tui.app.base_screen import BaseScreen
from tui.app.drawing.canvas import Canvas
from tui.app.keys import Key, keymap
from tui.app.openings import OpenRemote
from tui.app.remote.connecting import Connector
from tui.app.remote.dialogs import InviteDialog
from tui.app.widgets.row_list import RowList

REFRESH_SECONDS = 5
_HOW = label("Press Enter to take a seat, w to watch, or n to open a table.")


class TableList(RowList):
    tables: Sequence[ListedTable] = ()

    @property
    def count(self) -> int:
        return len(self.tables)

    def show(self, tables: Sequence[ListedTable]) -> None:
        """Those with a free seat come first. The cursor keeps its table."""
        chosen = [listed.table for listed in self.tables[self.cursor :][:1]]
        self.tables = sorted(tables, key=lambda listed: listed.started)
        same = (n for n, t in enumerate(self.tables) if t.table in chosen)
        self.point(next(same, 0))

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box(canvas.area, label("Tables"), self.inks.accent)
        if not self.tables:
            canvas.left(area, label("No table is open."), self.inks.muted)
        for n, row in self.rows_in(canvas, area):
            listed = self.tables[n]
            ink = self.inks.chosen if n == self.cursor else self.inks.page
            state = label("playing") if listed.started else label("waiting")
            canvas.fill(row, ink)
            canvas.pair(row, (listing_in_words(listed), ink), (state, ink))


class ClubScreen(BaseScreen):
    BINDINGS = keymap(
        "club",
        Key("enter", "join(False)", label("Join"), label("Take a seat")),
        Key("w", "join(True)", label("Watch")),
        Key("n", "new", label("New table")),
        Key("up", "point(-1)", tip=label("Choose a table"), shown_as="↑↓"),
        Key("down", "point(1)"),
        Key("escape", "back", label("Back"), label("Back to the lobby")),
    )

    def __init__(self, club: Invitation, name: str | None) -> None:
        super().__init__()
        self._club, self._own_name, self._list = club, name, TableList()
        self._asking = BackgroundTask(self, self.refuse)
        self._connector = Connector(self, self.refuse)
        self.title_bar.show(label("Club"), club.address)

    def compose_body(self) -> Iterable[Widget]:
        yield Container(self._list, id="stage")

    def on_mount(self) -> None:
        self.set_focus(self._list)
        self.tell(label("Asking the club for its tables…"))
        self._ask()
        self.set_interval(REFRESH_SECONDS, self._ask)

    def _ask(self) -> None:
        if not self._asking.busy:
            self._asking.run(partial(ask_club, self._club), self._show)

    def _show(self, tables: Sequence[ListedTable]) -> None:
        self._list.show(tables)
        self.tell(_HOW if tables else label("Press n to open a table."), "turn")
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "join" or bool(self._list.tables)

    def action_point(self, rows: int) -> None:
        self._list.scrolled(rows)

    def action_join(self, watch: bool) -> None:
        listed = self._list.tables[self._list.cursor]
        table = invitation_to(self._club, listed)
        store, name = self.context.store, self._own_name
        make = partial(join_table, store, table, name, watch=watch)
        self._connector.run(make, lambda made: self.go(OpenRemote(made)))

    def action_new(self) -> None:
        dialog = InviteDialog(None, self._club, self._own_name)
        self.app.push_screen(dialog, self.go)

    def on_unmount(self) -> None:
        self._connector.cancel()
