"""Tries many random racks on boards from the bot's games against itself."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from domain.bots.scrabble.leaves import TENTHS, Leaves
from domain.games.scrabble.finder import Plays
from domain.games.scrabble.grid import EMPTY_GRID, with_placement
from domain.games.scrabble.layout import Layout
from domain.games.scrabble.lexicon import Lexicon
from domain.games.scrabble.tiles import BLANK, RACK_SIZE, TileSet

RACKS_A_BOARD = 24
LEAVES_A_RACK = 1 << RACK_SIZE


class Trials(NamedTuple):
    """A row a rack. Each `RACKS_A_BOARD` rows share a board."""

    racks: NDArray[np.int8]
    """Sorted tiles, by their places in the set."""
    scores: NDArray[np.int16]
    """The best score that keeps each leave; 0, an exchange, if none does."""


class SelfPlay:
    def __init__(self, lexicon: Lexicon, tiles: TileSet, seed: str) -> None:
        self.lexicon, self.tiles = lexicon, tiles
        self.chance = random.Random(seed)

    def trials(self, boards: int, leaves: Leaves) -> Trials:
        layouts = self._boards(leaves)
        rows = [
            self._trial(layout)
            for _, layout in zip(range(boards), layouts, strict=False)
            for _ in range(RACKS_A_BOARD)
        ]
        return Trials(*map(np.array, zip(*rows, strict=True)))

    def _trial(
        self, layout: Layout
    ) -> tuple[NDArray[np.int8], NDArray[np.int16]]:
        """The rack comes from a full bag, so it tells nothing of the board."""
        rack = self.tiles.sort(self.chance.sample(self.tiles.bag(), RACK_SIZE))
        plays, best = Plays(layout, rack), np.zeros(LEAVES_A_RACK, np.int64)
        np.maximum.at(best, plays.kept, plays.scores)
        places = [(self.tiles.letters + BLANK).index(tile) for tile in rack]
        return np.array(places, np.int8), best.astype(np.int16)

    def _boards(self, leaves: Leaves) -> Iterator[Layout]:
        while True:
            yield from self._game(leaves)

    def _game(self, leaves: Leaves) -> Iterator[Layout]:
        """The boards after each play, while the bag has a rack to give."""
        bag = self.chance.sample(self.tiles.bag(), len(self.tiles.bag()))
        layout = Layout(EMPTY_GRID, self.lexicon, self.tiles)
        kept, waiting = "", ""
        while len(bag) >= RACK_SIZE:
            drawn = [bag.pop() for _ in range(RACK_SIZE - len(kept))]
            plays = Plays(layout, self.tiles.sort([*kept, *drawn]))
            if not len(plays):
                return
            values = plays.scores * TENTHS + leaves.of(plays.rack)[plays.kept]
            row = int(values.argmax())
            grid = with_placement(layout.grid, plays.placement(row))
            layout = Layout(grid, self.lexicon, self.tiles)
            kept, waiting = waiting, plays.leave(row)
            yield layout
