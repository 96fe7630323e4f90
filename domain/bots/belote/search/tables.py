"""The rules as lookup tables, each filled in from the real ones.

Cards are numbered as in `masks`, and contracts by their place on the ladder.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from domain.bots.belote import masks
from domain.cards.card import Card, Suit
from domain.cards.orders import spouse
from domain.games.belote.contracts import LADDER, LAST_TRICK, Contract
from domain.games.belote.declarations import is_belote
from domain.games.belote.house_rules import HouseRules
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


@cache
def demands(house: HouseRules) -> Array:
    """A row a demand, by contract, best card, suit led and who is winning."""
    return integers(
        [
            masks.demands(contract, led, best, is_partners, house)
            for contract in LADDER
            for best in masks.CARDS
            for led in Suit
            for is_partners in (False, True)
        ]
    ).T.copy()
