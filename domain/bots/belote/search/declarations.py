"""The compact form of runs and carres, and of their contests.

A hand's runs are looked up suit by suit, and its carres by their ranks.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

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
from domain.games.belote.house_rules import USUAL, HouseRules

_ONE_SUIT, _EVERY_SUIT = 1, 0x01010101
_MOST = 2
"""The runs in one suit of a hand, or the carres in the whole of it."""
_POINT_BITS = 8


class _Lookup(NamedTuple):
    """By a byte of ranks."""

    signatures: Array
    points: Array
    entries: Array
    """A row a declaration, or 0: its height, and its points in the low bits."""


def signature(declared: Iterable[Declaration]) -> int:
    """How many there are of each kind, as one number."""
    return sum(4 ** KINDS.index(own.kind) for own in declared)


def signatures(hands: Array, house: HouseRules) -> Array:
    (suits, ranks), (runs, carres) = _split(hands), _lookups(house)
    of_runs: Array = runs.signatures.take(suits).sum(axis=0)
    return of_runs + carres.signatures.take(ranks)


def points_held(hands: Array) -> Array:
    """Before any contest. No house rule bears on a bidder's five cards."""
    (suits, ranks), (runs, carres) = _split(hands), _lookups(USUAL)
    of_runs: Array = runs.points.take(suits).sum(axis=0)
    return of_runs + carres.points.take(ranks)


def points_scored(hands: Array, house: HouseRules) -> Array:
    """For each team, from the four seats' hands, if it takes a trick."""
    tables = zip(_lookups(house), _split(hands), strict=True)
    runs, carres = (_by_team(lookup, held) for lookup, held in tables)
    if house.tied_runs == "next":
        runs = _without_ties(runs)
    by_runs, by_carres = (
        it.max(axis=0) >> _POINT_BITS for it in (runs, carres)
    )
    if house.carres == "beat-runs":
        by_runs = np.where(by_carres.any(axis=0), by_carres, by_runs)
    return _won(runs, by_runs) + _won(carres, by_carres)


def _split(hands: Array) -> tuple[Array, Array]:
    """The suits without their carres, and the ranks of the carres."""
    suits = suit_bytes(hands)
    carres = np.bitwise_and.reduce(suits) & _SCORING_RANKS
    return suits ^ carres, carres


def _by_team(lookup: _Lookup, held: Array) -> Array:
    """By entry, team and deal."""
    return lookup.entries.take(held, axis=1).reshape(-1, 2, held.shape[-1])


def _without_ties(runs: Array) -> Array:
    falling = np.sort(runs, axis=0)[::-1]
    is_struck = np.logical_and.accumulate(falling[:, :1] == falling[:, 1:])
    return np.where(is_struck, 0, falling)


def _won(entries: Array, heights: Array) -> Array:
    points = (entries & (1 << _POINT_BITS) - 1).sum(axis=0)
    return np.where(heights > heights[::-1], points, 0)


@cache
def _lookups(house: HouseRules) -> tuple[_Lookup, _Lookup]:
    return _lookup(_ONE_SUIT, house), _lookup(_EVERY_SUIT, house)


def _lookup(spread: int, house: HouseRules) -> _Lookup:
    hands = (cards_in(byte * spread) for byte in range(256))
    found = [declarations_in(hand, 0, house) for hand in hands]
    entries = [_entries(declared, house) for declared in found]
    return _Lookup(
        integers(list(map(signature, found))),
        integers([sum(map(worth, declared)) for declared in found]),
        np.array(entries, dtype=np.int16).T.copy(),
    )


def _entries(declared: list[Declaration], house: HouseRules) -> list[int]:
    packed = [height(it, house) << _POINT_BITS | worth(it) for it in declared]
    return [*packed, *[0] * _MOST][:_MOST]


_SCORING_RANKS = sum(
    1 << rank for rank in range(8) if _lookups(USUAL)[1].points[1 << rank]
)
