"""Orders of ranks, and the runs, carres and marriages in a hand."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from domain.cards.card import RANKS, AnyRank, Card, Cards, Rank, Suit

Order = Sequence[Rank]


def stretches(ranks: Collection[Rank], order: Order) -> list[tuple[Rank, ...]]:
    """Each longest stretch of `order` that lies within `ranks`, low first."""
    groups = groupby(order, key=ranks.__contains__)
    return [tuple(group) for is_held, group in groups if is_held]


def runs(cards: Collection[Card], order: Order, least: int = 3) -> list[Cards]:
    """Each whole run in one suit, of `least` cards or more, low card first."""
    suits = [{c.rank: c for c in cards if c.suit is suit} for suit in _SUITS]
    return [
        tuple(held[rank] for rank in stretch)
        for held in suits
        for stretch in (stretches(held, order) if len(held) >= least else ())
        if len(stretch) >= least
    ]


def has_carre(cards: Iterable[Card], rank: Rank) -> bool:
    return sum(card.rank is rank for card in cards) == len(_SUITS)


def marriages(cards: Collection[Card]) -> list[Suit]:
    """The suits of which both the king and the queen are held."""
    return [suit for suit, k, q in _COUPLES if k in cards and q in cards]


def spouse(card: Card) -> Card | None:
    """The queen of a king, and the king of a queen."""
    return _SPOUSES.get(card)


_SUITS = tuple(Suit)
_COUPLES = [(s, Card(Rank.KING, s), Card(Rank.QUEEN, s)) for s in _SUITS]
_SPOUSES = {a: b for _, k, q in _COUPLES for a, b in [(k, q), (q, k)]}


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
