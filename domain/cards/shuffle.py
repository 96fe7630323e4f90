"""The fixed shuffle: the same seed gives the same order, for ever."""

import hmac
import itertools
import secrets
import struct
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from typing import TypeVar

Item = TypeVar("Item")

_WORD_RANGE = 2**32
_split_into_words = struct.Struct(">8I").unpack


def fresh_seed() -> str:
    return secrets.token_hex(32)


def shuffled(items: Iterable[Item], seed: str, number: int) -> list[Item]:
    """The items in the order of the seed's shuffle `number`, top first."""
    pile = list(items)
    return [pile[place] for place in _order(len(pile), seed, number)]


@lru_cache(maxsize=4)  # A draw asks again for the order of its deal.
def _order(size: int, seed: str, number: int) -> tuple[int, ...]:
    order, words = list(range(size)), _words(seed.encode(), number)
    for last, limit in _limits(size):
        while (word := next(words)) >= limit:
            pass
        other = word % (last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order)


@cache
def _limits(size: int) -> list[tuple[int, int]]:
    """Words from a place's limit up would favour low results."""
    return [(n - 1, _WORD_RANGE - _WORD_RANGE % n) for n in range(size, 1, -1)]


def _words(key: bytes, number: int) -> Iterator[int]:
    blocks = map(partial(_block, _keyed(key), number), itertools.count())
    return itertools.chain.from_iterable(blocks)


def _block(keyed: hmac.HMAC, number: int, block: int) -> tuple[int, ...]:
    mac = keyed.copy()
    mac.update(b"shuffle-v1:%d:%d" % (number, block))
    return _split_into_words(mac.digest())


@lru_cache(maxsize=4)  # Setting the key costs more than a block does.
def _keyed(key: bytes) -> hmac.HMAC:
    return hmac.new(key, digestmod="sha256")
