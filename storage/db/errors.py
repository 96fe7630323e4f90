"""What can be wrong with the log's file. Each message takes its `path`."""

import errno
from pathlib import Path

from domain.errors import ParlourError
from domain.message import Message

FOLDER = Message("log-is-folder", "The log {path} is a folder, not a file.")
NO_DATABASE = Message(
    "log-is-no-database",
    "The log {path} is not a database, so it was left as it was. If it was a "
    "log, `parlour recover` saves the games that it still holds.",
)
FOREIGN = Message(
    "log-is-foreign",
    "The log {path} is another program's database, so it was left alone.",
)
NEWER = Message(
    "log-is-newer",
    "The log {path} comes from a newer version of Parlour. Upgrade Parlour to "
    "open it.",
)
READ_ONLY = Message(
    "log-is-read-only",
    "The log {path} is read-only, so this change was not saved. Allow writing "
    "to it and to its folder.",
)
LOCKED = Message(
    "log-is-locked",
    "The log {path} is locked by another program. Close that one, then try "
    "again.",
)
FULL = Message(
    "disk-full",
    "The log {path} is on a full disk, so this change was not saved. Free "
    "some space first.",
)
FAILING = Message(
    "disk-failing",
    "The log {path} could not be read or written, so this change was not "
    "saved. Its disk may be full or failing.",
)
UNREACHABLE = Message(
    "log-unreachable", "The log {path} cannot be opened: check its permissions."
)
CLOSED = Message("log-closed", "The log {path} has been closed. Open it again.")
DAMAGED = Message(
    "log-damaged",
    "The log {path} is damaged. `parlour recover` saves the games that it "
    "still holds, and `parlour recover BACKUP` puts a backup in its place.",
)


class LogError(ParlourError):
    """The log's file cannot be used as asked, and is left as it was."""


def log_error(path: Path, trouble: Message) -> LogError:
    return LogError(trouble.using(path=str(path)))


def cannot_make(path: Path, error: Exception) -> LogError:
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return log_error(path, FULL)
    return LogError(
        "log-cannot-be-made",
        "The log {path} cannot be made there ({why}).",
        path=str(path),
        why=str(getattr(error, "strerror", None) or error),
    )


def spares_other_games(error: ParlourError) -> bool:
    """Is it worth going on to the next game, after this error in one?"""
    return not isinstance(error, LogError) or error.code == DAMAGED.code
