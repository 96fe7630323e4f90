"""Keeping summaries and statistics up to date with the entries."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace
from sqlalchemy import bindparam, select, update

from domain.engine.contracts import SeatStats
from domain.engine.setup import WordLists
from domain.errors import ParlourError
from storage.db import queries, rows
from storage.db.database import Database
from storage.db.errors import LogError
from storage.db.rows import Derived
from storage.db.schema import games
from storage.log.saved import SavedGame
from storage.log.summary import STAMP, Summary, summarise

_read_stats = msgspec.json.Decoder(tuple[SeatStats, ...]).decode
_OLDEST_FIRST = select(*queries.LISTED, games.c.facts).order_by(games.c.written)
# A game that has had another move meanwhile keeps its newer row.
_KEEP = update(games).where(
    games.c.number == bindparam("row"), games.c.summary == bindparam("old")
)


def up_to_date(
    database: Database,
    lists: WordLists,
    found: Iterable[Derived],
    needs_stats: bool = False,
) -> list[Derived]:
    """What is stale is worked out again, and kept if the log can be written."""
    current, changes = list(found), []
    for place, old in enumerate(current):
        if old.summary.stamp == STAMP and (old.stats or not needs_stats):
            continue
        current[place] = Derived(replace(old.summary, faulty=True), None)
        with suppress(ParlourError), database.reading() as connection:
            if stored := rows.fetch(connection, old.summary.id):
                current[place] = new = _renewed(
                    old.summary, stored.loaded(lists)
                )
                changes += [
                    {"row": stored.number, "old": stored.summary, **new.columns}
                ]
    if changes:
        with suppress(LogError), database.writing() as connection:
            connection.execute(_KEEP, changes)
    return current


def with_stats(
    database: Database, lists: WordLists, game: str | None
) -> list[Derived]:
    """Oldest first, without games that are binned or simulated."""
    wanted = _OLDEST_FIRST.where(*queries.filters(game), ~games.c.simulated)
    with database.reading() as connection:
        found = [
            Derived(summary, _kept(row.facts))
            for row in connection.execute(wanted).all()
            if (summary := queries.summary_in(connection, row))
        ]
    return up_to_date(database, lists, found, needs_stats=True)


def rebuild(database: Database, lists: WordLists, game_id: str) -> bool:
    """False for a damaged game, whose row may be all that shows the damage."""
    with database.reading() as connection:
        stored = rows.fetch(connection, game_id)
    if stored is None or (saved := stored.loaded(lists)).damage:
        return False
    saved.audit()
    with database.writing() as connection:
        # Another window may have moved while the game was being folded.
        saved.take(rows.lines(connection, stored.number, len(stored.lines)))
        rows.rederive(connection, stored, Derived.of(saved))
    return True


def _renewed(old: Summary, saved: SavedGame) -> Derived:
    """A damaged game keeps its old summary, which shows what it has lost."""
    if saved.damage:
        old = replace(old, stamp=STAMP, faulty=True)
    elif old.stamp != STAMP:
        old = summarise(saved)
    return Derived(old, rows.stats_of(saved.history))


def _kept(text: str | None) -> tuple[SeatStats, ...] | None:
    with suppress(msgspec.MsgspecError, TypeError):
        return _read_stats(text or "")
    return None
