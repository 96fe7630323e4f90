"""Reading a file that somebody named, and writing one whole or not at all."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path

LOG_ENDINGS = ("", "-wal", "-shm", "-journal")
BUFFER_SIZE = 2**16

open_logs: dict[object, Path] = {}
"""The real path of each log that this process has open, by its holder."""


def open_input(path: Path) -> BufferedReader:
    """Every file that a user names is opened here. Refusals are `OSError`s.

    Closing any handle on a log's file would cancel this process's locks on it.
    """
    if is_open_log(path):
        reason = "it is part of a log that is in use, so name another file"
        raise OSError(errno.EBUSY, reason, str(path))
    return BufferedReader(path.open("rb", buffering=0), BUFFER_SIZE)


def is_open_log(path: Path) -> bool:
    """Is it a file of a log that this process has open, by any name?"""
    return any(is_part_of(log, path) for log in open_logs.copy().values())


def is_part_of(log: Path, path: Path) -> bool:
    for own in (Path(f"{log}{ending}") for ending in LOG_ENDINGS):
        with suppress(OSError):
            if Path(os.path.realpath(path)) == own or path.samefile(own):
                return True
    return False


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft beside `path`, which takes its place if all goes well."""
    draft = path.with_name(f".parlour-{secrets.token_hex(6)}.part")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
