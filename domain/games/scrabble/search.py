"""Grows every word that a rack can lay, all of them a square at a time.

This is Appel and Jacobson's method, breadth first, so that NumPy takes each
step for thousands of part-words at once. The rack's beginnings are worked out
once, set before each anchor that has room for them, and grown from there.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from domain.games.scrabble.layout import (
    ANY_LETTER,
    AS_BLANK,
    Flags,
    Layout,
    LetterSets,
    Numbers,
)
from domain.games.scrabble.lexicon import ROOT
from domain.games.scrabble.tiles import BLANK

CODES = 2 * AS_BLANK
_EARLIER_LETTERS = np.array([(1 << n) - 1 for n in range(AS_BLANK)] * 2, "u8")


class Stems(NamedTuple):
    """Part-words, as columns."""

    node: Numbers
    kept: Numbers
    """Bit `n` is set while the rack's tile `n` has not been laid."""
    laid: Numbers
    """A byte for each tile laid, the last one lowest: its code plus 1."""
    square: Numbers
    """The square after the last letter."""

    def only(self, rows: Numbers) -> "Stems":
        node, kept, laid, square = self
        return Stems(node[rows], kept[rows], laid[rows], square[rows])


def whole_words(layout: Layout, rack: str) -> Stems:
    """Every legal play. One tile that makes two words is there twice."""
    return _joined(list(_Search(layout, rack).words()))


class _Search:
    def __init__(self, layout: Layout, rack: str) -> None:
        self.layout, self.whole_rack = layout, (1 << len(rack)) - 1
        self.branches = np.asarray(layout.lexicon.branches)
        self.children = np.frombuffer(layout.lexicon.children, np.uint32)
        self.endings = np.frombuffer(layout.lexicon.endings, np.bool_)
        tables = _rack_tables(rack, layout.tiles.letters)
        self.real, self.blank, self.sources = tables
        self.has_blank = BLANK in rack

    def words(self) -> Iterator[Stems]:
        layout, stems = self.layout, self._at_anchors()
        empty = ~layout.taken
        while True:
            stems = self._grown(stems, empty)
            ends = self.endings[stems.node] & empty[stems.square]
            yield stems.only((ends & (stems.laid > 0)).nonzero()[0])
            if not len(ends):
                return

    def _beginnings(self) -> Stems:
        """What the rack alone can begin; `square` counts the tiles."""
        stems = Stems(*np.array([[ROOT], [self.whole_rack], [0], [0]]))
        by_length = [stems]
        longest = self.layout.room.max(initial=0)
        for _ in range(min(longest, self.whole_rack.bit_count())):
            stems = self._grown(stems)
            by_length.append(stems)
        return _joined(by_length)

    def _at_anchors(self) -> Stems:
        """Each beginning, at each anchor where it fits and can go on."""
        layout, stems = self.layout, self._beginnings()
        wanted = self.branches[stems.node].astype(np.uint64)
        held = wanted & (self.real | self.blank)[stems.kept]
        fitting = stems.square.searchsorted(layout.room, "right").tolist()
        codes = (layout.lying | layout.allowed)[layout.anchors]
        taken = layout.taken[layout.anchors].tolist()
        rows = [
            ((wanted if lies else held)[:count] & code).nonzero()[0]
            for count, code, lies in zip(fitting, codes, taken, strict=True)
        ]
        squares = layout.anchors.repeat([len(found) for found in rows])
        return stems.only(np.concatenate(rows))._replace(square=squares)

    def _grown(self, stems: Stems, empty: Flags | None = None) -> Stems:
        """The stems, each followed by every code that fits.

        Without `empty` squares, they are not yet on the board.
        """
        branches = self.branches[stems.node]
        rows, code = self._codes(stems, branches, empty is not None)
        node, kept, laid, square = stems.only(rows)
        elder = np.bitwise_count(branches[rows] & _EARLIER_LETTERS[code])
        child = np.add(self.children[node], elder, dtype=np.int64)
        source, longer = kept & self.sources[code], (laid << 8) + code + 1
        if empty is not None:
            lays = empty[square]
            source, longer = source * lays, np.where(lays, longer, laid)
        return Stems(child, kept ^ (source & -source), longer, square + 1)

    def _codes(
        self, stems: Stems, branches: LetterSets, on_board: bool
    ) -> tuple[Numbers, Numbers]:
        """The row and the code of each way for a stem to go on."""
        layout, fitting = self.layout, branches
        if on_board:
            fitting = branches & layout.allowed[stems.square]
        real = fitting & self.real[stems.kept]
        if on_board:
            real |= branches & layout.lying[stems.square]
        if not self.has_blank:
            return _members(real)
        both = np.empty(2 * len(real), np.uint64)
        both[::2], both[1::2] = real, fitting & self.blank[stems.kept]
        halves, letter = _members(both)
        return halves >> 1, letter + (halves & 1) * AS_BLANK


def _rack_tables(
    rack: str, letters: str
) -> tuple[LetterSets, LetterSets, Numbers]:
    """What each part of the rack can lay, with real tiles and with blanks.

    And the tiles behind each code.
    """
    real, blank, sources = [0], [0], np.zeros(CODES, np.int64)
    for place, tile in enumerate(rack):
        if tile == BLANK:
            sources[AS_BLANK:] |= 1 << place
            real, blank = real * 2, blank + [ANY_LETTER] * len(blank)
        else:
            code = letters.index(tile)
            sources[code] |= 1 << place
            real, blank = real + [bits | 1 << code for bits in real], blank * 2
    return np.array(real, np.uint64), np.array(blank, np.uint64), sources


def _members(sets: LetterSets) -> tuple[Numbers, Numbers]:
    """The row and the letter of every member of every set."""
    rows = (sets != 0).nonzero()[0]
    octets = sets[rows].astype("<u8", copy=False).view(np.uint8)
    bits = np.unpackbits(octets, bitorder="little").view(np.bool_).nonzero()[0]
    return rows[bits >> 6], bits & 63


def _joined(parts: Sequence[Stems]) -> Stems:
    return Stems(*map(np.concatenate, zip(*parts, strict=True)))
