"""What the tiles kept after a move, its *leave*, are worth.

A leave is worth the sum of a figure for each tile in it, for each pair, for
each three, and one for its shape: how many vowels, consonants and blanks it
has. Figures are whole tenths of a point, so every machine gets the same sums.
"""

import functools
import itertools
import json
from collections.abc import Iterator, Mapping
from importlib.resources import files

import numpy as np

from domain.games.scrabble.layout import Numbers
from domain.games.scrabble.tiles import BLANK, RACK_SIZE, TileSet

TENTHS = 10
LARGEST_GROUP = 3
VOWELS = frozenset("AEIOUÄÖÜĄĘÓАЕИОУЪЮЯ")
SHAPES = (RACK_SIZE + 1) ** 3


def shape_steps(tiles: TileSet) -> Numbers:
    """A shape is an octal number: vowels, consonants, blanks."""
    letters = [0o100 if tile in VOWELS else 0o10 for tile in tiles.letters]
    return np.array([*letters, 0o1])


@functools.cache
def kept_places(rack_size: int) -> Numbers:
    """Row `kept` has a 1 for each place on the rack that it keeps."""
    return np.arange(1 << rack_size)[:, None] >> np.arange(rack_size) & 1


@functools.cache
def _groups(rack_size: int, sizes: range) -> tuple[Numbers, Numbers]:
    """The groups of places, padded with -1, and which leaves hold each."""
    groups = [
        group
        for size in sizes
        for group in itertools.combinations(range(rack_size), size)
    ]
    padded = [(*group, -1, -1, -1)[: sizes[-1]] for group in groups]
    bits = np.array([sum(1 << n for n in group) for group in groups], np.int64)
    holds = np.arange(1 << rack_size)[:, None] & bits == bits
    return np.array(padded, np.int64).reshape(-1, sizes[-1]).T, holds.astype(
        np.int64
    )


class Leaves:
    """`figures` names a group by its tiles (`ERS`) and a shape as `230`."""

    def __init__(self, tiles: TileSet, figures: Mapping[str, int]) -> None:
        self._order = tiles.letters + BLANK
        self.steps = shape_steps(tiles)
        self.shapes = np.zeros(SHAPES + 0o100, np.int64)
        self.groups = np.zeros((len(self._order) + 1,) * 3, np.int64)
        for name, figure in figures.items():
            if name.isdigit():
                self.shapes[int(name, 8)] = figure
                continue
            group = (*map(self._order.index, name), -1, -1)[:LARGEST_GROUP]
            for order in itertools.permutations(group):
                self.groups[order] = figure

    def of(self, rack: str) -> Numbers:
        """The worth of every part of the rack, by the bits of what is kept."""
        tiles, shapes = self._read(rack)
        groups, holds = _groups(len(rack), range(1, LARGEST_GROUP + 1))
        worth: Numbers = holds @ self.groups[*tiles[groups]]
        return worth + self.shapes[shapes]

    def next_tile(self, rack: str, unseen: str) -> Numbers:
        """What one tile drawn from `unseen` adds to each leave, on average."""
        tiles, shapes = self._read(rack)
        counts = np.array([unseen.count(tile) for tile in self._order])
        with_tile = self.groups[:, :, :-1] @ counts
        groups, holds = _groups(len(rack), range(LARGEST_GROUP))
        total: Numbers = holds @ with_tile[*tiles[groups]]
        total += self.shapes[shapes[:, None] + self.steps] @ counts
        return total // len(unseen) - self.shapes[shapes]

    def _read(self, rack: str) -> tuple[Numbers, Numbers]:
        tiles = np.array([*map(self._order.index, rack), -1])
        return tiles, kept_places(len(rack)) @ self.steps[tiles[:-1]]


@functools.cache
def leaves_for(tiles: TileSet) -> Leaves:
    """scripts/learn_leaves.py has learnt the English figures."""
    learnt = files(__package__) / f"{tiles.name}_leaves.json"
    if not learnt.is_file():
        return Leaves(tiles, dict(_rules_of_thumb(tiles)))
    return Leaves(tiles, json.loads(learnt.read_bytes()))


def _rules_of_thumb(tiles: TileSet) -> Iterator[tuple[str, int]]:
    """For a set with no list to learn from: keep blanks and a mixed rack."""
    yield BLANK, 22 * TENTHS
    for letter in tiles.letters:
        yield letter, 20 - 8 * tiles.value(letter)
        yield letter * 2, -4 * TENTHS
    for vowels, consonants, blanks in np.ndindex((RACK_SIZE + 1,) * 3):
        lopsided = abs(4 * vowels - 3 * consonants)
        yield f"{vowels}{consonants}{blanks}", -(lopsided**2) // 2
