"""One game's rows: its entries, and what is derived from them."""

from collections.abc import Sequence
from contextlib import suppress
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
from domain.engine.deals import Deals
from domain.engine.history import FOLD_ERRORS, History
from domain.engine.players import folded
from domain.engine.search import TaggedGame
from domain.engine.setup import WordLists
from storage.db.schema import deal_index, entries, games
from storage.db.sqlite import Steps, driver_of, prepared, run_all
from storage.log.chain import GENESIS, verified
from storage.log.saved import SavedGame, load, missing_entry
from storage.log.summary import STAMP, Summary, read_summary, summarise

UNTAGGED = TaggedGame("", "")

_THIS_GAME = games.c.number == bindparam("row")
_NEWEST_ENTRY = select(func.max(entries.c.number)).scalar_subquery()

_APPEND = prepared(insert(entries), "game", "seq", "line")
_REVISE = update(games).where(_THIS_GAME)
_ADVANCE = prepared(
    _REVISE.values(written=_NEWEST_ENTRY), "finished", "summary", "facts"
)
_WRITTEN = select(games.c.written).where(_THIS_GAME).scalar_subquery()
_INDEX = prepared(
    insert(deal_index)
    .prefix_with("OR REPLACE")
    .values(
        game=bindparam("row"), written=func.coalesce(bindparam("at"), _WRITTEN)
    ),
    *("stamp", "keywords", "tags"),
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

    def first_difference(self, lines: Sequence[bytes]) -> int | None:
        pairs = enumerate(zip(self.lines, lines, strict=False))
        return next((seq for seq, (a, b) in pairs if a != b), None)

    def loaded(self, lists: WordLists | None) -> SavedGame:
        saved = load(self.id, self.lines, lists)
        if self.is_cut_short and not saved.damage:
            saved.damage = missing_entry(len(self.lines))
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


class Derived(msgspec.Struct, frozen=True):
    """What a game's row holds that follows from its entries."""

    summary: Summary
    stats: tuple[SeatStats, ...] | None
    tagged: TaggedGame | None = None
    """For the search index. Without it, the game's row there goes stale."""

    @classmethod
    def of(cls, saved: SavedGame, summary: Summary | None = None) -> "Derived":
        summary, history = summary or summarise(saved), saved.history
        return cls(summary, stats_of(history), tags_of(history))

    @property
    def columns(self) -> dict[str, Any]:
        return {
            "finished": self.summary.finished,
            "summary": _as_text(self.summary),
            "facts": self.stats and _as_text(self.stats),
        }


def add(connection: Connection, new: Sequence[bytes], derived: Derived) -> int:
    """Stores a whole game, and returns its row's number."""
    row = _free_row(connection)
    values = {"id": derived.summary.id, "binned": False, "written": 0}
    values |= _constants(derived.summary) | derived.columns
    connection.execute(insert(games), {"number": row, **values})
    run_all(driver_of(connection), appending(row, new, derived))
    return row


def merge(
    connection: Connection, new: Sequence[bytes], derived: Derived
) -> StoredGame | None:
    """Returns what was there. A copy that differs is left as it is."""
    old = fetch(connection, derived.summary.id)
    if old is None:
        add(connection, new, derived)
    elif old.first_difference(new) is None and (more := new[len(old.lines) :]):
        run_all(driver_of(connection), appending(old.number, more, derived))
    return old


def appending(row: int, new: Sequence[bytes], after: Derived) -> Steps:
    """What stores the lines that bring a game up to `after`."""
    first = after.summary.moves + 1 - len(new)
    values = [
        {"game": row, "seq": seq, "line": line.decode()}
        for seq, line in enumerate(new, start=first)
    ]
    advance = _ADVANCE, [{"row": row, **after.columns}]
    return (_APPEND, values), advance, *indexing(row, after.tagged)


def indexing(
    row: int, tagged: TaggedGame | None, written: int | None = None
) -> Steps:
    """`written` says how far the game had got. By default, as far as now."""
    if tagged is None:
        return ()
    values = {"row": row, "at": written, "stamp": STAMP}
    return [(_INDEX, [values | msgspec.structs.asdict(tagged)])]


def rederive(connection: Connection, stored: StoredGame, new: Derived) -> None:
    own = _NEWEST_ENTRY.where(entries.c.game == stored.number)
    change = _REVISE.values(written=own, binned=stored.binned)
    values = {"row": stored.number, **_constants(new.summary), **new.columns}
    connection.execute(change, values)
    run_all(driver_of(connection), indexing(stored.number, new.tagged))


def set_binned(connection: Connection, game_id: str, binned: bool) -> None:
    change = update(games).where(games.c.id == game_id).values(binned=binned)
    connection.execute(change)


def stats_of(history: History) -> tuple[SeatStats, ...] | None:
    """None if the events, which no rule of today made, cannot be counted."""
    table, events = history.table, history.standing_events()
    with suppress(*FOLD_ERRORS):
        return tuple(
            table.presenter.stats(events, n) for n in range(table.seats)
        )
    return None


def tags_of(history: History) -> TaggedGame:
    """As with `stats_of`, events that make no sense are left unread."""
    with suppress(*FOLD_ERRORS):
        return TaggedGame.of(Deals(history))
    return UNTAGGED


def _as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _free_row(connection: Connection) -> int:
    """Entries outlive a row that was deleted by hand, and keep its number."""
    highest = connection.execute(_ROWS_IN_USE).one()
    return 1 + max(n if isinstance(n, int) else 0 for n in highest)


def _constants(summary: Summary) -> dict[str, Any]:
    words = (summary.game, str(GAMES[summary.game].title), *summary.names)
    return {
        "game": summary.game,
        "simulated": summary.simulated,
        "transcribed": summary.transcribed,
        "keywords": "\n".join(map(folded, words)),
    }
