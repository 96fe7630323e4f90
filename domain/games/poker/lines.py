"""Which line of a pay table five cards make, and what to call them."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

from domain.cards.card import NAMES, Cards, Rank
from domain.cards.poker_hands import (
    CATEGORIES,
    HAND_SIZE,
    classify_names,
    to_name,
)
from domain.games.poker.paytables import Paytable, title_of
from domain.play.wording import spoken

DEUCE = "2"
Shape = tuple[tuple[str, ...], bool]
"""The sorted names of the cards that are not wild, and if they are suited."""

_HIGH_PAIRS = ("J", "Q", "K", "A")
_LOW_QUADS = ("2", "3", "4")


def shape_of(cards: Cards, table: Paytable) -> Shape:
    wild = DEUCE if table.deuces_wild else None
    naturals = [card for card in cards if to_name(card) != wild]
    suited = len({card.suit for card in naturals}) == 1
    return tuple(sorted(map(to_name, naturals))), suited


def line_of(cards: Cards, table: Paytable) -> str | None:
    return line_of_shape(shape_of(cards, table), table)


def line_of_shape(shape: Shape, table: Paytable) -> str | None:
    made = _readings(*shape)
    return next((line for line in table.pays if line in made), None)


def name_of(cards: Cards, table: Paytable) -> str:
    """The hand's line, or what it is and why that pays nothing."""
    if line := line_of(cards, table):
        return title_of(line)
    names, suited = shape_of(cards, table)
    counts = Counter(sorted(names, key=NAMES.index, reverse=True))
    word = spoken(Rank(counts.most_common(1)[0][0]))
    name = {
        "high-card": f"{word.title()} high",
        "one-pair": f"Pair of {word}{'es' if word == 'six' else 's'}",
        "two-pair": "Two pair",
    }[_best_category(names, suited)]
    jacks = "jacks" if len(counts) < HAND_SIZE else "a pair of jacks"
    least = "three of a kind" if table.deuces_wild else jacks
    return f"{name}: pays from {least} up"


@cache
def _readings(names: tuple[str, ...], suited: bool) -> frozenset[str]:
    """Every line, of any table, that the cards can be read as."""
    if len(names) == 1:
        return frozenset({"four-deuces"})
    category = _best_category(names, suited)
    if len(names) < HAND_SIZE:
        if len(set(names)) == 1:
            return frozenset({"five-of-a-kind"})
        return frozenset({category.replace("royal", "wild-royal")})
    return frozenset({category, *_refinements(category, names)})


def _best_category(names: tuple[str, ...], suited: bool) -> str:
    stand_ins = combinations_with_replacement(NAMES, HAND_SIZE - len(names))
    readings = {
        classify_names(tuple(sorted(names + extra)), suited)
        for extra in stand_ins
    }
    return max(readings, key=CATEGORIES.index)


def _refinements(category: str, names: tuple[str, ...]) -> list[str]:
    most, kicker = (name for name, _ in Counter(names).most_common(2))
    if category == "royal-flush":
        return ["natural-royal-flush"]
    if category == "one-pair" and most in _HIGH_PAIRS:
        return ["jacks-or-better"]
    return _bonus_lines(most, kicker) if category == "four-of-a-kind" else []


def _bonus_lines(quads: str, kicker: str) -> list[str]:
    lucky = kicker in (*_LOW_QUADS, "A")
    if quads == "A":
        return ["four-aces", *["four-aces-with-2-4"] * lucky]
    if quads in _LOW_QUADS:
        return ["four-2-4", *["four-2-4-with-a-4"] * lucky]
    return ["four-5-k"]
