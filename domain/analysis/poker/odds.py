"""Exact odds: what each hold of a hand is worth, and what a table returns.

For any few cards, `Totals` knows what all the hands that contain them pay
together. A hold's draws are those hands, less the ones with a discard in them.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import msgspec

from domain.cards.card import NAMES, SUITS, Card, Cards
from domain.cards.poker_hands import HAND_SIZE, AnyCard
from domain.errors import BadValue, quoted
from domain.games.poker.lines import DEUCE, Shape, line_of_shape, shape_of
from domain.games.poker.notation import SWAPS, Swap
from domain.games.poker.paytables import (
    DEFAULT_PAYTABLE,
    MAX_BET,
    Paytable,
    paytable_named,
)

UNSEEN = len(NAMES) * len(SUITS) - HAND_SIZE
HOLDS = range(2**HAND_SIZE)
"""Bit `n` of a hold is set if it keeps card `n`."""
DRAWS = [math.comb(UNSEEN, HAND_SIZE - hold.bit_count()) for hold in HOLDS]
"""How many different draws each hold has."""


class Totals:
    """Cards of one shape have one total, and there are few shapes."""

    def __init__(self, table: Paytable, bet: int) -> None:
        self.table, self._bet = table, bet
        self._naturals = [
            name for name in NAMES if name != DEUCE or not table.deuces_wild
        ]
        self.by_shape: dict[tuple[Shape, int], int] = {}
        """By shape and number of cards."""
        self._total(((), False), 0)

    def of(self, cards: Cards) -> int:
        """What all the hands that contain these cards pay together."""
        return self.by_shape[shape_of(cards, self.table), len(cards)]

    def _total(self, shape: Shape, size: int) -> int:
        total = self.by_shape.get((shape, size))
        if total is None:
            total = self.by_shape[shape, size] = self._work_out(shape, size)
        return total

    def _work_out(self, shape: Shape, size: int) -> int:
        if size == HAND_SIZE:
            line = line_of_shape(shape, self.table)
            return self.table.payout(line, self._bet)
        each_way = sum(
            cards * self._total(grown, size + 1)
            for grown, cards in self._with_one_more(shape, size)
            if cards
        )
        # Each hand was reached once for every card that it adds.
        return each_way // (HAND_SIZE - size)

    def _with_one_more(
        self, shape: Shape, size: int
    ) -> list[tuple[Shape, int]]:
        """Each shape that the next card can make, and how many cards do."""
        names, suited = shape
        wilds = len(SUITS) - (size - len(names))
        grown = [(shape, wilds)] if self.table.deuces_wild else []
        for name in self._naturals:
            more = tuple(sorted((*names, name)))
            left = len(SUITS) - names.count(name)
            in_suit = int(suited and name not in names) if names else left
            grown += ((more, True), in_suit), ((more, False), left - in_suit)
        return grown


@cache
def totals_for(paytable: str, bet: int) -> Totals:
    return Totals(paytable_named(paytable), bet)


def kept(hand: Cards, hold: int) -> Cards:
    return tuple(card for n, card in enumerate(hand) if hold >> n & 1)


def without_discards(totals: Sequence[Any]) -> list[Any]:
    """From each hold's total to what its draws pay: inclusion and exclusion.

    A total is a number, or an array with a number for each of many hands.
    """
    paid = list(totals)
    for card in (1 << n for n in range(HAND_SIZE)):
        for hold in HOLDS:
            if not hold & card:
                paid[hold] = paid[hold] - paid[hold | card]
    return paid


_HOLD_OF = {
    swap: HOLDS[-1] - sum(1 << position - 1 for position in swap.positions)
    for swap in SWAPS
}


class Hold(msgspec.Struct, frozen=True):
    cards: Cards
    """The cards kept."""
    value: Fraction
    """What it pays for each coin, on average over every draw."""
    swap: Swap
    """The move that makes it."""


def poker_holds(
    hand: Iterable[AnyCard] | str, paytable: str = DEFAULT_PAYTABLE
) -> list[Hold]:
    """All 32 holds, best first, each valued for a coin at five coins."""
    return holds_at(read_hand(hand), paytable, MAX_BET)


def poker_return(paytable: str = DEFAULT_PAYTABLE) -> Fraction:
    """What perfect play gets back for each coin, at five coins."""
    return return_at(paytable, MAX_BET)


def holds_at(hand: Cards, paytable: str, bet: int) -> list[Hold]:
    """Of equal holds, the one that keeps more comes first."""
    coins = _paying_like(bet)
    totals, held = totals_for(paytable, coins), [kept(hand, h) for h in HOLDS]
    paid = without_discards([totals.of(cards) for cards in held])
    holds = (
        Hold(held[hold], Fraction(paid[hold], DRAWS[hold] * coins), swap)
        for swap, hold in _HOLD_OF.items()
    )
    return sorted(holds, key=lambda hold: hold.value, reverse=True)


def return_at(paytable: str, bet: int) -> Fraction:
    return _return_at(paytable, _paying_like(bet))


def read_hand(given: Iterable[AnyCard] | str) -> Cards:
    """Five different cards, from a list or from text such as `AS 10♥ …`."""
    parts = re.findall(r"[^\s,]+", given) if isinstance(given, str) else given
    if not isinstance(parts, Iterable):
        raise BadValue(
            "not-a-hand",
            "{it} is not a hand: give five cards.",
            it=quoted(given),
        )
    hand = tuple(Card.parse(str(part)) for part in parts)
    if len(hand) != HAND_SIZE:
        raise BadValue("hand-size", "A hand has 5 cards, not {n}.", n=len(hand))
    ((card, count),) = Counter(hand).most_common(1)
    if count > 1:
        raise BadValue(
            "repeated-card",
            "Name each card once: {it} is repeated.",
            it=card.code,
        )
    return hand


def _paying_like(bet: int) -> int:
    """Every bet below the largest pays the same for each coin."""
    return MAX_BET if bet == MAX_BET else 1


@cache
def _return_at(paytable: str, bet: int) -> Fraction:
    from domain.analysis.poker.returns import mean_best_pay  # Imports NumPy.

    return mean_best_pay(totals_for(paytable, bet)) / bet
