"""Putting a sound log in another's place: a backup, or what can be saved."""

import itertools
import mmap
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from domain.errors import ParlourError
from domain.message import Message, label
from storage.db import errors, sqlite
from storage.db.database import looking_at
from storage.db.errors import LogError, log_error
from storage.db.integrity import check_log
from storage.db.salvage import Salvage
from storage.db.sqlite_pages import Pages, fold_in
from storage.db.store import GameStore
from storage.local.files import LOG_ENDINGS, is_open_log, is_part_of, replacing

_BROKEN = (errors.DAMAGED, errors.NO_DATABASE, errors.FOREIGN)
"""A log whose schema is garbled may pass for another program's file."""
_BEYOND_RECOVERY = Message(
    "beyond-recovery",
    "The log {path} holds no game that can be read, so it was left as it was. "
    "`parlour recover BACKUP` puts a backup in its place.",
)
_BAD_BACKUPS = {
    errors.DAMAGED.code: label("The backup {path} is damaged. Name another."),
    errors.NO_DATABASE.code: label("The backup {path} is not a database."),
    errors.FOREIGN.code: label("The backup {path} is another program's file."),
}


class Recovery(msgspec.Struct, frozen=True):
    games: int
    """In the new log, its bin included."""
    lost: tuple[Message, ...]
    """A sentence for each loss."""
    old_log: Path | None


def recover(path: Path, backup: Path | None = None) -> Recovery | None:
    """None if the log is sound and no backup is given. It must be closed."""
    file = Path(os.path.realpath(path))
    try:
        if backup is not None:
            return _put_back(backup, file)
        return _salvage(file)
    except OSError as error:
        raise ParlourError(
            "cannot-recover",
            "The log {path} could not be recovered: {why}. It needs a folder "
            "that can be written, with room for two copies.",
            path=str(path),
            why=error.strerror,
        ) from error


def _put_back(backup: Path, file: Path) -> Recovery:
    if is_part_of(file, backup):
        raise ParlourError(
            "log-itself",
            "{path} is the log itself. Name a backup, or name nothing to save "
            "what the log still holds.",
            path=str(backup),
        )
    _check_backup(backup)
    _check_unused(file)
    if (trouble := _trouble_of(file)) and trouble.code == errors.FOREIGN.code:
        raise log_error(file, errors.FOREIGN)
    file.parent.mkdir(parents=True, exist_ok=True)
    with _succeeding(file) as (old, draft):
        with looking_at(backup, backup) as source:
            sqlite.copy(source, draft)
        with GameStore(draft) as store:
            return Recovery(len(store.ids(with_bin=True)), (), old)


def _salvage(file: Path) -> Recovery | None:
    if not _remains(file):
        raise ParlourError(
            "no-log",
            "There is no log at {path}, or it is empty. `parlour recover "
            "BACKUP` puts a backup there.",
            path=str(file),
        )
    _check_unused(file)
    trouble = _trouble_of(file)
    if trouble is None:
        return None
    if trouble.code not in [broken.code for broken in _BROKEN]:
        raise log_error(file, trouble)
    with _succeeding(file) as (old, draft):
        if not (old and sqlite.has_content(old)):
            raise log_error(file, _BEYOND_RECOVERY)
        with _mapped(old) as pages, GameStore(draft) as store:
            salvage = Salvage(pages)
            if salvage.is_empty:
                raise log_error(file, _BEYOND_RECOVERY)
            lost = salvage.copy_to(store)
            return Recovery(len(store.ids(with_bin=True)), tuple(lost), old)


@contextmanager
def _succeeding(file: Path) -> Iterator[tuple[Path | None, Path]]:
    """Yields a whole copy of the log, and a draft that then takes its place."""
    before = _remains(file)
    old = _set_aside(file) if before else None
    with replacing(file) as draft:
        try:
            yield old, draft
            _check_unused(file)
            if _remains(file) != before:
                raise log_error(file, errors.LOCKED)
        except BaseException:
            if old:
                old.unlink()
            raise
        # SQLite would replay the old log's WAL onto the new one.
        for ending in filter(None, LOG_ENDINGS):
            Path(f"{file}{ending}").unlink(missing_ok=True)


def _set_aside(file: Path) -> Path:
    numbers = itertools.chain([""], (f"-{n}" for n in itertools.count(2)))
    names = (Path(f"{file}.before-recover{number}") for number in numbers)
    old = next(name for name in names if not name.exists())
    with replacing(old) as draft:
        draft.touch(sqlite.OWNER_ONLY)
        if file.exists():
            shutil.copyfile(file, draft)
        if (wal := Path(f"{file}-wal")).exists():
            fold_in(wal, draft)
    return old


def _remains(file: Path) -> list[tuple[int, int]]:
    """The sizes and times of the log and its WAL, where they hold anything."""
    parts = (part for part in (file, Path(f"{file}-wal")) if part.exists())
    found = (part.stat() for part in parts)
    return [(each.st_size, each.st_mtime_ns) for each in found if each.st_size]


def _check_unused(file: Path) -> None:
    if file.exists() and not file.is_file():
        raise log_error(file, errors.FOLDER)
    if is_open_log(file):
        raise log_error(file, errors.LOCKED)
    sqlite.check_unused(file)


def _trouble_of(file: Path) -> Message | None:
    if not sqlite.has_content(file):
        return errors.NO_DATABASE  # SQLite would delete its WAL.
    try:
        check_log(file, file)
    except LogError as error:
        return error.message
    return None


def _check_backup(backup: Path) -> None:
    if not os.path.isfile(backup):  # noqa: PTH113
        raise ParlourError(
            "no-backup",
            "There is no file {path}. Name a backup.",
            path=str(backup),
        )
    if trouble := _trouble_of(backup):
        said = _BAD_BACKUPS.get(trouble.code, trouble).template
        raise ParlourError("bad-backup", said, path=str(backup))


@contextmanager
def _mapped(file: Path) -> Iterator[Pages]:
    with (
        file.open("rb") as opened,
        mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        yield Pages(data)
