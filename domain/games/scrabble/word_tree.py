"""Builds the columns of a `Lexicon`, one depth of the tree at a time."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from domain.games.scrabble.grid import SIZE

Spellings = NDArray[np.uint8]
"""A row a word: its letters, numbered from 1, and then zeros."""
_NO_TILE = 255
_WORDS_AT_ONCE = 10_000
"""Few enough to take little memory, and to let the screen be drawn between."""


def packed_tree(words: Sequence[str], letters: str) -> bytes:
    spellings = _spellings(words, letters)
    del words  # Millions of them would outweigh the tree.
    if not len(spellings):
        spellings = np.zeros((1, SIZE + 1), np.uint8)  # Only the root.
    columns = map(np.concatenate, zip(*_depths(spellings), strict=True))
    branches, endings = columns
    del columns
    fanouts = np.bitwise_count(branches)
    children = 1 + np.cumsum(fanouts, dtype=np.uint32) - fanouts
    return b"".join(part.data for part in (branches, children, endings))


def _spellings(words: Sequence[str], letters: str) -> Spellings:
    """The playable words, sorted as the tile set sorts its letters."""
    codes = [0, *map(ord, letters)]
    numbers = np.full(max(codes) + 2, _NO_TILE, np.uint8)
    numbers[codes] = range(len(codes))
    starts = range(0, len(words) + 1, _WORDS_AT_ONCE)
    rows = np.concatenate(
        [_playable(words[n : n + _WORDS_AT_ONCE], numbers) for n in starts]
    )
    rows.view(f"S{SIZE + 1}").ravel().sort(kind="stable")
    return rows


def _playable(words: Sequence[str], numbers: NDArray[np.uint8]) -> Spellings:
    """`numbers` is by code point, and its last serves all the higher ones."""
    codes = np.array(words, f"U{SIZE + 1}").view(np.uint32)
    rows = numbers.take(codes, mode="clip").reshape(-1, SIZE + 1)
    fits = (rows[:, 1] > 0) & (rows[:, SIZE] == 0)
    fits[np.flatnonzero(rows == _NO_TILE) // (SIZE + 1)] = False
    playable: Spellings = rows[fits]
    return playable


def _depths(
    words: Spellings,
) -> Iterator[tuple[NDArray[np.uint32], NDArray[np.bool_]]]:
    """The branches and endings of the nodes at each depth."""
    opens_node = np.arange(len(words)) == 0
    for depth in range(SIZE + 1):
        letters, firsts = words[:, depth], np.flatnonzero(opens_node)
        goes_on = letters > 0
        bits = goes_on.astype(np.uint32) << (letters - goes_on)
        is_word = ~goes_on[firsts] & (depth > 0)
        yield np.bitwise_or.reduceat(bits, firsts), is_word
        opens_node[1:] |= letters[1:] != letters[:-1]
        words, opens_node = words[goes_on], opens_node[goes_on]
