"""Which line of a pay table five cards make, and what to call them."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

from domain.cards.card import NAMES, Cards, Rank
from domain.cards.poker_hands import CATEGORIES, HAND_SIZE, classify_names
from domain.games.poker.paytables import Paytable, title_of
from domain.message import Message, label

DEUCE = "2"
Shape = tuple[tuple[str, ...], bool]
"""The sorted names of the cards that are not wild, and if they are suited."""

_HIGH_PAIRS = ("J", "Q", "K", "A")
_LOW_QUADS = ("2", "3", "4")


def shape_of(cards: Cards, table: Paytable) -> Shape:
    if table.deuces_wild:
        cards = tuple([card for card in cards if card.rank is not Rank.TWO])
    suited = len({card.suit for card in cards}) == 1
    return tuple(sorted([card.short[:-1] for card in cards])), suited


def line_of(cards: Cards, table: Paytable) -> str | None:
    return line_of_shape(shape_of(cards, table), table)


def line_of_shape(shape: Shape, table: Paytable) -> str | None:
    return next(filter(_readings(*shape).__contains__, table.pays), None)


def names_of_hand(cards: Cards, table: Paytable) -> list[str]:
    """Its line, if it pays, and what it would be called at any table."""
    shape = shape_of(cards, table)
    line = line_of_shape(shape, table)
    if line and len(shape[0]) < HAND_SIZE:
        return [line]
    return [*filter(None, [line]), _best_category(*shape)]


def name_of(cards: Cards, table: Paytable) -> Message:
    """The hand's line, or what it is and why that pays nothing."""
    if line := line_of(cards, table):
        return title_of(line)
    names, suited = shape_of(cards, table)
    counts = Counter(sorted(names, key=NAMES.index, reverse=True))
    rank = Rank(counts.most_common(1)[0][0])
    hand = {
        "high-card": label("{rank:title} high", rank=rank),
        "one-pair": label("Pair of {rank:plural}", rank=rank),
        "two-pair": title_of("two-pair"),
    }[_best_category(names, suited)]
    if table.deuces_wild:
        return label("{hand}: pays from three of a kind up", hand=hand)
    if len(counts) < HAND_SIZE:
        return label("{hand}: pays from jacks up", hand=hand)
    return label("{hand}: pays from a pair of jacks up", hand=hand)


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


@cache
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
    if quads == "A":
        lines = ["four-aces", "four-aces-with-2-4"]
    elif quads in _LOW_QUADS:
        lines = ["four-2-4", "four-2-4-with-a-4"]
    else:
        return ["four-5-k"]
    return lines if kicker in (*_LOW_QUADS, "A") else lines[:1]
