"""Exact odds: what each hold of a hand is worth, and what a table returns."""

import re
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache

import msgspec

from domain.analysis.poker.counting import (
    DRAWS,
    HOLDS,
    kept,
    totals_for,
    without_discards,
)
from domain.cards.card import Card, Cards
from domain.cards.poker_hands import HAND_SIZE, AnyCard
from domain.errors import BadValue, quoted
from domain.games.poker.commands import SWAPS, Swap
from domain.games.poker.paytables import DEFAULT_PAYTABLE, MAX_BET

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
        raise BadValue(f"{quoted(given)} is not a hand: give five cards.")
    hand = tuple(Card.parse(str(part)) for part in parts)
    if len(hand) != HAND_SIZE:
        raise BadValue(f"A hand has {HAND_SIZE} cards, not {len(hand)}.")
    ((card, count),) = Counter(hand).most_common(1)
    if count > 1:
        raise BadValue(f"Name each card once: {card.code} is repeated.")
    return hand


def _paying_like(bet: int) -> int:
    """Every bet below the largest pays the same for each coin."""
    return MAX_BET if bet == MAX_BET else 1


@cache
def _return_at(paytable: str, bet: int) -> Fraction:
    totals = totals_for(paytable, bet)
    from domain.analysis.poker.returns import (
        mean_best_pay,  # NumPy is slow to import.
    )

    return mean_best_pay(totals) / bet
