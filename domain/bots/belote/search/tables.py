"""The rules as lookup tables, each filled in from the real ones.

Cards are numbered as in `masks`, and contracts by their place on the ladder.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from domain.bots.belote import masks
from domain.bots.belote.masks import cards_in
from domain.cards.card import Card, Suit
from domain.cards.orders import spouse
from domain.games.belote.contracts import LADDER, LAST_TRICK, Contract
from domain.games.belote.declarations import (
    KINDS,
    Declaration,
    declarations_in,
    height,
    is_belote,
    worth,
)
from domain.games.belote.scoring import rounding

Array = NDArray[Any]

NO_TRUMPS = LADDER.index(Contract.NO_TRUMPS)
ALL_TRUMPS = LADDER.index(Contract.ALL_TRUMPS)


def integers(values: object) -> Array:
    return np.array(values, dtype=np.int64)


def key_of(contracts: Array, cards: Array) -> Array:
    """What to `take` from a table by contract and card."""
    return np.asarray(contracts << 5 | cards)


def suit_bytes(hands: Array) -> Array:
    """The masks' four suits, along a new first axis."""
    return np.stack([hands >> shift & 0xFF for shift in (0, 8, 16, 24)])


def each_card(hands: Array) -> tuple[Array, Array, Array]:
    """Every card of every mask, its mask's row, and where each row starts."""
    octets = hands.astype("<u4").view(np.uint8)
    found = np.flatnonzero(np.unpackbits(octets, bitorder="little").view(bool))
    counts = np.bitwise_count(hands).astype(np.int64)
    return found & 31, found >> 5, counts.cumsum() - counts


def _by_card(entry: Callable[[Card, Contract], int]) -> Array:
    return integers([[entry(card, c) for card in masks.CARDS] for c in LADDER])


def _scale(contract: Contract) -> int:
    return 2 if contract is Contract.NO_TRUMPS else 1


def _mate(card: Card, contract: Contract) -> int:
    mate = spouse(card)
    is_pair = mate and is_belote(card, (mate,), (), contract)
    return masks.BIT[mate] if mate and is_pair else 0


POINTS = _by_card(lambda card, c: c.points[card] * _scale(c))
STRENGTH = _by_card(lambda card, c: c.strength[card])
ROLE = _by_card(lambda card, c: masks.role_of(card.suit, c))
BEATING = _by_card(masks.beating)
ABOVE = _by_card(masks.above)
BELOTE_MATE = _by_card(_mate)
SUIT_OF = integers([masks.SUIT_MASK[card.suit] for card in masks.CARDS])
TRUMPS = integers([masks.trumps(contract) for contract in LADDER])
LAST_TRICK_POINTS = integers([LAST_TRICK * _scale(c) for c in LADDER])
BIG_ROUNDS_UP, SMALL_ROUNDS_UP = integers([rounding(c) for c in LADDER]).T
DEMANDS = integers(
    [
        masks.demands(contract, led, best, is_partners)
        for contract in LADDER
        for best in masks.CARDS
        for led in Suit
        for is_partners in (False, True)
    ]
).T.copy()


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
