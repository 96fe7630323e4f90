"""Every game, in one SQLite file."""

import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Select, func, select

from domain.engine.history import History
from domain.errors import BadValue, DamagedGame
from domain.message import label, paragraph
from storage.db import derived, queries, rows
from storage.db.database import Database
from storage.db.journal import LogJournal
from storage.db.notes import notes_on, put_note
from storage.db.rows import Derived, StoredGame
from storage.db.schema import games
from storage.db.word_lists import LogWordLists
from storage.log.saved import SHORT_ID, SavedGame, damaged, sealed
from storage.log.summary import STAMP, Summary

_MOST_ROWS = 2**61


class GameStore:
    """Wherever a game's `id` is taken, so is a unique prefix, or `last`."""

    def __init__(self, path: Path) -> None:
        self.path, self.database = path, Database(path)
        self.word_lists = LogWordLists(self.database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.database.close()

    # One game

    def resolve(self, id: str, binned: bool = False) -> str:
        """The whole id."""
        with self.database.reading() as connection:
            return queries.resolve(connection, id, binned)

    def find(self, whole_id: str) -> StoredGame | None:
        """The game's rows as they are, in the bin or not."""
        with self.database.reading() as connection:
            return rows.fetch(connection, str(whole_id))

    def stored(self, id: str, binned: bool = False) -> StoredGame:
        stored = self.find(id)
        if stored is None or stored.binned != binned:
            stored = self.find(self.resolve(id, binned))
        if stored is None:
            raise DamagedGame("damaged-id", "The game's id is damaged.")
        return stored

    def read(self, id: str, binned: bool = False) -> SavedGame:
        """A saved game with its notes, or as much of it as is sound."""
        saved = self.journal(id, binned).saved
        saved.notes = notes_on(self.database, saved.id)
        return saved

    def keep_note(self, whole_id: str, seq: int, text: str) -> None:
        with self.database.writing() as connection:
            put_note(connection, whole_id, seq, text)

    def journal(self, id: str, binned: bool = False) -> LogJournal:
        stored = self.stored(id, binned)
        try:
            saved = stored.loaded(self.word_lists)
        except DamagedGame as error:
            short = stored.id[:SHORT_ID]
            way_out = label(
                "`parlour delete {id}` moves it to the bin.", id=short
            )
            said = damaged(short, error.message)
            raise DamagedGame(
                said if binned else paragraph(said, way_out)
            ) from error
        return LogJournal(self.database, stored.number, saved)

    def add(
        self, history: History, simulated: bool = False, id: str = ""
    ) -> LogJournal:
        """Keeps a game that is in memory, by default under a new id."""
        saved, lines = sealed(id or uuid.uuid4().hex, history, simulated)
        with self.database.writing() as connection:
            row = rows.add(connection, lines, Derived.of(saved))
        return LogJournal(self.database, row, saved)

    def merge(
        self,
        lines: Sequence[bytes],
        new: Derived,
        replacing: Sequence[str] = (),
    ) -> StoredGame | None:
        """Adds a game, or extends the start of it. Returns what was there.

        Unless the two differ, the games in `replacing` go to the bin.
        """
        with self.database.writing() as connection:
            old = rows.merge(connection, lines, new)
            if old and old.first_difference(lines) is not None:
                return old
            for game_id in replacing:
                rows.set_binned(connection, game_id, True)
                rows.set_binned(connection, new.summary.id, False)
        return old

    def merge_all(
        self, new: Sequence[tuple[Sequence[bytes], Derived]]
    ) -> list[StoredGame | None]:
        """Merges each, in one transaction."""
        if not new:
            return []
        with self.database.writing() as connection:
            return [rows.merge(connection, *game) for game in new]

    def delete(self, id: str) -> str:
        """Moves a game to the bin, and gives its whole id."""
        return self._move(id, to_bin=True)

    def restore(self, id: str) -> str:
        """Brings a game back from the bin, to the place that it had."""
        return self._move(id, to_bin=False)

    # Many games

    def games(
        self,
        game: str | None = None,
        limit: int | None = None,
        binned: bool = False,
        search: str = "",
        finished: bool | None = None,
        offset: int = 0,
    ) -> list[Summary]:
        """The one written last comes first."""
        if min(limit or 0, offset) < 0:
            raise BadValue(
                "negative", "A number of games cannot be less than 0."
            )
        wanted = queries.filters(game, binned, search, finished)
        most = None if limit is None else min(limit, _MOST_ROWS)
        query = queries.newest_first(*wanted).limit(most)
        return self._summaries(query.offset(min(offset, _MOST_ROWS)))

    def count(
        self,
        game: str | None = None,
        binned: bool = False,
        search: str = "",
        finished: bool | None = None,
    ) -> int:
        wanted = queries.filters(game, binned, search, finished)
        with self.database.reading() as connection:
            return connection.scalar(select(func.count()).where(*wanted)) or 0

    def ids(self, with_bin: bool = False) -> list[str]:
        """Of every game, however damaged, oldest first."""
        query = select(games.c.id).where(*() if with_bin else queries.filters())
        with self.database.reading() as connection:
            found = connection.scalars(query.order_by(games.c.written))
            return list(map(str, found))

    def last_unfinished(self) -> Summary | None:
        """The game to continue: never a simulated or transcribed one."""
        is_own = ~games.c.simulated & ~games.c.transcribed
        query = queries.newest_first(*queries.filters(finished=False), is_own)
        return next(iter(self._summaries(query.limit(1))), None)

    def records_of(self, plays: str, game_id: str) -> list[str]:
        """Transcribed games, outside the bin, with those plays or that id."""
        is_stale = ~games.c.summary.endswith(f'"stamp":{STAMP}}}')
        may_match = games.c.summary.contains(plays) | is_stale
        query = queries.newest_first(
            *queries.filters(), games.c.transcribed, may_match
        )
        found = self._summaries(query)
        return [s.id for s in found if s.plays == plays or s.id == game_id]

    def _summaries(self, query: Select[Any]) -> list[Summary]:
        with self.database.reading() as connection:
            found = [
                Derived(s, None) for s in queries.summaries(connection, query)
            ]
        current = derived.up_to_date(self.database, self.word_lists, found)
        return [row.summary for row in current]

    def _move(self, id: str, to_bin: bool) -> str:
        with self.database.writing() as connection:
            game_id = queries.resolve(connection, id, binned=not to_bin)
            rows.set_binned(connection, game_id, to_bin)
        return game_id
