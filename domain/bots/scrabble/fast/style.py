"""A table's tiles, premiums and leave values, as one record."""

import itertools

import numpy as np

from domain.bots.compiler import Record, new, struct
from domain.bots.scrabble.equity import CROSSWORD_SHARE
from domain.bots.scrabble.fast.anagrams import KEYS, KINDS, WILD
from domain.bots.scrabble.leaves import SHAPES, leaves_for
from domain.games.scrabble.layout import LETTER_FACTOR, SQUARES, WORD_FACTOR
from domain.games.scrabble.tiles import (
    BINGO_BONUS,
    BLANK,
    BLANKS_IN_A_SET,
    TileSet,
)

_MOST_GUISES = KINDS * (KINDS + 1) // 2
STYLE = struct(
    has_premiums="?",
    bingo="i8",
    leave_share="i8",
    values=("i8", KINDS),
    letter_factor=("i1", len(SQUARES)),
    word_factor=("i1", len(SQUARES)),
    # What no blank, one and two may stand for: a guise is two letters or 0s.
    first_guise=("i8", BLANKS_IN_A_SET + 2),
    guises=("i1", (_MOST_GUISES, BLANKS_IN_A_SET)),
    guise_keys=("i8", _MOST_GUISES),
    groups=("i2", (KINDS,) * 3),
    shapes=("i2", SHAPES),
    shape_steps=("i8", KINDS),
)


def numbers_of(rack: str, tiles: TileSet) -> list[int]:
    return [WILD if t == BLANK else tiles.letters.index(t) + 1 for t in rack]


def style_of(tiles: TileSet, has_premiums: bool) -> Record:
    style, order = new(STYLE), tiles.letters + BLANK
    style.has_premiums, style.bingo = has_premiums, BINGO_BONUS * has_premiums
    style.leave_share = 1 if has_premiums else CROSSWORD_SHARE
    style.letter_factor = LETTER_FACTOR if has_premiums else 1
    style.word_factor = WORD_FACTOR if has_premiums else 1
    numbers, leaves = numbers_of(order, tiles), leaves_for(tiles)
    style.values[numbers] = [tiles.value(tile) for tile in order]
    style.groups[np.ix_(*[[*numbers, 0]] * 3)] = leaves.groups
    style.shapes = leaves.shapes[:SHAPES]
    style.shape_steps[numbers] = leaves.steps
    _add_guises(style, numbers[:-1])
    return style


def _add_guises(style: Record, letters: list[int]) -> None:
    pairs = itertools.combinations_with_replacement(letters, 2)
    guises = [(0, 0), *((letter, 0) for letter in letters), *pairs]
    style.first_guise = 0, 1, 1 + len(letters), len(guises)
    style.guises[: len(guises)] = guises
    style.guise_keys = KEYS[style.guises].sum(axis=1)
