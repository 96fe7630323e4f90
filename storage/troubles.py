"""What can be wrong with the log's file, each in a sentence."""

import errno
from pathlib import Path

from domain.errors import ParlourError

_ELSEWHERE = "Name another file with --db or PARLOUR_DB."
FOLDER = f"is a folder, not a file. {_ELSEWHERE}"
NO_DATABASE = (
    f"is not a database, so it was left as it was. {_ELSEWHERE} If it was a "
    "log, `parlour recover` saves the games that it still holds."
)
FOREIGN = f"is another program's database, so it was left alone. {_ELSEWHERE}"
NEWER = "comes from a newer version of Parlour. Upgrade Parlour to open it."
READ_ONLY = (
    "is read-only, so this change was not saved. Allow writing to it and to "
    "its folder, or name another file with --db."
)
LOCKED = "is locked by another program. Close that one, then try again."
FULL = "is on a full disk, so this change was not saved. Free some space first."
FAILING = (
    "could not be read or written, so this change was not saved. Its disk "
    "may be full or failing."
)
UNREACHABLE = f"cannot be opened: check its permissions. {_ELSEWHERE}"
CLOSED = "has been closed. Open it again."
DAMAGED = (
    "is damaged. `parlour recover` saves the games that it still holds, and "
    "`parlour recover BACKUP` puts a backup in its place."
)
BEYOND_RECOVERY = (
    "holds no game that can be read, so it was left as it was. `parlour "
    "recover BACKUP` puts a backup in its place."
)


class LogError(ParlourError):
    """The log's file cannot be used as asked, and is left as it was."""

    def __init__(self, path: Path, trouble: str) -> None:
        super().__init__(path, trouble)
        self.path, self.trouble = path, trouble

    def __str__(self) -> str:
        return f"The log {self.path} {self.trouble}"


def spares_other_games(error: ParlourError) -> bool:
    """Is it worth going on to the next game, after this error in one?"""
    return not isinstance(error, LogError) or error.trouble == DAMAGED


def of_system(error: Exception) -> str:
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return FULL
    reason = getattr(error, "strerror", None) or error
    return f"cannot be made there ({reason}). {_ELSEWHERE}"
