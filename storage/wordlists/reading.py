"""Reading the words from a file, however people saved it."""

import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from domain.engine.unicode import normalized, pieces
from domain.errors import BadValue, quoted
from domain.games.scrabble.grid import SIZE
from domain.message import Message, label
from storage.local.files import open_input, unreadable_file
from storage.wordlists.decoding import decoded, likely_encoding
from storage.wordlists.lists import sorted_once
from storage.wordlists.stems import affix_file, declared_encoding, expanded
from storage.wordlists.titles import HEAD_SIZE, title_lines

SIZE_LIMIT = 128 * 2**20
COUNT_LIMIT = 5_000_000
"""Of lines, and of words. Debian's Polish list has 4.3 million."""
LINE_LIMIT = 4_000_000

_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A%PDF-|\A\{\\rtf")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\xad\x1a\u0300\u0301]")
"""With the marks of stress, which join no Cyrillic letter."""
_LINE_ENDS = re.compile("[\n-\r\x1c-\x1e\x85\u2028\u2029]+")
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
_WORDS = label("words")
_SEPARATORS = re.compile(r"[\s,;]+")


class Reading(NamedTuple):
    words: list[str]
    """In upper case, sorted, each once."""
    encoding: str
    skipped: list[str]
    """The lines that began with nothing playable."""
    annotated: int
    """How many lines had more after their word."""
    title: Sequence[str] = ()
    """The lines above the list."""
    affixes: Path | None = None
    """The file that expanded a Hunspell dictionary."""


def read_word_file(path: Path, encoding: str | None = None) -> Reading:
    reading = _read_file(path, encoding)
    if not reading.words:
        raise BadValue(
            "no-words",
            "{file} has no words. Each line should begin with a word of 2 to "
            "{most} letters.",
            file=quoted(path.name),
            most=SIZE,
        )
    return reading


def as_listed(text: str) -> str:
    """Upper case, as on the tiles: one character a letter, and ß as SS."""
    upper = normalized("NFKC", text).upper().replace("ẞ", "SS")
    return _INVISIBLE.sub("", upper)


def _read_file(path: Path, encoding: str | None) -> Reading:
    data = _contents(path)
    likely = _text_encoding(path, data)
    if affixes := affix_file(path, data[:HEAD_SIZE].decode(likely, "replace")):
        return _read_stems(data, affixes, encoding)
    encoding = encoding or likely
    text = decoded(data, encoding).lstrip("\ufeff")
    del data
    title = title_lines(text)
    rows = map(str.strip, _lines(text[sum(map(len, title)) :]))
    del text
    lines = [row for row in rows if row and not row.startswith(_COMMENT)]
    lines[:2] = itertools.filterfalse(_HEADING.match, lines[:2])
    reading = _read_lines(_run_together(lines) or lines, encoding)
    return reading._replace(title=[*filter(None, map(str.strip, title))])


def _read_stems(data: bytes, path: Path, encoding: str | None) -> Reading:
    _check(data.count(b"\n"), COUNT_LIMIT, label("lines"))
    rules = _contents(path)
    encoding = (
        encoding or declared_encoding(rules) or likely_encoding(data + rules)
    )
    stems, words = decoded(data, encoding), []
    forms = expanded(stems, rules.decode(encoding, "replace"), path)
    for count, word in enumerate(forms, start=1):
        _check(count, COUNT_LIMIT, _WORDS)
        if word and len(word) <= 2 * SIZE:  # Accents may stand apart.
            words.append(word)
    listed = filter(_is_playable, _lines("\n".join(words)))
    del words
    return Reading(sorted_once(listed), encoding, [], 0, affixes=path)


def _text_encoding(path: Path, data: bytes) -> str:
    likely = likely_encoding(data)
    if _NOT_TEXT.search(data[:4096].decode(likely, "replace")):
        raise BadValue(
            "not-text",
            "{file} is not a text file. Unpack it, or save it as plain text "
            "with one word on each line.",
            file=quoted(path.name),
        )
    return likely


def _contents(path: Path) -> bytes:
    """A pipe has no size, so the reading has a limit too."""
    try:
        if path.stat().st_size <= SIZE_LIMIT:
            with open_input(path) as file:
                data = file.read(SIZE_LIMIT + 1)
            if len(data) <= SIZE_LIMIT:
                return data
    except OSError as error:
        raise unreadable_file(path, error) from None
    raise BadValue(
        "list-too-large",
        "{file} is over {most} MiB, which is too large for a word list. Is it "
        "the right file?",
        file=quoted(path.name),
        most=SIZE_LIMIT >> 20,
    )


def _lines(text: str) -> Iterator[str]:
    """A piece at a time, so that too much is refused before it is held."""
    rest, count, size = "", 0, 0
    for piece in map(as_listed, pieces(text, 2**16)):
        lines = _LINE_ENDS.split(piece)
        lines[0] = rest + lines[0]
        count, size = count + len(lines) - 1, size + len(piece)
        _check(len(lines[0]), LINE_LIMIT, label("characters on one line"))
        _check(count, COUNT_LIMIT, label("lines"))
        _check(size, SIZE_LIMIT, label("characters"))
        rest = lines.pop()
        yield from lines
    yield rest


def _check(count: int, limit: int, what: Message) -> None:
    if count > limit:
        raise BadValue(
            "list-too-large",
            "The file has over {most:,} {what}, which is too many for a word "
            "list. Give each word once, on a line of its own.",
            most=limit,
            what=what,
        )


def _run_together(lines: list[str]) -> list[str]:
    """The words of a list with several on a line, or none if it is not one.

    Definitions are words too, but they are not in alphabetical order.
    """
    words: list[str] = []
    for line in lines:
        more = [line] if line.isalpha() else _SEPARATORS.split(line.strip(",;"))
        run = words[-1:] + more
        in_order = len(lines) == 1 or run == sorted(run)
        if not in_order or not all(map(_is_playable, more)):
            return []
        words += more
        _check(len(words), COUNT_LIMIT, _WORDS)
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
    return Reading(sorted_once(words), encoding, skipped, annotated)


def _first_word(line: str) -> tuple[str, str]:
    found = _FIRST_WORD.match(line)
    return (found[1], (found[2] or "").strip(",; ")) if found else ("", "")


def _is_playable(word: str) -> bool:
    return 2 <= len(word) <= SIZE and word.isalpha()
