"""A hand in the order in which a player would hold it."""

from functools import cache
from itertools import pairwise, permutations

from domain.cards.card import Card, Cards, Suit
from domain.games.belote.contracts import DECK, RUN_ORDER, Contract

_RED = (Suit.HEARTS, Suit.DIAMONDS)
_SUITS = tuple(Suit)
_IN_RUNS = {card: RUN_ORDER.index(card.rank) for card in DECK}


def arranged(hand: Cards, contract: Contract | None) -> Cards:
    """Trumps first, colours alternating, each suit from high to low.

    Without a contract, suits go from the ace down, so that runs stand out.
    """
    held = {card.suit for card in hand}
    suits = tuple([suit for suit in _SUITS if suit in held])
    return tuple(sorted(hand, key=_places(suits, contract).__getitem__))


@cache
def _places(
    suits: tuple[Suit, ...], contract: Contract | None
) -> dict[Card, tuple[int, int]]:
    trump = contract.trump if contract else None
    strength = contract.strength if contract else _IN_RUNS
    order = min(permutations(suits), key=lambda row: _untidiness(row, trump))
    return {
        card: (order.index(card.suit), -strength[card])
        for card in DECK
        if card.suit in order
    }


def _untidiness(suits: tuple[Suit, ...], trump: Suit | None) -> tuple[int, int]:
    clashes = sum((a in _RED) == (b in _RED) for a, b in pairwise(suits))
    return trump in suits[1:], clashes
