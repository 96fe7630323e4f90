"""The search index: for each game, a row with the tags of its deals.

A game's row is written when it is stored whole or ends, so other moves pay
nothing for it. A search indexes any game that has moved on since.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Row, Select, and_, func, or_, true

from domain.engine.search import TaggedGame
from domain.errors import DamagedGame
from storage.db import queries, rows, sqlite
from storage.db.database import Database
from storage.db.errors import LogError
from storage.db.queries import Condition
from storage.db.schema import deal_index, games
from storage.log.saved import load
from storage.log.summary import STAMP, Summary

_BATCH = 32
_WORDS_SIFTED = 8
"""SQLite limits the size of a query. The caller checks every word."""
_IS_STALE = or_(
    deal_index.c.written.is_distinct_from(games.c.written),
    deal_index.c.stamp != STAMP,
)

Wanted = Mapping[str, Collection[str]]
"""Each word of a search, and the tags that it may mean."""


class Candidate(NamedTuple):
    """A game that may have a deal with every word."""

    summary: Summary
    tagged: TaggedGame
    is_named: bool
    """A list of games, narrowed by the search's text, would have it."""
    was_stale: bool


def candidates(
    database: Database,
    wanted: Wanted,
    filters: Iterable[Condition],
    text: str,
) -> Iterator[list[Candidate]]:
    """The newest first, a few at a time. Nothing is locked in between."""
    is_named = and_(true(), *queries.named_by(text)).label("is_named")
    query = queries.newest_first(*filters).limit(_BATCH)
    query = _sifted(
        query.add_columns(games.c.written, is_named), wanted, database
    )
    page = query
    while True:
        with database.reading() as connection:
            found = connection.execute(page).all()
        yield _read(database, found)
        if len(found) < _BATCH:
            return
        page = query.where(games.c.written < found[-1].written)


def _sifted(
    query: Select[Any], wanted: Wanted, database: Database
) -> Select[Any]:
    if not database.is_upgraded:
        return query.add_columns(true().label("is_stale"))
    words = list(wanted)[:_WORDS_SIFTED]
    may_match = and_(true(), *(_may_have(w, wanted[w]) for w in words))
    return (
        query.outerjoin(deal_index, deal_index.c.game == games.c.number)
        .add_columns(_IS_STALE.label("is_stale"))
        .add_columns(deal_index.c.keywords, deal_index.c.tags)
        .where(_IS_STALE | may_match)
    )


def _may_have(word: str, tags: Iterable[str]) -> Condition:
    held = [(deal_index.c.keywords, word)]
    held += [(deal_index.c.tags, tag) for tag in tags]
    found = (
        func.instr(column, queries.storable(it)) > 0 for column, it in held
    )
    return or_(*queries.named_by(word), *found)


def _read(database: Database, found: Iterable[Row[Any]]) -> list[Candidate]:
    read: list[Candidate] = []
    renewed: list[sqlite.Step] = []
    with database.reading() as connection:
        for row in found:
            if row.is_stale:
                tagged = _tagged(row.id, rows.lines(connection, row.number))
                renewed += rows.indexing(row.number, tagged, row.written)
            else:
                tagged = TaggedGame(str(row.keywords), str(row.tags))
            if summary := queries.summary_in(connection, row):
                read += [Candidate(summary, tagged, row.is_named, row.is_stale)]
    if renewed:
        with suppress(LogError), database.writing() as connection:
            sqlite.run_all(sqlite.driver_of(connection), renewed)
    return read


def _tagged(game_id: str, lines: Iterable[bytes]) -> TaggedGame:
    """Of as much of the game as is sound."""
    with suppress(DamagedGame):
        return rows.tags_of(load(game_id, lines, None).history)
    return rows.UNTAGGED
