"""A player's own lists. They live in the log, so a backup is complete."""

import re
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress

from sqlalchemy import Connection, delete, insert, select, update

from domain.engine.players import NAME_LIMIT, folded
from domain.engine.setup import WordList, WordListId
from domain.engine.unicode import normalized
from domain.errors import BadValue, ParlourError, quoted
from storage.db.database import Database
from storage.db.schema import word_list_names, word_lists
from storage.wordlists.lists import (
    CachedList,
    ShippedLists,
    as_lines,
    fingerprint,
    sorted_once,
)

_NAME = re.compile(rf"\w[\w.+ -]{{0,{NAME_LIMIT - 1}}}")


class OwnList(CachedList):
    def __init__(
        self, known_as: WordListId, size: int, database: Database
    ) -> None:
        super().__init__(known_as, size)
        self._database = database

    def all(self) -> Sequence[str]:
        query = select(word_lists.c.words).filter_by(sha256=self.id.sha256)
        with self._database.reading() as connection:
            stored = connection.scalar(query)
        with suppress(zlib.error, TypeError, UnicodeDecodeError):
            words = zlib.decompress(stored or b"").decode().split()
            if fingerprint(words) == self.id.sha256:
                return words
        raise ParlourError(
            "list-damaged",
            "The word list {name} is damaged in the log. Add it again with: "
            "parlour words add NAME FILE",
            name=quoted(self.id.name),
        )


class LogWordLists(ShippedLists):
    """The shipped lists, and the player's own."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def lists(self) -> Sequence[CachedList]:
        with self._database.reading() as connection:
            return [*super().lists(), *self._own(connection)]

    def find(self, wanted: WordListId) -> WordList | None:
        """A list is found by its words, whatever has become of its name."""
        return super().find(wanted) or self._stored(wanted)

    def add(self, name: str, words: Iterable[str]) -> WordListId | None:
        """Takes words in upper case. Returns the list that had the name."""
        name, listed = check_list_name(name), sorted_once(words)
        sha256, packed = fingerprint(listed), zlib.compress(as_lines(listed))
        with self._database.writing() as connection:
            _store(connection, sha256, size=len(listed), words=packed)
            replaced = self._release(connection, name)
            naming = insert(word_list_names).values(name=name, sha256=sha256)
            connection.execute(naming)
        return replaced

    def _own(self, connection: Connection) -> list[OwnList]:
        query = select(word_list_names, word_lists.c.size).join(word_lists)
        return [
            OwnList(WordListId(name, sha256), size, self._database)
            for name, sha256, size in connection.execute(query.order_by("name"))
        ]

    def _stored(self, wanted: WordListId) -> OwnList | None:
        query = select(word_lists.c.size).filter_by(sha256=wanted.sha256)
        with self._database.reading() as connection:
            size = connection.scalar(query)
        return None if size is None else OwnList(wanted, size, self._database)

    def _release(self, connection: Connection, name: str) -> WordListId | None:
        """Frees a name. Its list stays, for the games that used it."""
        for own in self._own(connection):
            if folded(own.id.name) == folded(name):
                naming = delete(word_list_names).filter_by(name=own.id.name)
                connection.execute(naming)
                return own.id
        return None


def check_list_name(given: str) -> str:
    name = normalized("NFC", given.strip())
    if not _NAME.fullmatch(name):
        raise BadValue(
            "bad-list-name",
            "A word list cannot be called {name}. Use up to {most} letters, "
            "digits, spaces, dots and dashes.",
            name=quoted(given),
            most=NAME_LIMIT,
        )
    if folded(name) in ShippedLists().names():
        raise BadValue(
            "list-name-taken",
            "{name} is the list that comes with Parlour. Give yours another "
            "name.",
            name=quoted(name),
        )
    return name


def _store(connection: Connection, sha256: str, **row: object) -> None:
    """Writing over the same list mends a damaged copy."""
    mend = update(word_lists).filter_by(sha256=sha256).values(row)
    if not connection.execute(mend).rowcount:
        connection.execute(insert(word_lists).values(sha256=sha256, **row))
