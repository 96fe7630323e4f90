"""All that is SQLite's own: its files, settings, transactions and errors."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from operator import methodcaller
from pathlib import Path, PurePath
from urllib.parse import quote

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

from storage.db import errors
from storage.db.errors import LogError, log_error
from storage.local.files import open_logs

Driver = sqlite3.Connection
Step = tuple[str, Iterable[Mapping[str, object]]]
"""A prepared statement, with the rows to run it on."""
Steps = Iterable[Step]

PATIENCE_SECONDS = 10.0
"""How long a writer waits for the one before it."""

OWNER_ONLY = 0o600
WAL_LIMIT = 2**22

_SMALLEST_DATABASE = 512
_SETTINGS = (
    "synchronous=FULL",
    "fullfsync=ON",
    "foreign_keys=ON",
    "recursive_triggers=ON",
    "wal_autocheckpoint=0",  # See `checkpoint`.
    f"journal_size_limit={WAL_LIMIT}",
)
_BY_CODE = {
    sqlite3.SQLITE_NOTADB: errors.NO_DATABASE,
    sqlite3.SQLITE_READONLY: errors.READ_ONLY,
    sqlite3.SQLITE_BUSY: errors.LOCKED,
    sqlite3.SQLITE_LOCKED: errors.LOCKED,
    sqlite3.SQLITE_PROTOCOL: errors.LOCKED,
    sqlite3.SQLITE_FULL: errors.FULL,
    sqlite3.SQLITE_IOERR: errors.FAILING,
    sqlite3.SQLITE_CANTOPEN: errors.UNREACHABLE,
    sqlite3.SQLITE_PERM: errors.UNREACHABLE,
}


class SqliteFile:
    """A place that holds a database, or could."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._file = _made_room_for(path)
        except (OSError, ValueError, RuntimeError) as error:
            raise errors.cannot_make(path, error) from error
        self._wal = f"{self._file}-wal"
        open_logs[self] = self._file

    @property
    def has_content(self) -> bool:
        return has_content(self._file)

    @property
    def needs_checkpoint(self) -> bool:
        try:
            return os.stat(self._wal).st_size > WAL_LIMIT  # noqa: PTH116
        except OSError:
            return False

    def beside(self, ending: str) -> Path:
        return _beside(self._file, ending)

    def release(self) -> None:
        open_logs.pop(self, None)

    def engine(self, vet: Callable[[Driver], object]) -> Engine:
        """`vet` may refuse the database before anything has altered it."""
        return create_engine(
            "sqlite://",
            creator=lambda: self._connect(vet),
            poolclass=QueuePool,
            max_overflow=-1,
        )

    def onlooker(self) -> Engine:
        """Reads without making the files that WAL keeps beside a database."""
        is_whole = not has_content(self.beside("-wal"))
        query = "?mode=ro&immutable=1" if is_whole else "?mode=ro"
        return create_engine(
            "sqlite://", creator=lambda: self._open(query), poolclass=NullPool
        )

    def _connect(self, vet: Callable[[Driver], object]) -> Driver:
        if _is_read_only(self._file):
            raise log_error(self._path, errors.READ_ONLY)
        connection = self._open()
        try:
            vet(connection)
            _enter_wal(connection)
            for setting in _SETTINGS:
                connection.execute(f"PRAGMA {setting}")
        except BaseException:
            connection.close()
            raise
        return connection

    def _open(self, query: str = "") -> Driver:
        connection = sqlite3.connect(
            uri_of(self._file) + query,
            uri=True,
            timeout=PATIENCE_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.text_factory = methodcaller("decode", "utf-8", "replace")
        return connection


def prepared(statement: Insert | Update, *columns: str) -> str:
    """A statement of every move, compiled once to go straight to SQLite."""
    dialect = sqlite.dialect(paramstyle="named")
    return str(statement.compile(dialect=dialect, column_keys=columns))


def run_all(driver: Driver, steps: Steps) -> None:
    for statement, rows in steps:
        driver.executemany(statement, rows)


def commit_all(driver: Driver, steps: Steps) -> bool:
    """All or none. False if a constraint or a trigger refuses a row."""
    with suppress(sqlite3.IntegrityError), transaction(driver):
        run_all(driver, steps)
        return True
    return False


@contextmanager
def transaction(driver: Driver) -> Iterator[None]:
    """Inside another one, it can be undone by itself."""
    if not driver.in_transaction:
        with driver:
            driver.execute("BEGIN IMMEDIATE")
            yield
        return
    driver.execute("SAVEPOINT part")
    try:
        yield
    except sqlite3.IntegrityError:
        driver.execute("ROLLBACK TO part")
        raise


def begin(connection: Connection, to_write: bool) -> None:
    """A writer takes its lock at once: later, it could not wait for it."""
    connection.begin()  # Which sends nothing to SQLite.
    driver_of(connection).execute("BEGIN IMMEDIATE" if to_write else "BEGIN")


def table_names(driver: Driver) -> set[str]:
    return {
        name for (name,) in driver.execute("SELECT name FROM sqlite_master")
    }


def checkpoint(holder: Connection, worker: Connection) -> None:
    """Empties the WAL into the file, while `holder` keeps all writers out.

    Before SQLite 3.51.3, a checkpoint beside a write can lose commits (the
    WAL-reset bug), and SQLite's own automatic ones take no write lock.
    """
    begin(holder, to_write=True)
    driver_of(worker).execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def is_intact(connection: Connection) -> bool:
    ask = driver_of(connection).execute
    if ask("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    return not ask("PRAGMA foreign_key_check").fetchone()


def check_unused(file: Path) -> None:
    """Refuses a file that another process has open, however damaged it is."""
    if not has_content(file):
        return
    if _is_read_only(file):
        raise log_error(file, errors.READ_ONLY)
    try:
        with explained(file), closing(sqlite3.connect(file, 1)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except LogError as error:
        if error.code == errors.LOCKED.code:
            raise


def copy(source: Connection, draft: Path) -> None:
    """What the connection sees, as one whole file."""
    draft.touch(OWNER_ONLY)
    with closing(sqlite3.connect(draft)) as duplicate:
        driver_of(source).backup(duplicate)
        duplicate.execute("PRAGMA journal_mode=DELETE")


def uri_of(file: PurePath) -> str:
    """SQLite refuses a URI with a host, so a share's server is in the path."""
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file:///{path.removeprefix('/')}"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns SQLite's errors into a `LogError` about that file."""
    try:
        yield
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the damage, and so may not be text.
        raise log_error(path, errors.DAMAGED) from error
    except (DBAPIError, sqlite3.Error) as error:
        code = _code(error.orig if isinstance(error, DBAPIError) else error)
        if code is None:
            raise
        raise log_error(path, _BY_CODE.get(code, errors.DAMAGED)) from error


def driver_of(connection: Connection) -> Driver:
    driver = connection.connection.driver_connection
    assert isinstance(driver, Driver)
    return driver


def _code(error: BaseException | None) -> int | None:
    """SQLite's primary result code, if the error came from SQLite itself."""
    extended = getattr(error, "sqlite_errorcode", None)
    return None if extended is None else int(extended) & 0xFF


def _made_room_for(path: Path) -> Path:
    """The real file, in a folder that exists."""
    file = path.resolve()
    if file.is_dir():
        raise log_error(path, errors.FOLDER)
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            file.touch(OWNER_ONLY, exist_ok=False)
    elif not file.is_file() or 0 < file.stat().st_size < _SMALLEST_DATABASE:
        raise log_error(path, errors.NO_DATABASE)
    return file


def _is_read_only(file: Path) -> bool:
    """SQLite would leave read-only WAL files behind, which outlast a chmod."""
    if not file.exists():
        return False
    return not (os.access(file, os.W_OK) and file.stat().st_mode & 0o222)


def _enter_wal(connection: Driver) -> None:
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


def has_content(file: Path) -> bool:
    return file.exists() and file.stat().st_size > 0


def _beside(file: Path, ending: str) -> Path:
    return file.with_name(file.name + ending)
