"""A GCG file's bytes, as the game that they hold."""

import re
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from domain.errors import ParlourError
from domain.message import Message
from parlour.formats.gcg.reader import GcgGame, read
from parlour.formats.gcg.record import ImpossibleGame
from storage.local.files import (
    CODE_PAGES,
    encodings_of,
    located,
)

SIZE_LIMIT = 1024 * 1024

_GCG_LINE = re.compile(r"(?:^|[\r\n])[^\S\r\n]*(?:#[a-zA-Z]|>[^\s:]+:)")
_DECLARED = re.compile(
    rb"\s*#character-encoding[ \t]+"
    rb"((?:iso|windows|cp|latin|koi|mac)[\w-]{,20})",
    re.IGNORECASE,
)
_LATIN_1 = re.compile(rb"iso[-_]?8859[-_]1|latin[-_]?1", re.IGNORECASE)


def recognises(head: str) -> bool:
    """Does a file that begins like this mean to be GCG?"""
    text = head.lstrip("\ufeff").lstrip()
    return not text.startswith("{") and bool(_GCG_LINE.search(text))


def read_file(path: Path, file: BinaryIO) -> GcgGame:
    """If no encoding gives a game, the refusal is that of the likeliest."""
    data = file.read(SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise ParlourError(
            "gcg-too-large",
            "{path} is over 1 MiB, too large for a GCG file of one game.",
            path=str(path),
        )
    refusals = []
    for encoding in _encodings(data):
        try:
            with suppress(LookupError):
                return read(data.decode(encoding, "replace"))
        except ImpossibleGame as error:
            refusals.append(error.message)
    raise ImpossibleGame(in_file(path, refusals[0]))


def in_file(path: Path, at_line: Message) -> Message:
    return located(path, at_line.args["line"], at_line.args["said"])


def _encodings(data: bytes) -> list[str]:
    """GCG is Latin-1 unless it says otherwise, or is plainly Unicode.

    Editors save as Unicode without changing the line that declares another.
    """
    guesses = encodings_of(data, CODE_PAGES)
    if guesses == ["utf-8"] or b"\0" in data[:8]:
        return guesses[:1]
    declared = _DECLARED.match(data)
    if declared and not _LATIN_1.fullmatch(declared[1]):
        return [declared[1].decode(), "cp1252", *guesses]
    return ["cp1252", *guesses]
