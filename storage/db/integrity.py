"""Checks of a log as a whole, which need no rules."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from sqlalchemy import Connection, select

from storage.db import errors, rows, sqlite
from storage.db.database import Database, looking_at
from storage.db.errors import log_error
from storage.db.schema import games, word_lists


def check_database(database: Database) -> None:
    """Refuses a file that is damaged, even where every game still opens."""
    with database.reading() as connection:
        _check_tables(connection, database.path)


def _check_tables(connection: Connection, path: Path) -> None:
    """Its pages, its indexes and its word lists."""
    lists = select(word_lists.c.sha256, word_lists.c.words)
    if not sqlite.is_intact(connection) or not all(
        is_whole_list(*row) for row in connection.execute(lists)
    ):
        raise log_error(path, errors.DAMAGED)


def check_log(file: Path, known_as: Path) -> None:
    """The database, and every game's chain of hashes."""
    with looking_at(file, known_as) as connection:
        _check_tables(connection, known_as)
        if not all(_are_whole(connection)):
            raise log_error(known_as, errors.DAMAGED)


def is_whole_list(digest: str, packed: bytes) -> bool:
    with suppress(zlib.error, TypeError):
        return sha256(zlib.decompress(packed)).hexdigest() == digest
    return False


def _are_whole(connection: Connection) -> Iterator[bool]:
    for game_id in connection.scalars(select(games.c.id)).all():
        stored = rows.fetch(connection, str(game_id))
        yield bool(stored and stored.is_chained and not stored.is_cut_short)
