"""Each game's table, imported when a screen first shows it, and its emblem."""

import pkgutil
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from domain.engine.rules_in_force import rules_in_force
from parlour.session.seat import SeatInfo
from tui.app.base_screen import BaseScreen
from tui.app.dialogs.dialog import ConfirmDialog, Question

if TYPE_CHECKING:
    from tui.app.tables.table import AnyTableWidget


class Listing(NamedTuple):
    table: str
    """`module:Class`"""
    emblem: str
    """Cards by their codes, or a word in tiles, for the lobby."""
    analysis: str = ""
    """The screen that studies a position of its replays, if it has one."""


TABLES = {
    "poker": Listing("tui.app.tables.poker:PokerTable", "QS KS AS"),
    "war": Listing("tui.app.tables.war:WarTable", "AH AC"),
    "santase": Listing("tui.app.tables.santase:SantaseTable", "QH KH"),
    "belote": Listing("tui.app.tables.belote.table:BeloteTable", "AD 9D JD"),
    "scrabble": Listing(
        "tui.app.tables.scrabble.table:ScrabbleTable",
        "WORD",
        "tui.app.analysis.screen:AnalysisScreen",
    ),
}


class TableScreen(BaseScreen):
    """It shows one game, live or replayed, on that game's own table."""

    def __init__(self, info: SeatInfo) -> None:
        super().__init__()
        self.game_id, self.table = info.id, info.table
        self.game_name = name = info.table.spec.name
        self.rules_in_force = rules_in_force(
            self.table.spec, self.table.options
        )
        self.word_list = self.table.words.id.name if self.table.words else None
        kind = pkgutil.resolve_name(TABLES[name].table)
        self.widget: AnyTableWidget = kind(info.table)

    def ask(self, question: Question, then: Callable[[], object]) -> None:
        """Beside the table, which makes room for it."""

        def answered(yes: bool | None) -> None:
            self.remove_class("-asking")
            if yes:
                then()

        self.add_class("-asking")
        dialog = ConfirmDialog(question).add_class("-beside")
        self.app.push_screen(dialog, answered)

    def action_export(self) -> None:
        self.export(self.game_id, self.table.spec.name)
