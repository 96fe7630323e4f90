"""Backups, putting one back, and where a copy of anything may be written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from domain.errors import BadValue, ParlourError
from domain.message import label
from storage.db import errors
from storage.db.errors import log_error
from storage.db.integrity import check_log
from storage.db.recovery import recover
from storage.db.store import GameStore
from storage.local.files import LOG_ENDINGS, is_open_log, is_part_of
from storage.local.paths import typed_path

__all__ = ["recover"]


class FileExists(ParlourError):
    """A file would be replaced, and nobody said that it may be."""


def backup(store: GameStore, path: str | Path, force: bool = False) -> None:
    """Only a sound copy takes the name, and a file's only by `force`."""
    with destination(store, path) as target:
        if target.exists() and not target.is_file():
            raise BadValue(
                "not-a-file",
                "{path} is not a file. Name a file.",
                path=str(target),
            )
        check_free(target, force)
        check = partial(check_log, known_as=store.path)
        store.database.copy_to(Path(os.path.realpath(target)), check)


@contextmanager
def destination(store: GameStore, given: str | Path) -> Iterator[Path]:
    """Never the log itself. If the block fails to write it, that is refused."""
    name = str(given)
    if name.endswith(("/", os.sep)):
        raise BadValue(
            "not-a-file",
            "{path} is the name of a folder. Name a file in it.",
            path=name,
        )
    try:
        path = typed_path(given)
        if is_part_of(Path(os.path.realpath(store.path)), path):
            raise BadValue(
                "log-itself",
                "{path} is the log itself. Name another file.",
                path=str(path),
            )
        if is_open_log(path) or _is_in_use_elsewhere(path):
            raise log_error(path, errors.LOCKED)
        yield path
    except BrokenPipeError:
        raise
    except (OSError, UnicodeEncodeError) as error:
        raise ParlourError(
            "cannot-write",
            "The copy could not be written to {path}: {why}. Name another "
            "place for it.",
            path=name,
            why=getattr(error, "strerror", label("its name cannot be used")),
        ) from error


def _is_in_use_elsewhere(path: Path) -> bool:
    """SQLite keeps a WAL or a journal beside a database that is in use."""
    logs = {os.path.realpath(path).removesuffix(end) for end in LOG_ENDINGS}
    signs = (f"{log}{end}" for log in logs for end in ("-wal", "-journal"))
    return any(map(os.path.exists, signs))


def check_free(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise FileExists(
            "file-exists",
            "{path} already exists. Name another file.",
            path=str(path),
        )
