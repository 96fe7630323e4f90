"""Which puzzles show, and how many are due. It is read at every launch."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Select, func, select

from storage.db.database import Database
from storage.db.schema import attempts, games, puzzles

_SOURCE_STANDS = (
    select(games.c.id)
    .where(games.c.id == puzzles.c.source, ~games.c.binned, games.c.finished)
    .exists()
)
IS_SHOWN = puzzles.c.source.is_(None) | _SOURCE_STANDS
"""A mistake's puzzle shows only while its game does."""


def due_at(database: Database, player: str, now: str) -> int:
    latest = select(func.max(attempts.c.number)).filter_by(player=player)
    query = select(func.count()).where(
        attempts.c.number.in_(latest.group_by(attempts.c.puzzle_id)),
        attempts.c.due <= now,
        attempts.c.puzzle_id == puzzles.c.id,
        IS_SHOWN,
    )
    return sum(count for (count,) in training_rows(database, query))


def training_rows(database: Database, query: Select[Any]) -> Sequence[Any]:
    with database.reading() as connection:
        is_there = database.has_table(connection, puzzles)
        return connection.execute(query).all() if is_there else []
