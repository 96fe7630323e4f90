"""The six contracts, and how each ranks, values and sorts the cards."""

from enum import Enum
from functools import cache
from itertools import pairwise, permutations

from domain.cards.card import Card, Cards, Suit
from domain.cards.decks import BeloteDeck
from domain.cards.orders import BELOTE_ORDER, order_of
from domain.message import Message, label, verbatim

DECK = BeloteDeck.SORTED
TRICKS = BeloteDeck.HAND_SIZE
LAST_TRICK = 10

PLAIN_ORDER = BELOTE_ORDER
TRUMP_ORDER = order_of("7 8 Q K 10 A 9 J")
RUN_ORDER = order_of("7 8 9 10 J Q K A")
PLAIN_POINTS = (0, 0, 0, 2, 3, 4, 10, 11)
TRUMP_POINTS = (0, 0, 3, 4, 10, 11, 14, 20)


class Contract(Enum):
    """From the lowest bid to the highest."""

    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"
    NO_TRUMPS = "no-trumps"
    ALL_TRUMPS = "all-trumps"

    # Enum's own hash is written in Python, and the game hashes a great deal.
    __hash__ = object.__hash__

    def __init__(self, name: str) -> None:
        self.in_trump_order: tuple[Suit, ...] = tuple(
            suit for suit in Suit if name in (suit.value, "all-trumps")
        )
        self.trump: Suit | None = next(
            (suit for suit in Suit if name == suit.value), None
        )
        """The one suit that beats the others, if there is one."""
        self.strength: dict[Card, int] = {c: self._place(c) for c in DECK}
        self.points: dict[Card, int] = {c: self._worth(c) for c in DECK}

    def __str__(self) -> str:
        return self.value

    def points_in(self, cards: Cards) -> int:
        return sum(map(self.points.__getitem__, cards))

    def _place(self, card: Card) -> int:
        is_trump = card.suit in self.in_trump_order
        return (TRUMP_ORDER if is_trump else PLAIN_ORDER).index(card.rank)

    def _worth(self, card: Card) -> int:
        is_trump = card.suit in self.in_trump_order
        return (TRUMP_POINTS if is_trump else PLAIN_POINTS)[self._place(card)]


LADDER = tuple(Contract)


DOUBLED, REDOUBLED = 2, 4
_NAMES = {
    Contract.NO_TRUMPS: label("no-trumps"),
    Contract.ALL_TRUMPS: label("all-trumps"),
}
_STAKES = {DOUBLED: label("{it} doubled"), REDOUBLED: label("{it} redoubled")}
_RED = (Suit.HEARTS, Suit.DIAMONDS)
_SUITS = tuple(Suit)
_IN_RUNS = {card: RUN_ORDER.index(card.rank) for card in DECK}


def contract_name(contract: Contract, multiplier: int = 1) -> Message:
    """`hearts`, `hearts doubled`."""
    it = _NAMES.get(contract) or verbatim(contract.trump)
    return _STAKES[multiplier].using(it=it) if multiplier in _STAKES else it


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
