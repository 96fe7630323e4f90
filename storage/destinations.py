"""Where an export or a backup may be written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from domain.errors import BadValue, ParlourError
from storage import troubles
from storage.database import Database
from storage.files import LOG_ENDINGS, is_open_log, is_part_of
from storage.places import typed_path


class FileExists(ParlourError):
    """A file would be replaced, and nobody said that it may be."""


@contextmanager
def destination(
    database: Database, given: str | Path, what: str
) -> Iterator[Path]:
    """Never the log itself. If the block fails to write it, that is refused."""
    if str(given).endswith(("/", os.sep)):
        raise BadValue(f"{given} is the name of a folder. Name a file in it.")
    try:
        path = typed_path(given)
        if is_part_of(Path(os.path.realpath(database.path)), path):
            raise ParlourError(f"{path} is the log itself. Name another file.")
        if is_open_log(path) or _is_in_use_elsewhere(path):
            raise troubles.LogError(path, troubles.LOCKED)
        yield path
    except BrokenPipeError:
        raise
    except (OSError, UnicodeEncodeError) as error:
        cause = getattr(error, "strerror", None) or "its name cannot be used"
        raise ParlourError(
            f"The {what} could not be written to {given}: {cause}. Name "
            "another place for it."
        ) from error


def _is_in_use_elsewhere(path: Path) -> bool:
    """SQLite keeps a WAL or a journal beside a database that is in use."""
    logs = {os.path.realpath(path).removesuffix(end) for end in LOG_ENDINGS}
    signs = (f"{log}{end}" for log in logs for end in ("-wal", "-journal"))
    return any(map(os.path.exists, signs))


def check_free(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise FileExists(
            f"{path} already exists. Name another file, or replace it with "
            "--force."
        )
