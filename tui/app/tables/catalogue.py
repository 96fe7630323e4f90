"""Each game's table, imported when it is first shown, and its emblem."""

import pkgutil
from typing import NamedTuple

from domain.engine.history import History
from tui.app.tables.table import AnyTable


class Listing(NamedTuple):
    table: str
    """`module:Class`"""
    emblem: str
    """Cards by their codes, or a word in tiles, for the lobby."""


TABLES = {
    "poker": Listing("tui.app.tables.poker.table:PokerTable", "QS KS AS"),
    "war": Listing("tui.app.tables.war:WarTable", "AH AC"),
    "santase": Listing("tui.app.tables.santase:SantaseTable", "QH KH"),
    "belote": Listing("tui.app.tables.belote.table:BeloteTable", "AD 9D JD"),
    "scrabble": Listing("tui.app.tables.scrabble.table:ScrabbleTable", "WORD"),
}


def table_for(history: History) -> AnyTable:
    kind = pkgutil.resolve_name(TABLES[history.setup.game].table)
    table: AnyTable = kind(history.rules, history.setup.players)
    return table
