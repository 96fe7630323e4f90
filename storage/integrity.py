"""Checks of a log as a whole, which need no rules."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from sqlalchemy import Connection, select

from storage import rows, sqlite, troubles
from storage.database import looking_at
from storage.schema import games, word_lists
from storage.troubles import LogError


def check_database(connection: Connection, path: Path) -> None:
    """Its pages, its indexes and its word lists."""
    lists = select(word_lists.c.sha256, word_lists.c.words)
    if not sqlite.is_intact(connection) or not all(
        is_whole_list(*row) for row in connection.execute(lists)
    ):
        raise LogError(path, troubles.DAMAGED)


def check_log(file: Path, known_as: Path) -> None:
    """The database, and every game's chain of hashes."""
    with looking_at(file, known_as) as connection:
        check_database(connection, known_as)
        if not all(_are_whole(connection)):
            raise LogError(known_as, troubles.DAMAGED)


def is_whole_list(digest: str, packed: bytes) -> bool:
    with suppress(zlib.error, TypeError):
        return sha256(zlib.decompress(packed)).hexdigest() == digest
    return False


def _are_whole(connection: Connection) -> Iterator[bool]:
    for game_id in connection.scalars(select(games.c.id)).all():
        stored = rows.fetch(connection, str(game_id))
        yield bool(stored and stored.is_chained and not stored.is_cut_short)
