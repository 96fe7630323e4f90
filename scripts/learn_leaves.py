"""Learns what the tiles kept are worth, from the bot's games against itself.

python -m scripts.learn_leaves [BOARDS]

A leave is worth how much better than average the racks that hold it do. How
well a rack does depends in turn on the leave of its best move, so the figures
are fitted again and again until they settle. The trials keep the best score
for every leave, so that no fit needs a new search.
"""

import itertools
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from domain.bots import scrabble
from domain.bots.scrabble.leaves import (
    LARGEST_GROUP,
    TENTHS,
    Leaves,
    kept_places,
    shape_steps,
)
from domain.games.scrabble.layout import Numbers
from domain.games.scrabble.lexicon import lexicon_of
from domain.games.scrabble.tiles import BLANK, RACK_SIZE, tile_set
from scripts.leave_trials import LEAVES_A_RACK, RACKS_A_BOARD, SelfPlay, Trials
from storage.wordlists.lists import EnglishList

Reals = NDArray[np.float64]

TILES = tile_set("english")
ORDER = TILES.letters + BLANK
BASE = len(ORDER) + 1
"""A leave's key has a digit a tile: its place in `ORDER`, plus 1."""
BOARDS = 15_000
FITS = 10
SHRINKAGE = {1: 100.0, 2: 4_000.0, 3: 30_000.0}
"""By a group's size: how much evidence it takes to move its figure from 0."""
SHAPE_SHRINKAGE = 300.0
SMALLEST_FIGURE = 2

GROUPS = [
    group
    for size in SHRINKAGE
    for group in itertools.combinations_with_replacement(
        range(len(ORDER)), size
    )
]
SHAPES = [
    shape
    for shape in itertools.product(range(8), range(8), range(3))
    if 0 < sum(shape) <= RACK_SIZE
]
NAMES = ["".join(ORDER[tile] for tile in group) for group in GROUPS]
NAMES += ["".join(map(str, shape)) for shape in SHAPES]
_BY_KEY = np.zeros(BASE**LARGEST_GROUP, np.int64)
_BY_KEY[[np.polyval(np.add(group, 1), BASE) for group in GROUPS]] = range(
    len(GROUPS)
)
_BY_SHAPE = np.zeros(8**3, np.int64)
_BY_SHAPE[np.dot(SHAPES, (64, 8, 1))] = range(len(GROUPS), len(NAMES))


class Fit:
    """A ridge regression of each rack's advantage on every leave in it."""

    def __init__(self, trials: Trials) -> None:
        self.scores = trials.scores
        keys, rows = np.unique(_keys(trials.racks), return_inverse=True)
        self.rows = rows.reshape(self.scores.shape)
        self.seen = np.bincount(self.rows.ravel()).astype(float)
        self.features = list(_features(keys))
        self.gram = self._gram()

    def settled(self) -> Reals:
        shrinkage = [SHRINKAGE[len(group)] for group in GROUPS]
        shrinkage += [SHAPE_SHRINKAGE] * len(SHAPES)
        inverse = np.linalg.inv(self.gram + np.diag(shrinkage))
        figures = np.zeros(len(NAMES))
        for _ in range(FITS):
            figures = inverse @ self._totals(self.advantages(figures))
        return figures

    def advantages(self, figures: Reals) -> Reals:
        """How far each rack's best move beats the others' on its board."""
        values = self.worth(figures)[self.rows] + self.scores
        best = values[:, :-1].max(axis=1).reshape(-1, RACKS_A_BOARD)
        others = (best.sum(axis=1, keepdims=True) - best) / (RACKS_A_BOARD - 1)
        return np.ravel(best - others)

    def worth(self, figures: Reals) -> Reals:
        worth = np.zeros(len(self.seen))
        for leaves, features in self.features:
            worth[leaves] = figures[features].sum(axis=0)
        return worth

    def _totals(self, advantages: Reals) -> Reals:
        each = advantages.repeat(LEAVES_A_RACK)
        by_leave = np.bincount(self.rows.ravel(), each)
        totals = np.zeros(len(NAMES))
        for leaves, features in self.features:
            for feature in features:
                np.add.at(totals, feature, by_leave[leaves])
        return totals

    def _gram(self) -> Reals:
        gram = np.zeros(len(NAMES) ** 2)
        for leaves, features in self.features:
            for one, other in itertools.product(features, repeat=2):
                np.add.at(gram, one * len(NAMES) + other, self.seen[leaves])
        return gram.reshape(len(NAMES), -1)


def _keys(racks: NDArray[np.int8]) -> Numbers:
    places = kept_places(RACK_SIZE)
    kept_later = places.sum(axis=1, keepdims=True) - places.cumsum(axis=1)
    keys: Numbers = (racks + 1) @ (places * BASE**kept_later).T
    return keys


def _features(keys: Numbers) -> Iterator[tuple[slice, Numbers]]:
    """For the leaves of each size: where they are, and their figures' rows."""
    for size in range(1, RACK_SIZE + 1):
        leaves = slice(*keys.searchsorted([BASE ** (size - 1), BASE**size]))
        digits = [keys[leaves] // BASE**n % BASE for n in range(size)][::-1]
        groups = [
            _BY_KEY[np.polyval(group, BASE)]
            for count in SHRINKAGE
            for group in itertools.combinations(digits, count)
        ]
        shapes = shape_steps(TILES)[np.subtract(digits, 1)].sum(axis=0)
        yield leaves, np.array([*groups, _BY_SHAPE[shapes]])


def named(figures: Reals) -> dict[str, int]:
    """In tenths, without the threes that hardly matter."""
    tenths = np.rint(figures * TENTHS).astype(int).tolist()
    return {
        name: figure
        for name, figure in zip(NAMES, tenths, strict=True)
        if abs(figure) >= (SMALLEST_FIGURE if len(name) > 2 else 1)
    }


def write(figures: dict[str, int]) -> None:
    path = Path(scrabble.__file__).with_name(f"{TILES.name}_leaves.json")
    path.write_text(json.dumps(figures, indent=2) + "\n", "utf-8")


def main(boards: int) -> None:
    """A short first round gives the second the boards of a better player."""
    games = SelfPlay(lexicon_of(EnglishList(), TILES), TILES, seed="leaves")
    figures: dict[str, int] = {}
    for count in (boards // 20, boards):
        trials = games.trials(count, Leaves(TILES, figures))
        figures = named(Fit(trials).settled())
        print(f"{len(trials.racks):,} racks gave {len(figures):,} figures.")
    write(figures)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else BOARDS)
