"""Builds the columns of a `Lexicon`, one depth of the tree at a time."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from domain.games.scrabble.grid import SIZE
from domain.games.scrabble.lexicon import branch_bytes
from domain.games.scrabble.spelling import speller
from domain.games.scrabble.tiles import TileSet

Spellings = NDArray[np.uint8]
"""A row a word: its letters, numbered from 1, and then zeros."""
_NO_TILE = 255
_WORDS_AT_ONCE = 10_000
"""Few enough to take little memory, and to let the screen be drawn between."""


def packed_tree(words: Sequence[str], tiles: TileSet) -> bytes:
    spellings = spellings_of(words, tiles)
    del words  # Millions of them would outweigh the tree.
    if not len(spellings):
        spellings = np.zeros((1, SIZE + 1), np.uint8)  # Only the root.
    depths = _depths(spellings, f"u{branch_bytes(tiles.letters)}")
    columns = map(np.concatenate, zip(*depths, strict=True))
    branches, endings = columns
    del columns
    fanouts = np.bitwise_count(branches)
    children = 1 + np.cumsum(fanouts, dtype=np.uint32) - fanouts
    return b"".join(part.data for part in (branches, children, endings))


def spellings_of(words: Sequence[str], tiles: TileSet) -> Spellings:
    """The playable words, sorted as the tile set sorts its letters."""
    codes = [0, *map(ord, tiles.letters)]
    numbers = np.full(max(codes) + 2, _NO_TILE, np.uint8)
    numbers[codes] = range(len(codes))
    starts = range(0, len(words) + 1, _WORDS_AT_ONCE)
    parts = (_spelt(words[n : n + _WORDS_AT_ONCE], tiles) for n in starts)
    rows = np.concatenate([_playable(part, numbers) for part in parts])
    rows.view(f"S{SIZE + 1}").ravel().sort(kind="stable")
    return rows


def _spelt(words: Sequence[str], tiles: TileSet) -> list[str]:
    return speller(tiles)("\n".join(words)).split("\n")


def _playable(words: Sequence[str], numbers: NDArray[np.uint8]) -> Spellings:
    """`numbers` is by code point, and its last serves all the higher ones."""
    codes = np.array(words, f"U{SIZE + 1}").view(np.uint32)
    rows = numbers.take(codes, mode="clip").reshape(-1, SIZE + 1)
    fits = (rows[:, 1] > 0) & (rows[:, SIZE] == 0)
    fits[np.flatnonzero(rows == _NO_TILE) // (SIZE + 1)] = False
    playable: Spellings = rows[fits]
    return playable


def _depths(
    words: Spellings, branch_type: str
) -> Iterator[tuple[NDArray[np.uint64], NDArray[np.bool_]]]:
    """The branches and endings of the nodes at each depth."""
    opens_node = np.arange(len(words)) == 0
    for depth in range(SIZE + 1):
        letters, firsts = words[:, depth], np.flatnonzero(opens_node)
        goes_on = letters > 0
        bits = goes_on.astype(branch_type) << (letters - goes_on)
        is_word = ~goes_on[firsts] & (depth > 0)
        yield np.bitwise_or.reduceat(bits, firsts), is_word
        opens_node[1:] |= letters[1:] != letters[:-1]
        words, opens_node = words[goes_on], opens_node[goes_on]
