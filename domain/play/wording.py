"""Small pieces of English that every game's sentences need."""

import re
from collections.abc import Iterable, Sequence

from domain.cards.card import Card
from domain.play.players import YOU

Names = Sequence[str]
"""The players' names, one a seat."""


def faces(cards: Iterable[Card]) -> str:
    return " ".join(card.short for card in cards)


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 point`, `2 points`."""
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], word: str = "and") -> str:
    """`a, b and c`."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def possessive(name: str) -> str:
    return "Your" if name == YOU else f"{name}'s"


def with_signs(move: str) -> str:
    """`play Q♥` for `play QH`. It is still read as the same move."""
    verb, _, card = move.partition(" ")
    is_card = re.fullmatch("(10|[2-9JQKA])[SHDC]", card)
    return f"{verb} {Card.parse(card).short}" if is_card else move
