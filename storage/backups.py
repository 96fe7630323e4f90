"""A safe copy of the log."""

import os
from pathlib import Path

from domain.errors import ParlourError
from storage.database import Database


def back_up(database: Database, path: Path, force: bool) -> None:
    try:
        _check_target(database, path, force)
        database.copy_to(Path(os.path.realpath(path)))
    except OSError as error:
        raise ParlourError(
            f"The backup could not be written to {path}: {error.strerror}. "
            "Name another place for it."
        ) from error


def _check_target(database: Database, path: Path, force: bool) -> None:
    if database.owns(path):
        raise ParlourError(f"{path} is the log itself. Name another file.")
    if path.exists() and not path.is_file():
        raise ParlourError(f"{path} is not a file. Name a file for the backup.")
    if path.exists() and not force:
        raise ParlourError(
            f"{path} already exists. Name another file, or replace it with "
            "--force."
        )
