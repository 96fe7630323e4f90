"""Reading a file that somebody named, and writing one whole or not at all."""

import errno
import math
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path

from domain.errors import BadValue
from domain.message import Message, label

LOG_ENDINGS = ("", "-wal", "-shm", "-journal")
BUFFER_SIZE = 2**16
CODE_PAGES = (
    "cp1252 cp1250 cp1251 latin2 cyrillic koi8_r mac_roman cp850 cp852 cp866"
)
"""Those that the letters of the tile sets were saved in before Unicode."""
_UNICODE = "ascii utf_8 utf_16 utf_16_le utf_16_be utf_32"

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


def located(path: Path, line: object, said: object) -> Message:
    """What is said of a file, and of its line if that is known."""
    code, args = (
        getattr(said, "code", ""),
        {"path": str(path), "line": line, "said": said},
    )
    if line is None:
        return Message(code, "{path}: {said}", **args)
    return Message(code, "{path}, line {line}: {said}", **args)


def unreadable_file(path: Path, error: OSError) -> BadValue:
    why = label("it is a folder") if os.path.isdir(path) else error.strerror  # noqa: PTH112
    return BadValue(
        "unreadable-file",
        "Parlour could not read {path}: {why}.",
        path=str(path),
        why=why,
    )


def encodings_of(data: bytes, code_pages: str = "cp1252") -> list[str]:
    """Those that the bytes could be text in, the likeliest first."""
    from charset_normalizer import from_bytes

    allowed = f"{_UNICODE} {code_pages}".split()
    found = from_bytes(data, threshold=math.inf, cp_isolation=allowed)
    guesses = [match.encoding for match in found] or ["utf_8"]
    # Valid UTF-8 is no accident, however odd its text. UTF-16 has NULs.
    is_utf8 = {"utf_8", "ascii"} & {*guesses} and b"\0" not in data[
        :BUFFER_SIZE
    ]
    return ["utf-8"] if is_utf8 else guesses


def decode_text(data: bytes) -> str:
    return data.decode(encodings_of(data)[0], "replace").lstrip("\ufeff")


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
