"""What the cards are worth, and how a hand is sorted."""

from collections.abc import Iterable

from domain.cards.card import Card, Cards, Suit
from domain.cards.decks import SixtySixDeck
from domain.cards.orders import SIXTY_SIX_ORDER

DECK = SixtySixDeck.SORTED
HAND_SIZE = SixtySixDeck.HAND_SIZE
TRICKS = len(DECK) // 2
GOAL = 66
HALFWAY = 33
LAST_TRICK = 10
MOST_GAME_POINTS = 3
FALSE_CLAIM = 2
"""The game points that it gives an opponent who has a trick."""
TWENTY, FORTY = 20, 40

RANK_POINTS = (0, 2, 3, 4, 10, 11)
"""From the nine up to the ace."""
STRENGTH = {card: SIXTY_SIX_ORDER.index(card.rank) for card in DECK}
POINTS = {card: RANK_POINTS[STRENGTH[card]] for card in DECK}
NINES = {card.suit: card for card in DECK if not STRENGTH[card]}

_BY_COLOUR = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def marriage_worth(card: Card, trump: Suit) -> int:
    return FORTY if card.suit is trump else TWENTY


def suits_from(trump: Suit) -> tuple[Suit, ...]:
    """Trumps first, and then red and black in turn."""
    start = _BY_COLOUR.index(trump)
    return _BY_COLOUR[start:] + _BY_COLOUR[:start]


def _places(trump: Suit) -> dict[Card, int]:
    cards = [c for suit in suits_from(trump) for c in DECK if c.suit is suit]
    return {card: place for place, card in enumerate(cards)}


_PLACES = {trump: _places(trump) for trump in Suit}


def in_hand_order(cards: Iterable[Card], trump: Suit) -> Cards:
    return tuple(sorted(cards, key=_PLACES[trump].__getitem__))
