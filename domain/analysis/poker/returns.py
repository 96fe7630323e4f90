"""A pay table's return: the best hold of every deal, all at once in NumPy."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from domain.analysis.poker.odds import DRAWS, Totals, without_discards
from domain.cards.card import NAMES, SUITS
from domain.cards.poker_hands import HAND_SIZE
from domain.games.poker.lines import DEUCE, Shape

Numbers = NDArray[np.int64]

_SUIT_LENGTHS = ((5,), (4, 1), (3, 2), (3, 1, 1), (2, 2, 1), (2, 1, 1, 1))
_RANKS = range(len(NAMES))
# A shape's key counts each rank in one digit of base 5, above a suited bit.
_RANK_KEYS = {name: 2 * 5**rank for rank, name in enumerate(NAMES)}
_COMMON_DRAWS = math.lcm(*DRAWS)


def mean_best_pay(totals: Totals) -> Fraction:
    """What a deal pays on average, if it is always held in the best way."""
    ranks, suits, deals = distinct_deals()
    paid = without_discards(_totals_by_hold(totals, ranks, suits))
    best = np.zeros_like(deals)
    for pay, draws in zip(paid, DRAWS, strict=True):
        np.maximum(best, pay * (_COMMON_DRAWS // draws), out=best)
    return Fraction(int(best @ deals), int(deals.sum()) * _COMMON_DRAWS)


@cache
def distinct_deals() -> tuple[Numbers, Numbers, Numbers]:
    """The hands that differ by more than the names of their suits.

    Gives their ranks and their suits, a row for each of the five cards, and
    the number of deals that each hand stands for.
    """
    parts = zip(*map(_deals_with, _SUIT_LENGTHS), strict=True)
    ranks, suits, deals = map(np.concatenate, parts)
    return ranks.T, suits.T, deals


def _deals_with(lengths: tuple[int, ...]) -> tuple[Numbers, Numbers, Numbers]:
    groups = [_alike_suits(*group) for group in Counter(lengths).items()]
    picks = np.indices([len(ranks) for ranks, _ in groups])
    chosen = [
        (ranks[pick.ravel()], swaps[pick.ravel()])
        for (ranks, swaps), pick in zip(groups, picks, strict=True)
    ]
    ranks = np.hstack([ranks for ranks, _ in chosen])
    suits = np.repeat(np.arange(len(lengths)), lengths)
    idle_swaps = np.prod([swaps for _, swaps in chosen], axis=0)
    deals = math.perm(len(SUITS), len(lengths)) // idle_swaps
    return ranks, np.broadcast_to(suits, ranks.shape), deals


def _alike_suits(length: int, count: int) -> tuple[Numbers, Numbers]:
    """Each way to fill suits of one length, and its symmetries."""
    one_suit = combinations(_RANKS, length)
    ways = list(combinations_with_replacement(one_suit, count))
    ranks = np.array(ways).reshape(len(ways), -1)
    return ranks, np.array(list(map(_idle_swaps, ways)))


def _idle_swaps(suits: Iterable[object]) -> int:
    """How many orders of these suits give the very same cards."""
    return math.prod(map(math.factorial, Counter(suits).values()))


def _totals_by_hold(
    totals: Totals, ranks: Numbers, suits: Numbers
) -> list[Numbers]:
    known = sorted((_key(*s), total) for s, total in totals.by_shape.items())
    known_keys, known_totals = np.array(known).T
    return [
        known_totals[np.searchsorted(known_keys, keys)]
        for keys in _keys_by_hold(ranks, suits, totals.table.deuces_wild)
    ]


def _key(shape: Shape, size: int) -> int:
    names, suited = shape
    wilds = (DEUCE,) * (size - len(names))
    return sum(map(_RANK_KEYS.__getitem__, names + wilds)) + suited


def _keys_by_hold(
    ranks: Numbers, suits: Numbers, deuces_wild: bool
) -> Iterable[Numbers]:
    rank_keys = np.array(list(_RANK_KEYS.values()))[ranks]
    is_wild = (ranks == NAMES.index(DEUCE)) & deuces_wild
    suit_bits = np.where(is_wild, 0, 1 << suits).astype(np.uint8)
    holds = [(np.zeros_like(rank_keys[0]), np.zeros_like(suit_bits[0]))]
    for n in range(HAND_SIZE):
        holds += [(k + rank_keys[n], bits | suit_bits[n]) for k, bits in holds]
    return (keys + (np.bitwise_count(bits) == 1) for keys, bits in holds)
