"""The log's file, and everything about it that is SQLite's own."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager
from operator import methodcaller
from pathlib import Path

from sqlalchemy import (
    Connection,
    Engine,
    Insert,
    NullPool,
    QueuePool,
    Update,
    create_engine,
)
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

import migrations
from storage import troubles
from storage.files import replacing
from storage.troubles import LogError

__all__ = ["Database", "LogError", "Prepared"]

Values = Mapping[str, object]

PATIENCE_SECONDS = 10.0
"""How long a writer waits for the one before it."""

_SMALLEST_DATABASE = 512
_OUR_TABLES = {"alembic_version", "games", "entries"}
_COMPANIONS = ("-wal", "-shm", "-journal")
_SETTINGS = (
    "synchronous=FULL",
    "fullfsync=ON",
    "foreign_keys=ON",
    "recursive_triggers=ON",
)

_BY_CODE = {
    sqlite3.SQLITE_NOTADB: troubles.NO_DATABASE,
    sqlite3.SQLITE_READONLY: troubles.READ_ONLY,
    sqlite3.SQLITE_BUSY: troubles.LOCKED,
    sqlite3.SQLITE_LOCKED: troubles.LOCKED,
    sqlite3.SQLITE_PROTOCOL: troubles.LOCKED,
    sqlite3.SQLITE_FULL: troubles.FULL,
    sqlite3.SQLITE_IOERR: troubles.FAILING,
    sqlite3.SQLITE_CANTOPEN: troubles.UNREACHABLE,
    sqlite3.SQLITE_PERM: troubles.UNREACHABLE,
}
_STILL_READABLE = (
    troubles.READ_ONLY,
    troubles.FULL,
    troubles.FAILING,
    troubles.UNREACHABLE,
)


class Database:
    """An open log file with today's schema. Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self.path, self._closed = path, False
        try:
            self._file = _prepared(path)
        except (OSError, ValueError, RuntimeError) as error:
            raise LogError(path, troubles.of_system(error)) from error
        self._engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            max_overflow=-1,
        )
        try:
            self._bring_up_to_date()
        except BaseException:
            self.close()
            raise

    def reading(self) -> AbstractContextManager[Connection]:
        """One snapshot of the log, whatever others write meanwhile."""
        return self._transaction(self._reader, "BEGIN")

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All of it is on the disk when the block ends, or none of it."""
        connect = self._engine.connect
        with self._transaction(connect, "BEGIN IMMEDIATE") as connection:
            yield connection
            connection.commit()

    def close(self) -> None:
        self._closed = True
        self.let_go()

    def let_go(self) -> None:
        """Closes idle connections, which a forked process must not inherit."""
        self._engine.dispose()

    def owns(self, path: Path) -> bool:
        """Is this the log itself under any name, or a file that it needs?"""
        own = [self._file, *(_beside(self._file, e) for e in _COMPANIONS)]
        if Path(os.path.realpath(path)) in own:
            return True
        return os.path.exists(path) and path.samefile(self._file)  # noqa: PTH110

    def copy_to(self, target: Path) -> None:
        """A sound copy in one file, even while others are writing."""
        if any(_beside(target, end).exists() for end in ("-wal", "-journal")):
            raise LogError(target, troubles.LOCKED)
        with (
            self.reading() as source,
            replacing(target) as draft,
            _explained(target),
        ):
            draft.touch()
            with closing(sqlite3.connect(draft)) as copy:
                _driver(source).backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")

    @contextmanager
    def _transaction(
        self, connect: Callable[[], Connection], begin: str
    ) -> Iterator[Connection]:
        if self._closed:
            raise LogError(self.path, "has been closed. Open it again.")
        with _explained(self.path), connect() as connection:
            connection.begin()  # Which sends nothing to SQLite.
            _driver(connection).execute(begin)
            yield connection

    def _reader(self) -> Connection:
        try:
            with _explained(self.path):
                return self._engine.connect()
        except LogError as error:
            if error.trouble not in _STILL_READABLE or not self._has_content():
                raise
        return self._onlooker().connect()

    def _has_content(self) -> bool:
        return self._file.exists() and self._file.stat().st_size > 0

    def _onlooker(self) -> Engine:
        """Reads without making the files that WAL keeps beside a database."""
        wal = _beside(self._file, "-wal")
        is_whole = not wal.exists() or not wal.stat().st_size
        query = "?mode=ro" + "&immutable=1" * is_whole
        return create_engine(
            "sqlite://", creator=lambda: self._open(query), poolclass=NullPool
        )

    def _open(self, query: str = "") -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._file.as_uri() + query,
            uri=True,
            timeout=PATIENCE_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.text_factory = methodcaller("decode", "utf-8", "replace")
        return connection

    def _connect(self) -> sqlite3.Connection:
        if _is_read_only(self._file):
            raise LogError(self.path, troubles.READ_ONLY)
        connection = self._open()
        try:
            self._revision(connection)  # Before WAL, which alters the file.
            _enter_wal(connection)
            for setting in _SETTINGS:
                connection.execute(f"PRAGMA {setting}")
        except BaseException:
            connection.close()
            raise
        return connection

    def _revision(self, connection: sqlite3.Connection) -> str | None:
        """None for a new file. Refuses a database that is not ours to use."""
        listing = connection.execute("SELECT name FROM sqlite_master")
        tables = {name for (name,) in listing}
        if not tables:
            return None
        if not tables >= _OUR_TABLES:
            raise LogError(self.path, troubles.FOREIGN)
        found = connection.execute(
            "SELECT max(version_num) FROM alembic_version"
        )
        revision: str = found.fetchall()[0][0]
        if revision not in migrations.REVISIONS:
            raise LogError(
                self.path, troubles.NEWER if revision else troubles.DAMAGED
            )
        return revision

    def _bring_up_to_date(self) -> None:
        with self.reading() as connection:
            if self._revision(_driver(connection)) == migrations.HEAD:
                return
        from storage.upgrading import upgrade

        with self.writing() as connection:
            # Another process may have done it while this one waited.
            revision = self._revision(_driver(connection))
            if revision not in (None, migrations.HEAD):
                self._back_up_before_upgrade()
            upgrade(connection)

    def _back_up_before_upgrade(self) -> None:
        backup = _beside(self._file, f".before-{migrations.HEAD}")
        try:
            self.copy_to(backup)
        except OSError as error:
            raise LogError(backup, troubles.of_system(error)) from error


class Prepared:
    """A statement of every move, compiled once and sent straight to SQLite."""

    def __init__(self, statement: Insert | Update, *columns: str) -> None:
        dialect = sqlite.dialect(paramstyle="named")
        self._sql = str(statement.compile(dialect=dialect, column_keys=columns))

    def run(self, connection: Connection, rows: Iterable[Values]) -> bool:
        """False if a constraint or a trigger refuses one of the rows."""
        try:
            _driver(connection).executemany(self._sql, rows)
        except sqlite3.IntegrityError:
            return False
        return True


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if _code(cause) is None:
            raise
        raise LogError(
            path, _BY_CODE.get(_code(cause) or 0, troubles.DAMAGED)
        ) from error


def _code(error: BaseException | None) -> int | None:
    """SQLite's primary result code, if the error came from SQLite itself."""
    extended = getattr(error, "sqlite_errorcode", None)
    return None if extended is None else int(extended) & 0xFF


def _prepared(path: Path) -> Path:
    """The real file, in a folder that exists."""
    file = path.resolve()
    if file.is_dir():
        raise LogError(path, troubles.FOLDER)
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
    elif not file.is_file() or 0 < file.stat().st_size < _SMALLEST_DATABASE:
        raise LogError(path, troubles.NO_DATABASE)
    return file


def _is_read_only(file: Path) -> bool:
    """SQLite would leave read-only WAL files behind, which outlast a chmod."""
    if not file.exists():
        return False
    return not (os.access(file, os.W_OK) and file.stat().st_mode & 0o222)


def _enter_wal(connection: sqlite3.Connection) -> None:
    """This pragma does not wait while another process is starting."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            is_busy = _code(error) == sqlite3.SQLITE_BUSY
            if not is_busy or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


def _beside(file: Path, ending: str) -> Path:
    return file.with_name(file.name + ending)
