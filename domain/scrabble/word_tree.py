"""Builds the columns of a `Lexicon`, one depth of the tree at a time."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from domain.scrabble.grid import SIZE

Spellings = NDArray[np.uint8]
"""A row a word: its letters, numbered from 1, and then zeros."""


def packed_tree(words: Iterable[str], letters: str) -> bytes:
    spellings = _spellings(words, letters)
    if not len(spellings):
        spellings = np.zeros((1, SIZE + 1), np.uint8)  # Only the root.
    depths = zip(*_depths(spellings), strict=True)
    branches, endings = map(np.concatenate, depths)
    fanouts = np.bitwise_count(branches)
    children = 1 + np.cumsum(fanouts, dtype=np.uint32) - fanouts
    return b"".join(part.tobytes() for part in (branches, children, endings))


def _spellings(words: Iterable[str], letters: str) -> Spellings:
    """The playable words, sorted as the tile set sorts its letters."""
    playable = re.compile(f"[{letters}]{{2,{SIZE}}}").fullmatch
    numbers = {ord(letter): n for n, letter in enumerate(letters, 1)}
    spelt = (word.translate(numbers) for word in filter(playable, words))
    rows = np.fromiter(spelt, f"S{SIZE + 1}")
    rows.sort(kind="stable")
    return rows.view(np.uint8).reshape(-1, SIZE + 1)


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
