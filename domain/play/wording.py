"""Small pieces of English that every game's sentences need."""

import re
from collections.abc import Iterable, Sequence

from domain.cards.card import RANKS, Card, Rank
from domain.play.players import YOU

Names = Sequence[str]
"""The players' names, one a seat."""

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_SPOKEN = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
_PLAY = re.compile("play ((?:10|[2-9JQKA])[SHDC])")


def faces(cards: Iterable[Card]) -> str:
    return " ".join(card.short for card in cards)


def spoken(rank: Rank) -> str:
    return _SPOKEN[rank]


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 point`, `2 points`."""
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], word: str = "and") -> str:
    """`a, b and c`."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def possessive(name: str) -> str:
    return "Your" if name == YOU else f"{name}'s"


def midway(name: str) -> str:
    """A name as it is written anywhere but at the start of a sentence."""
    return name.lower() if name == YOU else name


def together(names: Iterable[str]) -> str:
    """`You and North`, `Vera and you`: names that open a sentence."""
    return listed(midway(name) if n else name for n, name in enumerate(names))


def with_signs(move: str) -> str:
    """`play Q♥` for `play QH`. It is still read as the same move."""
    play = _PLAY.fullmatch(move)
    return f"play {Card.parse(play[1]).short}" if play else move
