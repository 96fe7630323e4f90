"""The log's file: opened, brought up to date, and read or written whole."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path

from sqlalchemy import Connection, Table

import migrations
from storage.db import errors, sqlite
from storage.db.errors import LogError, log_error
from storage.local.files import replacing

_OUR_TABLES = {"alembic_version", "games", "entries"}
_WRITES_A_LOOK = 16
"""Measuring the WAL before every move would slow each one."""
_UNWRITABLE = {errors.READ_ONLY.code, errors.UNREACHABLE.code}
_STILL_READABLE = {*_UNWRITABLE, errors.FULL.code, errors.FAILING.code}


class Database:
    """An open log file with today's schema. Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self.path, self._closed, self.is_upgraded = path, False, True
        self._is_time_to_look = cycle([n == 0 for n in range(_WRITES_A_LOOK)])
        self._mover: Connection | None = None
        """Kept between moves: the pool would cost a fifth of each."""
        self._movers_turn = threading.RLock()
        self.file = sqlite.SqliteFile(path)
        self._engine = self.file.engine(vet=partial(_revision, path))
        try:
            self.is_upgraded = self._bring_up_to_date()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One snapshot of the log, whatever others write meanwhile."""
        with sqlite.explained(self.path), self._reader() as connection:
            sqlite.begin(connection, to_write=False)
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All of it is on the disk when the block ends, or none of it."""
        self._get_ready_to_write()
        with sqlite.explained(self.path), self._connect() as connection:
            sqlite.begin(connection, to_write=True)
            yield connection
            connection.commit()

    def write_directly(self, steps: sqlite.Steps) -> bool:
        """One transaction, for a move. False if a constraint refuses a row."""
        with self._movers_turn, sqlite.explained(self.path):
            return sqlite.commit_all(self._ready_mover(), steps)

    @contextmanager
    def together(self) -> Iterator[None]:
        """This thread's moves share one transaction, and one wait for the disk.

        None is safe until the block ends, and it may write nothing else.
        """
        with (
            self._movers_turn,
            sqlite.explained(self.path),
            sqlite.transaction(self._ready_mover()),
        ):
            yield

    def has_table(self, connection: Connection, table: Table) -> bool:
        """An older log that cannot be written may lack a newer table."""
        driver = sqlite.driver_of(connection)
        return self.is_upgraded or table.name in sqlite.table_names(driver)

    def close(self) -> None:
        self._closed = True
        self.let_go()
        self.file.release()

    def let_go(self) -> None:
        """Closes idle connections, which a forked process must not inherit."""
        with self._movers_turn:
            if self._mover:
                self._mover.close()
            self._mover = None
        self._engine.dispose()

    def copy_to(
        self, target: Path, check: Callable[[Path], None] = lambda _: None
    ) -> None:
        """One file, even while others write. `check` may refuse its draft."""
        with replacing(target) as draft:
            with self.reading() as source, sqlite.explained(target):
                sqlite.copy(source, draft)
            check(draft)

    def _ready_mover(self) -> sqlite.Driver:
        self._mover = self._mover or self._connect()
        driver = sqlite.driver_of(self._mover)
        if not driver.in_transaction:
            self._get_ready_to_write()
        return driver

    def _get_ready_to_write(self) -> None:
        if not self.is_upgraded:
            raise log_error(self.path, errors.READ_ONLY)
        self._checkpoint_if_due()

    def _checkpoint_if_due(self) -> None:
        if not (next(self._is_time_to_look) and self.file.needs_checkpoint):
            return
        with (
            sqlite.explained(self.path),
            self._connect() as holder,
            self._connect() as worker,
        ):
            sqlite.checkpoint(holder, worker)

    def _connect(self) -> Connection:
        if self._closed:
            raise log_error(self.path, errors.CLOSED)
        return self._engine.connect()

    def _reader(self) -> Connection:
        try:
            with sqlite.explained(self.path):
                return self._connect()
        except LogError as error:
            if not (error.code in _STILL_READABLE and self.file.has_content):
                raise
        return self.file.onlooker().connect()

    def _bring_up_to_date(self) -> bool:
        """False for an older log that can be read, and not written."""
        with self.reading() as connection:
            revision = _revision(self.path, sqlite.driver_of(connection))
        try:
            if revision != migrations.HEAD:
                self._upgrade()
        except LogError as error:
            if error.code in _UNWRITABLE and revision in migrations.READABLE:
                return False
            raise
        return True

    def _upgrade(self) -> None:
        from storage.db.migrate import upgrade

        with self.writing() as connection:
            # Another process may have done it while this one waited.
            revision = _revision(self.path, sqlite.driver_of(connection))
            if revision not in (None, migrations.HEAD):
                self._back_up_before_upgrade()
            upgrade(connection)

    def _back_up_before_upgrade(self) -> None:
        backup = self.file.beside(f".before-{migrations.HEAD}")
        try:
            self.copy_to(backup)
        except OSError as error:
            raise errors.cannot_make(backup, error) from error


@contextmanager
def looking_at(file: Path, known_as: Path) -> Iterator[Connection]:
    """Reads an existing log, and changes nothing in it."""
    place = sqlite.SqliteFile(file)
    try:
        with sqlite.explained(known_as), place.onlooker().connect() as reader:
            if _revision(known_as, sqlite.driver_of(reader)) is None:
                raise log_error(known_as, errors.NO_DATABASE)
            yield reader
    finally:
        place.release()


def _revision(path: Path, driver: sqlite.Driver) -> str | None:
    """None for a new file. Refuses a database that is not ours to use."""
    tables = sqlite.table_names(driver)
    if not tables:
        return None
    if not tables >= _OUR_TABLES:
        raise log_error(path, errors.FOREIGN)
    found = driver.execute("SELECT max(version_num) FROM alembic_version")
    revision: str = found.fetchall()[0][0]
    if revision not in migrations.REVISIONS:
        raise log_error(path, errors.NEWER if revision else errors.DAMAGED)
    return revision
