"""A word list filed by each word's letters, whatever their order.

Letters are numbered from 1. A heap of letters has a *key*: the sum of a
random number for each.
"""

import random
from typing import NamedTuple

import numpy as np

from domain.bots.compiler import Array, compiled
from domain.engine.setup import WordList
from domain.games.scrabble.layout import LINE
from domain.games.scrabble.tiles import TileSet
from domain.games.scrabble.word_tree import spellings_of

WILD = 34
"""The blank's number, past the longest alphabet."""
KINDS = WILD + 1
_chance = random.Random(0)
KEYS = np.array([0, *(_chance.getrandbits(58) for _ in range(WILD - 1)), 0])
_SIEVE_SHIFT = 26


class Anagrams(NamedTuple):
    words: Array
    keys: Array
    starts: Array
    """Where the words begin whose keys end in the same bits."""
    sieve: Array
    """A bit for each word. It is small, and turns most other keys away."""


def anagrams_of(words: WordList, tiles: TileSet) -> Anagrams:
    def spell() -> bytes:
        return spellings_of(words.all(), tiles).tobytes()

    spelt = words.cached(f"spellings-{tiles.name}", spell)
    rows = np.frombuffer(spelt, np.int8).reshape(-1, LINE)
    keys: Array = sum(KEYS[column] for column in rows.T)
    size = 1 << len(keys).bit_length()
    order = np.argsort(keys & size - 1, kind="stable")
    starts = np.searchsorted(keys[order] & size - 1, np.arange(size + 1))
    sieve = np.zeros(2 * size, np.uint8)
    places = keys >> _SIEVE_SHIFT & len(sieve) - 1
    np.bitwise_or.at(sieve, places, (1 << (keys & 7)).astype(np.uint8))
    return Anagrams(
        rows[order], keys[order], starts.astype(np.int32), sieve.view(np.int8)
    )


@compiled
def may_spell(index: Anagrams, key: int) -> bool:
    place = np.uint64(key >> _SIEVE_SHIFT & len(index.sieve) - 1)
    return bool(index.sieve[place] >> (key & 7) & 1)


@compiled
def rows_near(index: Anagrams, key: int) -> tuple[int, int]:
    """A range that holds every word with this key, among a few others."""
    bucket = key & len(index.starts) - 2
    return index.starts[bucket], index.starts[bucket + 1]
