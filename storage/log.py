"""The log: every game, in one SQLite file."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Select, func, select

from domain.engine.history import History
from domain.engine.new_game import Request
from domain.errors import BadValue, DamagedGame, ParlourError
from parlour.api.game import Game, fresh_id
from storage import finding, rows, schema
from storage.continuing import check_resumable, forked
from storage.database import Database
from storage.destinations import check_free, destination
from storage.integrity import check_database, check_log
from storage.journal import LogJournal
from storage.places import log_path, typed_path
from storage.saved import SavedGame, sealed
from storage.secrets import check_over
from storage.sqlite import begin
from storage.stamps import up_to_date
from storage.summary import Summary
from storage.wordlists.own import LogShelf

__all__ = ["Log", "SavedGame", "Summary", "open_log"]

_MOST_ROWS = 2**61


def open_log(path: str | Path | None = None) -> "Log":
    """The log in that file, made if need be. By default, the user's own."""
    return Log(log_path() if path is None else typed_path(path))


class Log:
    """Wherever a game's `id` is taken, so is a unique prefix, or `last`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = Database(path)
        self.shelf = LogShelf(self.database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Log {self.path}>"

    def close(self) -> None:
        self.database.close()

    # Playing

    def new_game(
        self,
        name: str,
        seed: str | None = None,
        options: Mapping[str, object] | None = None,
        players: Sequence[str] | None = None,
        deals: Sequence[Iterable[object]] | None = None,
    ) -> Game:
        """As `parlour.new_game`, but each move is committed as it is made."""
        asked = Request(name, seed, options or {}, players or (), deals or ())
        return self.start(asked)

    def start(self, request: Request) -> Game:
        return self._playing(*self._add(begin(request, self.shelf)))

    def open(self, id: str) -> Game:
        """A saved game, to play on."""
        row, saved = self._load(id)
        check_resumable(saved)
        return self._playing(row, saved)

    def fork(self, id: str, seq: int, open: bool = False) -> Game:
        """A new game from the position after that move.

        It has the same seed, so a game that is not over needs `open`.
        """
        return self._playing(*self._add(forked(self.read(id), seq, open)))

    def store(self, history: History, simulated: bool = True) -> str:
        """Keeps a whole game that was played in memory, and gives its id."""
        return self._add(history, simulated)[1].id

    # Reading

    def resolve(self, id: str, binned: bool = False) -> str:
        """The whole id."""
        with self.database.reading() as connection:
            return finding.resolve(connection, id, binned)

    def read(self, id: str, binned: bool = False) -> SavedGame:
        """A saved game, or as much of it as is sound."""
        return self._load(id, binned)[1]

    def lines(self, id: str, open: bool = False) -> Iterator[bytes]:
        """The game as JSON Lines. A running one needs `open`."""
        stored = self.stored(id)
        if not open:
            check_over(stored)
        return (line + b"\n" for line in stored.lines)

    def stored(self, id: str, binned: bool = False) -> rows.StoredGame:
        """The game's rows as they are, with nothing checked."""
        with self.database.reading() as connection:
            stored = rows.fetch(connection, str(id))
            if stored is None or stored.binned != binned:
                whole_id = finding.resolve(connection, id, binned)
                stored = rows.fetch(connection, whole_id)
        if stored is None:
            raise DamagedGame("The game's id is damaged.")
        return stored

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
            raise BadValue("A number of games cannot be less than 0.")
        wanted = finding.filters(game, binned, search, finished)
        most = None if limit is None else min(limit, _MOST_ROWS)
        query = finding.newest_first(*wanted).limit(most)
        return self.summaries(query.offset(min(offset, _MOST_ROWS)))

    def summaries(self, query: Select[Any]) -> list[Summary]:
        """Those of a query that `finding.newest_first` began."""
        with self.database.reading() as connection:
            found = finding.summaries(connection, query)
        return up_to_date(self.database, self.shelf, found)

    def ids(self) -> list[str]:
        """Every game outside the bin, however damaged, oldest first."""
        games = schema.games.c
        query = select(games.id).where(*finding.filters())
        with self.database.reading() as connection:
            found = connection.scalars(query.order_by(games.written))
            return list(map(str, found))

    def count(
        self,
        game: str | None = None,
        binned: bool = False,
        search: str = "",
        finished: bool | None = None,
    ) -> int:
        wanted = finding.filters(game, binned, search, finished)
        with self.database.reading() as connection:
            return connection.scalar(select(func.count()).where(*wanted)) or 0

    def last_unfinished(self) -> Summary | None:
        """The game to continue: never a simulated or transcribed one."""
        games = schema.games.c
        query = finding.newest_first(
            *finding.filters(finished=False),
            ~games.simulated,
            ~games.transcribed,
        )
        found = self.summaries(query.limit(1))
        return found[0] if found else None

    # Keeping house

    def delete(self, id: str) -> str:
        """Moves a game to the bin, and gives its whole id."""
        return self._move(id, to_bin=True)

    def restore(self, id: str) -> str:
        """Brings a game back from the bin, to the place that it had."""
        return self._move(id, to_bin=False)

    def backup(self, path: str | Path, force: bool = False) -> None:
        """Only a sound copy takes the name, and a file's only by `force`."""
        with destination(self.database, path, "backup") as target:
            if target.exists() and not target.is_file():
                raise ParlourError(f"{target} is not a file. Name a file.")
            check_free(target, force)
            self.database.copy_to(
                Path(os.path.realpath(target)),
                check=lambda draft: check_log(draft, known_as=self.path),
            )

    def check_database(self) -> None:
        """Refuses a file that is damaged, even where every game still opens."""
        with self.database.reading() as connection:
            check_database(connection, self.path)

    def _add(
        self, history: History, simulated: bool = False
    ) -> tuple[int, SavedGame]:
        saved, lines = sealed(fresh_id(), history, simulated)
        with self.database.writing() as connection:
            return rows.add(connection, saved, lines), saved

    def _load(self, id: str, binned: bool = False) -> tuple[int, SavedGame]:
        stored = self.stored(id, binned)
        try:
            saved = stored.loaded(self.shelf)
        except DamagedGame as error:
            short = stored.id[: finding.SHORT_ID]
            way_out = f"`parlour delete {short}` moves it to the bin."
            said = f"Game {short} is damaged. {error} {way_out * (not binned)}"
            raise DamagedGame(said.rstrip()) from error
        return stored.number, saved

    def _playing(self, row: int, saved: SavedGame) -> Game:
        journal = LogJournal(self.database, row, saved)
        return Game(saved.id, saved.history, journal)

    def _move(self, id: str, to_bin: bool) -> str:
        with self.database.writing() as connection:
            game_id = finding.resolve(connection, id, binned=not to_bin)
            rows.set_binned(connection, game_id, to_bin)
        return game_id
