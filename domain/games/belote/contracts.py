"""The six contracts, and how each ranks and values the cards."""

from enum import Enum

from domain.cards.card import Card, Cards, Suit
from domain.cards.decks import BeloteDeck
from domain.cards.orders import BELOTE_ORDER, order_of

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
