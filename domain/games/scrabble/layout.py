"""The board as the move finder reads it: one long row of squares.

The rows come first and then the columns, each line followed by a wall, so
that a word in either direction is a run of consecutive squares.

A *tile code* is a letter's place in its set, plus `AS_BLANK` for a blank that
stands for it. A set of letters is the bits of one 64-bit number.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from domain.games.scrabble.grid import (
    CENTRE,
    EMPTY,
    EMPTY_GRID,
    LETTER_FACTORS,
    PREMIUMS,
    SIZE,
    WORD_FACTORS,
    Grid,
)
from domain.games.scrabble.lexicon import Lexicon
from domain.games.scrabble.tiles import TileSet

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]
LetterSets = NDArray[np.uint64]

AS_BLANK = 64
ANY_LETTER = (1 << 63) - 1
LINE = SIZE + 1
FIRST_DOWN = SIZE * LINE
SQUARES = np.arange(2 * FIRST_DOWN)

_ON_BOARD = SQUARES % LINE < SIZE
CROSSING = np.where(
    _ON_BOARD,
    SQUARES % LINE * LINE
    + SQUARES % FIRST_DOWN // LINE
    + FIRST_DOWN * (SQUARES < FIRST_DOWN),
    SQUARES,
)
"""Where each square turns up again, in the other direction."""
_CENTRES = SQUARES % FIRST_DOWN == CENTRE * LINE + CENTRE
_PREMIUMS = [premium for row in PREMIUMS * 2 for premium in (*row, "")]
LETTER_FACTOR = np.array([LETTER_FACTORS.get(p, 1) for p in _PREMIUMS])
WORD_FACTOR = np.array([WORD_FACTORS.get(p, 1) for p in _PREMIUMS])


class Layout:
    """What each square holds and allows. It serves any number of racks."""

    def __init__(self, grid: Grid, lexicon: Lexicon, tiles: TileSet) -> None:
        self.grid, self.lexicon, self.tiles = grid, lexicon, tiles
        lines = (*grid, *map("".join, zip(*grid, strict=True)))
        read = [_read_line(line, lexicon, tiles) for line in lines]
        shown, letter, points, joining, beside = np.concatenate(read, axis=1)

        self.characters: Numbers = shown
        self.points: Numbers = points
        self.taken = letter > 0
        self.lying: LetterSets = letter.astype(np.uint64)
        """The letter of the tile on a square."""
        self.allowed: LetterSets = joining[CROSSING].astype(np.uint64)
        """The letters that may be laid on it, given the word across it."""
        self.crossed = self._has_cross_word()
        self.cross_points: Numbers = beside[CROSSING]
        self.anchors, self.room = self._anchors()

    def _has_cross_word(self) -> Flags:
        touched = np.zeros_like(self.taken)
        touched[1:] = self.taken[:-1]
        touched[:-1] |= self.taken[1:]
        crossed: Flags = touched[CROSSING] & ~self.taken & _ON_BOARD
        return crossed

    def _anchors(self) -> tuple[Numbers, Numbers]:
        """Where a word may first touch, and how many tiles may go before."""
        opening = self.grid == EMPTY_GRID
        touches = _CENTRES if opening else self.taken | self.crossed
        stops = np.flatnonzero(touches | ~_ON_BOARD)
        before = np.concatenate(([-1], stops[:-1]))
        room = stops - before - 1 - self.taken[before]
        usable = touches[stops] & (room >= 0)
        return stops[usable], room[usable]


@functools.lru_cache(maxsize=2048)
def _read_line(line: str, lexicon: Lexicon, tiles: TileSet) -> Numbers:
    """Five figures for each square. A move leaves most lines as they were.

    For a tile: its character, its letter's bit and its points. For an empty
    square: the letters that fit the line there, and the points they join.
    """
    figures = [
        (0, 0, 0, *_gap(line, at, lexicon, tiles))
        if tile == EMPTY
        else (ord(tile), _bit(tile, tiles), tiles.value(tile), 0, 0)
        for at, tile in enumerate(line)
    ]
    return np.array([*figures, (0, 0, 0, 0, 0)], np.int64).T


def _bit(tile: str, tiles: TileSet) -> int:
    return 1 << tiles.letters.index(tile.upper())


def _gap(
    line: str, at: int, lexicon: Lexicon, tiles: TileSet
) -> tuple[int, int]:
    before = line[:at].rpartition(EMPTY)[2]
    after = line[at + 1 :].partition(EMPTY)[0]
    if not before and not after:
        return ANY_LETTER, 0
    return lexicon.between(before, after), sum(map(tiles.value, before + after))
