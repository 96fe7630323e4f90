"""Runs, carres and marriages: the patterns that games find in a hand."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from domain.cards.card import Card, Cards, Rank, Suit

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
