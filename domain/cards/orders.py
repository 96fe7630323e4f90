"""Each deck's ranks from low to high, and sorting by them."""

from collections.abc import Iterable

from domain.cards.card import RANKS, AnyRank, Card, Cards, Rank, Suit
from domain.cards.patterns import Order


def order_of(ranks: Iterable[AnyRank]) -> tuple[Rank, ...]:
    spelt = ranks.split() if isinstance(ranks, str) else ranks
    return tuple(map(Rank, spelt))


FULL_ORDER = RANKS
BELOTE_ORDER = order_of("7 8 9 J Q K 10 A")
SIXTY_SIX_ORDER = order_of("9 J Q K 10 A")


def full_deck(order: Order) -> Cards:
    """Spades, hearts, diamonds, clubs; each from high to low."""
    return tuple(Card(rank, suit) for suit in Suit for rank in reversed(order))


def in_deck_order(cards: Iterable[Card], deck: Cards) -> Cards:
    return tuple(sorted(cards, key=deck.index))


def without(cards: Cards, card: Card) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
