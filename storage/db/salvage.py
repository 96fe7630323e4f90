"""Copying into a new log whatever a damaged one's hashes still vouch for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

from sqlalchemy import Connection, Table, insert

from domain.engine.setup import WordLists
from domain.errors import DamagedGame, quoted
from domain.message import Message
from storage.db import rows, schema
from storage.db.integrity import is_whole_list
from storage.db.notes import put_note
from storage.db.rows import Derived
from storage.db.sqlite_pages import INDEX_LEAF, Pages, Row
from storage.db.store import GameStore
from storage.log.saved import SHORT_ID

_ID_IN_ENTRY = re.compile(rb'"id":"([0-9a-f]{32})"')
_ID_IN_INDEX = re.compile(rb"\x03\x4d[\x01-\x04\x09]([0-9a-f]{32})")


class Salvage:
    """A row's table is told by its shape, since the schema may be lost."""

    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        self._games: dict[int, tuple[int, bool, bytes]] = {}
        self._ids: dict[int, str] = {}
        self._cells: dict[int, dict[int, int]] = defaultdict(dict)
        self._written: dict[int, int] = {}
        self._lists: dict[str, dict[str, object]] = {}
        self._names: dict[str, str] = {}
        self._notes: list[tuple[int, str, int, str]] = []
        self._puzzles: dict[object, Row] = {}
        self._attempts: dict[object, Row] = {}
        for cell, row in pages.rows():
            self._sort(cell, row)

    @property
    def is_empty(self) -> bool:
        return not (self._ids or self._lists or self._attempts)

    def copy_to(self, store: GameStore) -> list[Message]:
        """Returns a sentence for each loss."""
        with store.database.writing() as connection:
            lost = list(self._copy_word_lists(connection))
        with store.database.writing() as connection:
            for _, game_id, seq, text in sorted(self._notes):
                put_note(connection, game_id, seq, text)
            _copy_rows(connection, schema.puzzles, self._puzzles.values())
            _copy_rows(connection, schema.attempts, self._attempts.values())
            return [*self._copy_games(connection, store.word_lists), *lost]

    def _sort(self, cell: int, row: Row) -> None:
        match row:
            case [number, None, int(game), int(seq), bytes(line)]:
                self._cells[game][seq] = cell
                self._written[game] = max(number, self._written.get(game, 0))
                if seq == 0 or game not in self._ids:
                    self._name(game, _ID_IN_ENTRY.search(line))
            case [number, None, bytes(game_id), int(seq), bytes(text)]:
                self._notes.append((number, _text(game_id), seq, _text(text)))
            case [game, None, bytes(name), binned, int(n), *_, bytes(text), _]:
                found = (n, binned == 1, text)
                self._games[game] = max(found, self._games.get(game, found))
                if game not in self._ids:
                    self._name(game, _ID_IN_ENTRY.search(b'"id":"%b"' % name))
            case [_, bytes(digest), int(size), bytes(words)]:
                if is_whole_list(_text(digest), words):
                    self._lists[_text(digest)] = {"size": size, "words": words}
            case [_, bytes(name), bytes(digest)]:
                self._names[_text(name)] = _text(digest)
            case _:
                self._sort_training(row)

    def _sort_training(self, row: Row) -> None:
        match row:
            case [_, None, bytes(id), bytes(), _, _, bytes(), bytes()]:
                self._puzzles[id] = row
            case [n, None, bytes(), bytes(), bytes(), bytes(), 0 | 1, bytes()]:
                self._attempts[n] = row

    def _name(self, game: int, found: re.Match[bytes] | None) -> None:
        if found:
            self._ids[game] = _text(found[1])

    def _copy_word_lists(self, connection: Connection) -> Iterator[Message]:
        names = self._names.copy()
        for digest, row in self._lists.items():
            storing = insert(schema.word_lists).values(sha256=digest, **row)
            connection.execute(storing)
            if not self._names:
                names[f"recovered-{digest[:SHORT_ID]}"] = digest
        for name, digest in names.items():
            if digest in self._lists:
                naming = insert(schema.word_list_names)
                connection.execute(naming.values(name=name, sha256=digest))
            else:
                yield Message(
                    "list-lost",
                    "The word list {name} is lost. Add it again.",
                    name=quoted(name),
                )

    def _copy_games(
        self, connection: Connection, lists: WordLists
    ) -> Iterator[Message]:
        missing = self._indexed_ids() | set(self._ids.values())
        for game in sorted(self._ids, key=lambda n: self._written.get(n, 0)):
            if self._ids[game] not in missing:
                continue
            with suppress(DamagedGame):
                loss = self._copy_game(connection, lists, game)
                missing.remove(self._ids[game])
                if loss:
                    yield loss
        for id in sorted(missing):
            yield Message("game-lost", "Game {id} is lost.", id=id[:SHORT_ID])

    def _copy_game(
        self, connection: Connection, lists: WordLists, game: int
    ) -> Message | None:
        """Its sound part. Returns what it has lost."""
        cells = sorted(self._cells[game].items())
        lines = [self._pages.row_at(cell)[-1] for _, cell in cells]
        _, binned, summary = self._games.get(game, (0, False, b""))
        found = rows.StoredGame(
            self._ids[game], 0, binned, _text(summary), lines
        )
        saved = found.loaded(lists)
        if saved.is_misnamed:
            raise DamagedGame(
                "misnamed", "Only all of a transcribed game has its id."
            )
        damage, saved.damage, saved.faulty = saved.damage, None, None
        rows.add(connection, lines[: len(saved.hashes)], Derived.of(saved))
        rows.set_binned(connection, saved.id, binned)
        args = {"id": saved.short_id, "last": saved.history.last_seq}
        if damage:
            return Message(
                "moves-lost",
                "Game {id} has lost its moves after move {last}.",
                **args,
            )
        if not found.listed and not saved.history.finished:
            return Message(
                "moves-lost",
                "Game {id} is sound up to move {last}, and any later move is "
                "lost.",
                **args,
            )
        return None

    def _indexed_ids(self) -> set[str]:
        """The index may remember games of which no row is left."""
        pages = (page for _, page in self._pages.of_kind(INDEX_LEAF))
        return {
            _text(id) for page in pages for id in _ID_IN_INDEX.findall(page)
        }


def _copy_rows(
    connection: Connection, table: Table, found: Iterable[Row]
) -> None:
    """In their old order, under new numbers."""
    names = table.c.keys()[1:]
    for _, _, *cells in sorted(found, key=lambda row: row[0]):
        values = (_text(c) if isinstance(c, bytes) else c for c in cells)
        row = dict(zip(names, values, strict=True))
        connection.execute(insert(table).values(row))


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
