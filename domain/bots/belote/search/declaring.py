"""Runs and carres, for many hands at once."""

from collections.abc import Iterable

import numpy as np

from domain.bots.belote.masks import cards_in
from domain.bots.belote.search.tables import Array, integers, suit_bytes
from domain.games.belote.declarations import (
    KINDS,
    Declaration,
    declarations_in,
    height,
    worth,
)

_IN_EVERY_SUIT = 0x01010101


def signature(declared: Iterable[Declaration]) -> int:
    """How many there are of each kind, as one number."""
    return sum(4 ** KINDS.index(own.kind) for own in declared)


def signatures(hands: Array) -> Array:
    runs, carres = _split(hands)
    found: Array = _RUNS[0].take(runs).sum(axis=0) + _CARRES[0].take(carres)
    return found


def points_held(hands: Array) -> Array:
    """Before any contest."""
    runs, carres = _split(hands)
    held: Array = _RUNS[1].take(runs).sum(axis=0) + _CARRES[1].take(carres)
    return held


def points_scored(hands: Array) -> Array:
    """For each team, from the four seats' hands."""
    runs, carres = _split(hands)
    points, heights = _RUNS[1].take(runs), _RUNS[2].take(runs)
    for_runs = _contest(points.sum(axis=0), heights.max(axis=0))
    return for_runs + _contest(_CARRES[1].take(carres), _CARRES[2].take(carres))


def _split(hands: Array) -> tuple[Array, Array]:
    """The suits without their carres, and the ranks of the carres."""
    suits = suit_bytes(hands)
    carres = np.bitwise_and.reduce(suits) & _SCORING_RANKS
    return suits ^ carres, carres


def _contest(points: Array, heights: Array) -> Array:
    best = np.maximum(heights[:2], heights[2:])
    return np.where(best > best[::-1], points[:2] + points[2:], 0)


def _summary(declared: list[Declaration]) -> tuple[int, int, int]:
    highest = max(map(height, declared), default=0)
    return signature(declared), sum(map(worth, declared)), highest


def _table(spread: int) -> Array:
    """By byte: the signature, the points and the best declaration's height."""
    hands = (cards_in(byte * spread) for byte in range(256))
    found = (declarations_in(hand, 0) for hand in hands)
    return integers([_summary(declared) for declared in found]).T.copy()


_RUNS = _table(1)
_CARRES = _table(_IN_EVERY_SUIT)
_SCORING_RANKS = sum(1 << rank for rank in range(8) if _CARRES[1, 1 << rank])
