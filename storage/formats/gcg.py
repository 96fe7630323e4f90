"""GCG files: Scrabble games to and from Quackle, Macondo, MAGPIE, Woogles."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from msgspec.structs import replace

from domain.errors import ParlourError
from parlour.formats import gcg
from parlour.formats.gcg import ImpossibleGame, Transcript
from storage.files import open_input
from storage.formats.telling import Telling
from storage.text import decode_text, unicode_encoding

SIZE_LIMIT = 1024 * 1024

_GCG_LINE = re.compile(r"(?:^|[\r\n])[^\S\r\n]*(?:#[a-zA-Z]|>[^\s:]+:)")
_DECLARED = re.compile(
    rb"\s*#character-encoding[ \t]+"
    rb"((?:iso|windows|cp|latin|koi|mac)[\w-]{,20})",
    re.IGNORECASE,
)
_LATIN_1 = re.compile(rb"iso[-_]?8859[-_]1|latin[-_]?1", re.IGNORECASE)
_OTHER_ALPHABETS = ("cp1250", "iso8859-2", "cp1251")
"""The old code pages of the Polish and Bulgarian tiles."""


def recognises(head: str) -> bool:
    """Does a file that begins like this mean to be GCG?"""
    text = head.lstrip("\ufeff").lstrip()
    return not text.startswith("{") and bool(_GCG_LINE.search(text))


def read(path: Path) -> Transcript:
    with open_input(path) as file:
        return read_open(path, file)


def read_open(path: Path, file: BinaryIO) -> Transcript:
    """For a pipe, which cannot be opened twice. Each message names the file."""
    data = file.read(SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise ParlourError(
            f"{path} is over 1 MiB, too large for a GCG file of one game."
        )
    try:
        transcript = _first_that_is_a_game(_readings(data))
    except ImpossibleGame as error:
        raise ImpossibleGame(_in_file(path, str(error))) from None
    warnings = tuple(_in_file(path, said) for said in transcript.warnings)
    return replace(transcript, warnings=warnings)


def write(games: Iterable[Telling]) -> Iterator[str]:
    chosen = list(islice(games, 2))
    if len(chosen) > 1:
        raise ParlourError("A GCG file holds one game. Export one at a time.")
    return (gcg.write(game.history, game.viewer, game.note) for game in chosen)


def _in_file(path: Path, message: str) -> str:
    return f"{path}, line {message.removeprefix('Line ')}"


def _first_that_is_a_game(readings: Iterator[str]) -> Transcript:
    """If none is, the refusal is that of the likeliest."""
    try:
        return gcg.read(next(readings))
    except ImpossibleGame:
        for text in readings:
            with suppress(ImpossibleGame):
                return gcg.read(text)
        raise


def _readings(data: bytes) -> Iterator[str]:
    """The file's text, by the likeliest encoding first.

    Editors save as Unicode without changing the line that declares another
    encoding, so that line counts only for a file that is not Unicode.
    """
    with suppress(UnicodeError):
        yield data.decode(unicode_encoding(data))
        return
    declared = _DECLARED.match(data)
    if declared and not _LATIN_1.fullmatch(declared[1]):
        with suppress(LookupError, UnicodeError):
            yield data.decode(declared[1].decode())
    yield decode_text(data)
    for encoding in _OTHER_ALPHABETS:
        yield data.decode(encoding, errors="replace")
