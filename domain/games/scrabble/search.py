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
    REAL_OR_BLANK,
    CodeSets,
    Flags,
    Layout,
    Numbers,
)
from domain.games.scrabble.lexicon import ROOT
from domain.games.scrabble.tiles import BLANK

CODES = 2 * AS_BLANK
_EARLIER_LETTERS = ((1 << np.arange(CODES) % AS_BLANK) - 1).astype(np.uint32)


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
        self.branches = np.frombuffer(layout.lexicon.branches, np.uint32)
        self.children = np.frombuffer(layout.lexicon.children, np.uint32)
        self.endings = np.frombuffer(layout.lexicon.endings, np.bool_)
        self.held, self.sources = _rack_tables(rack, layout.tiles.letters)

    def words(self) -> Iterator[Stems]:
        layout, stems = self.layout, self._at_anchors()
        empty = ~layout.taken
        while True:
            offered = layout.allowed[stems.square] & self.held[stems.kept]
            offered |= layout.lying[stems.square]
            stems = self._grown(stems, offered, empty)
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
            stems = self._grown(stems, self.held[stems.kept])
            by_length.append(stems)
        return _joined(by_length)

    def _at_anchors(self) -> Stems:
        """Each beginning, at each anchor where it fits and can go on."""
        layout, stems = self.layout, self._beginnings()
        wanted = self.branches[stems.node] * REAL_OR_BLANK
        held = wanted & self.held[stems.kept]
        fitting = stems.square.searchsorted(layout.room, "right").tolist()
        codes = (layout.lying | layout.allowed)[layout.anchors]
        taken = layout.taken[layout.anchors].tolist()
        rows = [
            ((wanted if lies else held)[:count] & code).nonzero()[0]
            for count, code, lies in zip(fitting, codes, taken, strict=True)
        ]
        squares = layout.anchors.repeat([len(found) for found in rows])
        return stems.only(np.concatenate(rows))._replace(square=squares)

    def _grown(
        self,
        stems: Stems,
        offered: CodeSets,
        empty: Flags | None = None,
    ) -> Stems:
        """The stems, each followed by every offered code that a word has."""
        branches = self.branches[stems.node]
        rows, code = _members(offered & branches * REAL_OR_BLANK)
        node, kept, laid, square = stems.only(rows)
        elder = np.bitwise_count(branches[rows] & _EARLIER_LETTERS[code])
        child = np.add(self.children[node], elder, dtype=np.int64)
        source, longer = kept & self.sources[code], (laid << 8) + code + 1
        if empty is not None:
            lays = empty[square]
            source, longer = source * lays, np.where(lays, longer, laid)
        return Stems(child, kept ^ (source & -source), longer, square + 1)


def _rack_tables(rack: str, letters: str) -> tuple[CodeSets, Numbers]:
    """The codes in each part of the rack, and the tiles behind each code."""
    held, sources = [0], np.zeros(CODES, np.int64)
    for place, tile in enumerate(rack):
        if tile == BLANK:
            codes = ANY_LETTER << AS_BLANK
            sources[AS_BLANK:] |= 1 << place
        else:
            codes = 1 << letters.index(tile)
            sources[letters.index(tile)] |= 1 << place
        held += [others | codes for others in held]
    return np.array(held, np.uint64), sources


def _members(sets: CodeSets) -> tuple[Numbers, Numbers]:
    """The row and the code of every member of every set."""
    rows = (sets != 0).nonzero()[0]
    octets = sets[rows].astype("<u8", copy=False).view(np.uint8)
    bits = np.unpackbits(octets, bitorder="little").view(np.bool_).nonzero()[0]
    return rows[bits >> 6], bits & (CODES - 1)


def _joined(parts: Sequence[Stems]) -> Stems:
    return Stems(*map(np.concatenate, zip(*parts, strict=True)))
