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
from storage import sqlite, troubles
from storage.database import looking_at
from storage.files import LOG_ENDINGS, is_open_log, is_part_of, replacing
from storage.integrity import check_log
from storage.log import Log
from storage.salvage import Salvage
from storage.sqlite_pages import Pages, fold_in
from storage.troubles import LogError

_BROKEN = (troubles.DAMAGED, troubles.NO_DATABASE, troubles.FOREIGN)
"""A log whose schema is garbled may pass for another program's file."""


class Recovery(msgspec.Struct, frozen=True):
    games: int
    """In the new log, its bin included."""
    lost: tuple[str, ...]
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
            f"The log {path} could not be recovered: {error.strerror}. It "
            "needs a folder that can be written, with room for two copies."
        ) from error


def _put_back(backup: Path, file: Path) -> Recovery:
    if is_part_of(file, backup):
        raise ParlourError(
            f"{backup} is the log itself. Name a backup, or name nothing to "
            "save what the log still holds."
        )
    if not os.path.isfile(backup):  # noqa: PTH113
        raise ParlourError(f"There is no file {backup}. Name a backup.")
    try:
        check_log(backup, backup)
    except LogError as error:
        raise _unusable(error) from error
    _check_unused(file)
    if _trouble_of(file) == troubles.FOREIGN:
        raise LogError(file, troubles.FOREIGN)
    file.parent.mkdir(parents=True, exist_ok=True)
    with _succeeding(file) as (old, draft):
        with looking_at(backup, backup) as source:
            sqlite.copy(source, draft)
        with Log(draft) as log:
            return Recovery(_count(log), (), old)


def _salvage(file: Path) -> Recovery | None:
    if not _remains(file):
        raise ParlourError(
            f"There is no log at {file}, or it is empty. `parlour recover "
            "BACKUP` puts a backup there."
        )
    _check_unused(file)
    trouble = _trouble_of(file)
    if trouble is None:
        return None
    if trouble not in _BROKEN:
        raise LogError(file, trouble)
    with _succeeding(file) as (old, draft):
        if not (old and sqlite.has_content(old)):
            raise LogError(file, troubles.BEYOND_RECOVERY)
        with _mapped(old) as pages, Log(draft) as log:
            salvage = Salvage(pages)
            if salvage.is_empty:
                raise LogError(file, troubles.BEYOND_RECOVERY)
            lost = salvage.copy_to(log)
            return Recovery(_count(log), tuple(lost), old)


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
                raise LogError(file, troubles.LOCKED)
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
        raise LogError(file, troubles.FOLDER)
    if is_open_log(file):
        raise LogError(file, troubles.LOCKED)
    sqlite.check_unused(file)


def _trouble_of(file: Path) -> str | None:
    if not sqlite.has_content(file):
        return troubles.NO_DATABASE  # SQLite would delete its WAL.
    try:
        check_log(file, file)
    except LogError as error:
        return error.trouble
    return None


def _unusable(error: LogError) -> ParlourError:
    way_out = "Name another backup."
    if error.trouble == troubles.DAMAGED:
        way_out += f" `parlour recover --db {error.path}` mends this one."
    cause = error.trouble.partition(". ")[0]
    return ParlourError(f"The backup {error.path} {cause}. {way_out}")


@contextmanager
def _mapped(file: Path) -> Iterator[Pages]:
    with (
        file.open("rb") as opened,
        mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        yield Pages(data)


def _count(log: Log) -> int:
    return log.count() + log.count(binned=True)
