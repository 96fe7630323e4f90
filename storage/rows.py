"""One game's rows: its entries, and what is derived from them."""

from collections.abc import Sequence
from typing import Any

import msgspec
from sqlalchemy import (
    Connection,
    LargeBinary,
    bindparam,
    cast,
    func,
    insert,
    select,
    true,
    update,
)

from domain.catalogue import GAMES
from domain.engine.contracts import SeatStats
from domain.engine.history import FOLD_ERRORS, History
from domain.engine.players import folded
from domain.engine.setup import WordLists
from domain.errors import GameMovedOn
from storage.chain import GENESIS, verified
from storage.saved import SavedGame, load
from storage.schema import entries, games
from storage.sqlite import Prepared
from storage.summary import STAMP, Summary, read_summary, summarise

_THIS_GAME = games.c.number == bindparam("row")
_NEWEST_ENTRY = select(func.max(entries.c.number)).scalar_subquery()

_APPEND = Prepared(insert(entries), "game", "seq", "line")
_REVISE = update(games).where(_THIS_GAME)
_ADVANCE = Prepared(
    _REVISE.values(written=_NEWEST_ENTRY), "finished", "summary", "facts"
)
_FIND = select(games.c.number, games.c.binned == true(), games.c.summary).where(
    games.c.id == bindparam("id")
)
_ROWS_IN_USE = select(
    select(func.max(games.c.number)).scalar_subquery(),
    select(func.max(entries.c.game)).scalar_subquery(),
)
_LINES = (
    select(cast(entries.c.line, LargeBinary))
    .where(entries.c.game == bindparam("row"))
    .where(entries.c.seq >= bindparam("start"))
    .order_by(entries.c.seq)
)


class StoredGame(msgspec.Struct, frozen=True):
    id: str
    number: int
    binned: bool
    summary: str
    lines: Sequence[bytes]

    @property
    def listed(self) -> Summary | None:
        return read_summary(self.id, self.summary)

    @property
    def is_cut_short(self) -> bool:
        """Only the summary can tell that the last entries have been lost."""
        listed = self.listed
        return listed is not None and listed.moves >= len(self.lines)

    @property
    def is_chained(self) -> bool:
        digest: str | None = GENESIS
        for line in self.lines:
            digest = digest and verified(digest, line)
        return digest not in (None, GENESIS)

    def loaded(self, shelf: WordLists) -> SavedGame:
        saved = load(self.id, self.lines, shelf)
        if self.is_cut_short and not saved.damage:
            saved.damage = f"Entry {len(self.lines)} is missing."
        listed = None if saved.damage else self.listed
        if listed and (listed.stamp, listed.receipt) == (
            STAMP,
            saved.receipt(),
        ):
            saved.faulty = listed.faulty
        return saved


def fetch(connection: Connection, game_id: str) -> StoredGame | None:
    if not game_id.isascii():
        return None
    row = connection.execute(_FIND, {"id": game_id}).first()
    if row is None:
        return None
    number, binned, summary = row
    return StoredGame(
        game_id, number, binned, summary, lines(connection, number)
    )


def lines(connection: Connection, row: int, start: int = 0) -> Sequence[bytes]:
    found = connection.execute(_LINES, {"row": row, "start": start})
    return found.scalars().all()


def add(connection: Connection, saved: SavedGame, new: Sequence[bytes]) -> int:
    """Stores a whole game, and returns its row's number."""
    summary = summarise(saved)
    values = {"id": saved.id, "binned": False, "written": 0, "summary": ""}
    values |= _constants(summary) | {"finished": summary.finished}
    row = _free_row(connection)
    connection.execute(insert(games), {"number": row, **values})
    append(connection, row, new, derived(summary, facts_of(saved.history)))
    return row


def append(
    connection: Connection,
    row: int,
    new: Sequence[bytes],
    after: "Derived",
) -> None:
    """The lines that bring a game up to `after`, or else `GameMovedOn`."""
    first = after.moves + 1 - len(new)
    values = [
        {"game": row, "seq": seq, "line": line.decode()}
        for seq, line in enumerate(new, start=first)
    ]
    if not _APPEND.run(connection, values):
        raise GameMovedOn
    _ADVANCE.run(connection, [{"row": row, **after.columns}])


def rederive(
    connection: Connection, stored: StoredGame, saved: SavedGame
) -> None:
    """Works out afresh all of a game's row that is derived."""
    summary = summarise(saved)
    columns = derived(summary, facts_of(saved.history)).columns
    own = _NEWEST_ENTRY.where(entries.c.game == stored.number)
    change = _REVISE.values(written=own, binned=stored.binned)
    values = {"row": stored.number, **_constants(summary), **columns}
    connection.execute(change, values)


def set_binned(connection: Connection, game_id: str, binned: bool) -> None:
    change = update(games).where(games.c.id == game_id).values(binned=binned)
    connection.execute(change)


class Derived(msgspec.Struct, frozen=True):
    """What changes in a game's row with each move."""

    moves: int
    columns: dict[str, Any]


def derived(summary: Summary, facts: Sequence[SeatStats] | None) -> Derived:
    columns = {
        "finished": summary.finished,
        "summary": as_text(summary),
        "facts": None if facts is None else as_text(facts),
    }
    return Derived(summary.moves, columns)


def facts_of(history: History) -> tuple[SeatStats, ...] | None:
    """None if the events, which no rule of today made, cannot be counted."""
    try:
        return tuple(history.rules.facts(history.standing_events()))
    except FOLD_ERRORS:
        return None


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _free_row(connection: Connection) -> int:
    """Entries outlive a row that was deleted by hand, and keep its number."""
    highest = connection.execute(_ROWS_IN_USE).one()
    return 1 + max(n if isinstance(n, int) else 0 for n in highest)


def _constants(summary: Summary) -> dict[str, Any]:
    words = (summary.game, GAMES[summary.game].title, *summary.names)
    return {
        "game": summary.game,
        "simulated": summary.simulated,
        "transcribed": summary.transcribed,
        "keywords": "\n".join(map(folded, words)),
    }
