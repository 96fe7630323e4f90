"""Finds the title, licence or column heads above a list's words.

A title can look like a word with its definition. So a line is taken for one
only on two signs, most of which compare it with the entries further down.
"""

import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

HEAD_SIZE = 2**16
HEAD_LINES = 1000
_SIGNS_NEEDED = 2
_SHOWS_ORDER = 3
"""Fewer entries than this may be in order by chance."""

_WORD = re.compile(r"[^\W\d_]+")
_COMMENT = re.compile(r"\s*(#|//|;|%)")
_RULE = re.compile(r"\s*[-=*_~─═]{3,}\s*")
_TITLE_WORDS = re.compile(
    r"(?i)\b(words?|(word)?liste?|copyright|licen[cs]e|dictionary|lexicon"
    r"|version|edition|wörter\w*|mots?|woorden\w*|słow\w+|дум[аи]|слов\w*"
    r"|(19|20)\d\d)\b|©|://"
)


class _Row(NamedTuple):
    number: int
    block: int
    """Blank lines and rules part the blocks."""
    text: str
    word: str
    """The first."""
    is_underlined: bool

    @property
    def is_bare(self) -> bool:
        return len(re.split(r"[\s,;|]+", self.text.strip(" \t\r\n,;"))) == 1

    @property
    def case(self) -> tuple[bool, bool]:
        return self.word.isupper(), self.word.islower()


def title_lines(text: str) -> list[str]:
    """The lines above the first entry, each with its line ending."""
    lines = text[:HEAD_SIZE].splitlines(keepends=True)[:HEAD_LINES]
    rows, end, misses = _rows(lines), 0, 0
    entries = _last_entries(rows)
    for row in rows[:-1]:
        below = [entry for entry in entries if entry.number > row.number]
        if _signs(row, below, rows) >= _SIGNS_NEEDED:
            end, misses = row.number + 1, 0
        elif (misses := misses + 1) > 1 or not end or row in entries:
            break
    return lines[:end]


def _rows(lines: list[str]) -> list[_Row]:
    rows, block = [], 0
    for number, (line, after) in enumerate(itertools.pairwise([*lines, ""])):
        block += line.isspace() or bool(_RULE.fullmatch(line))
        if (word := _WORD.search(line)) and not _COMMENT.match(line):
            is_underlined = bool(_RULE.fullmatch(after))
            rows.append(_Row(number, block, line, word[0], is_underlined))
    return rows


def _last_entries(rows: list[_Row]) -> list[_Row]:
    """The closing run of lines of one shape, which are surely the list's."""
    runs = itertools.groupby(rows, lambda row: (row.block, row.is_bare))
    return [[], *(list(run) for _, run in runs)][-1]


def _signs(row: _Row, below: Sequence[_Row], rows: Sequence[_Row]) -> int:
    mates = sum(other.block == row.block for other in rows)
    is_apart = row.block < rows[-1].block and (mates == 1 or not row.is_bare)
    signs = [
        row.is_underlined and mates == 1,
        row.text.rstrip().endswith(":"),
        bool(_TITLE_WORDS.search(row.text)),
        is_apart and len(below) > 1,
    ]
    return sum(signs) + (_differences(row, below) if len(below) > 1 else 0)


def _differences(row: _Row, below: Sequence[_Row]) -> int:
    """The later half is compared, since a title may go on in the earlier."""
    later = below[(len(below) - 1) // 2 :]
    words = [entry.word.upper() for entry in later]
    is_sorted = words == sorted(words)
    has_other_shape = row.is_bare != below[0].is_bare
    is_many = len(below) >= _SHOWS_ORDER
    cases = {entry.case for entry in (below if row.is_bare else later)}
    return sum(
        [
            has_other_shape,
            has_other_shape and is_many and not (is_sorted or row.is_bare),
            len(cases) == 1 and row.case not in cases,
            is_many and is_sorted and _is_out_of_order(row, below),
            row.text[0].isspace() and not later[0].text[0].isspace(),
            "\t" not in row.text and all("\t" in e.text for e in later),
        ]
    )


def _is_out_of_order(row: _Row, below: Sequence[_Row]) -> bool:
    """Some lists put their words with capitals first."""
    words = [entry.word for entry in below]
    is_late = row.word.upper() > min(map(str.upper, words))
    return is_late and (not row.is_bare or row.word > min(words))
