"""Reading the words from a file, however people saved it."""

import itertools
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from domain.errors import BadValue, quoted
from domain.scrabble.grid import SIZE
from storage.wordlists.decoding import decoded, likely_encoding

SIZE_LIMIT = 200 * 2**20

_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A%PDF-|\A\{\\rtf")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\xad\x1a]")
_COMMENT = ("#", "//", ";", "%")
_FIRST_WORD = re.compile(
    r"""
    (?: \d+ [.):]? [\s,;|]+ | [-*•] \s+ )?  # A row's number, or a bullet.
    ["'“„‘]? ( [^\W\d_]+ ) ["'”“’]?
    [*+#$^!]?                               # A tournament list's mark.
    (?: $ | [\s,;:|/=(\[–—] (.*) )
    """,
    re.VERBOSE,
)
_HEADING = re.compile(r'SEP=.$|"?WORDS?"?[,;\t] ?"?(DEFINITION|MEANING)S?\b')
"""What a spreadsheet puts above its rows."""
_SEPARATORS = re.compile(r"[\s,;]+")


class Reading(NamedTuple):
    words: list[str]
    """In upper case, sorted, each once."""
    encoding: str
    skipped: list[str]
    """The lines that began with nothing playable."""
    annotated: int
    """How many lines had more after their word."""


def read_word_file(path: Path, encoding: str | None = None) -> Reading:
    data = _contents(path)
    encoding = encoding or likely_encoding(data)
    if _NOT_TEXT.search(data[:4096].decode(likely_encoding(data), "replace")):
        raise BadValue(
            f"{quoted(path.name)} is not a text file. Unpack it, or save it "
            "as plain text with one word on each line."
        )
    reading = _read_lines(_lines(decoded(data, encoding)), encoding)
    if not reading.words:
        raise BadValue(
            f"{quoted(path.name)} has no words. Each line should begin with "
            f"a word of 2 to {SIZE} letters."
        )
    return reading


def as_listed(text: str) -> str:
    """Upper case, as on the tiles: one character a letter, and ß as SS."""
    upper = unicodedata.normalize("NFKC", text).upper().replace("ẞ", "SS")
    return _INVISIBLE.sub("", upper)


def _contents(path: Path) -> bytes:
    """A pipe has no size, so the reading has a limit too."""
    try:
        if path.stat().st_size <= SIZE_LIMIT:
            with path.open("rb") as file:
                data = file.read(SIZE_LIMIT + 1)
            if len(data) <= SIZE_LIMIT:
                return data
    except OSError as error:
        raise BadValue(
            f"Parlour could not read {path}: {error.strerror}."
        ) from None
    raise BadValue(
        f"{quoted(path.name)} is over {SIZE_LIMIT >> 20} MiB, which is too "
        "large for a word list. Is it the right file?"
    )


def _lines(text: str) -> list[str]:
    stripped = map(str.strip, as_listed(text).splitlines())
    lines = [row for row in stripped if row and not row.startswith(_COMMENT)]
    lines[:2] = itertools.filterfalse(_HEADING.match, lines[:2])
    return _run_together(lines) or lines


def _run_together(lines: list[str]) -> list[str]:
    """The words of a list with several on a line, or none if it is not one.

    Definitions are words too, but they are not in alphabetical order.
    """
    words: list[str] = []
    for line in lines:
        more = _SEPARATORS.split(line.strip(",;"))
        run = words[-1:] + more
        in_order = len(lines) == 1 or run == sorted(run)
        if not in_order or not all(map(_is_playable, more)):
            return []
        words += more
    return words


def _read_lines(lines: list[str], encoding: str) -> Reading:
    words, skipped, annotated = [], [], 0
    for line in lines:
        word, rest = (line, "") if line.isalpha() else _first_word(line)
        if _is_playable(word):
            words.append(word)
            annotated += bool(rest)
        else:
            skipped.append(line)
    return Reading(sorted(dict.fromkeys(words)), encoding, skipped, annotated)


def _first_word(line: str) -> tuple[str, str]:
    found = _FIRST_WORD.match(line)
    return (found[1], (found[2] or "").strip(",; ")) if found else ("", "")


def _is_playable(word: str) -> bool:
    return 2 <= len(word) <= SIZE and word.isalpha()
