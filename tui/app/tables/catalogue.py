"""Each game's table, imported when a screen first shows it, and its emblem."""

import pkgutil
from typing import TYPE_CHECKING, NamedTuple

from parlour.session.seat import SeatInfo
from tui.app.base_screen import BaseScreen

if TYPE_CHECKING:
    from tui.app.tables.table import AnyTableWidget


class Listing(NamedTuple):
    table: str
    """`module:Class`"""
    emblem: str
    """Cards by their codes, or a word in tiles, for the lobby."""


TABLES = {
    "poker": Listing("tui.app.tables.poker:PokerTable", "QS KS AS"),
    "war": Listing("tui.app.tables.war:WarTable", "AH AC"),
    "santase": Listing("tui.app.tables.santase:SantaseTable", "QH KH"),
    "belote": Listing("tui.app.tables.belote.table:BeloteTable", "AD 9D JD"),
    "scrabble": Listing("tui.app.tables.scrabble.table:ScrabbleTable", "WORD"),
}


class TableScreen(BaseScreen):
    """It shows one game, live or replayed, on that game's own table."""

    def __init__(self, info: SeatInfo) -> None:
        super().__init__()
        self.game_id, self.table = info.id, info.table
        self.game_name = name = info.table.spec.name
        kind = pkgutil.resolve_name(TABLES[name].table)
        self.widget: AnyTableWidget = kind(info.table)

    def action_export(self) -> None:
        self.export(self.game_id, self.table.spec.name)
