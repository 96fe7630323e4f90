"""Where an export or a backup may be written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from domain.errors import BadValue, ParlourError
from storage.files import is_open_log
from storage.places import typed_path


class FileExists(ParlourError):
    """A file would be replaced, and nobody said that it may be."""


@contextmanager
def destination(
    database: object, given: str | Path, what: str
) -> Iterator[Path]:
    """Never the log itself. If the block fails to write it, that is refused."""
    if str(given).endswith(("/", os.sep)):
        raise BadValue(f"{given} is the name of a folder. Name a file in it.")
    try:
        if is_open_log(path := typed_path(given)):
            raise ParlourError(f"{path} is the log itself. Name another file.")
        yield path
    except BrokenPipeError:
        raise
    except (OSError, UnicodeEncodeError) as error:
        cause = getattr(error, "strerror", None) or "its name cannot be used"
        raise ParlourError(
            f"The {what} could not be written to {given}: {cause}. Name "
            "another place for it."
        ) from error


def check_free(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise FileExists(
            f"{path} already exists. Name another file, or replace it with "
            "--force."
        )
