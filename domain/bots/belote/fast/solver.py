"""Solving a deal's last tricks with open cards, by alpha-beta search."""

from typing import Any

import numpy as np

from domain.bots.belote.fast.deal import last_bonus, legal, mover_of, play
from domain.bots.belote.search import tables
from domain.bots.compiler import Array, Record, compiled, lowest_bit, recursive

LINE = 32
"""The deals that a search needs room for."""
_BEATING, _POINTS = tables.BEATING, tables.POINTS
_RAW_BITS = 11
_RAW = (1 << _RAW_BITS) - 1


@compiled
def solve(line: Array) -> None:
    """Leaves `line[0]` with the points, takers and last taker of best play."""
    most: Any = np.int64(1 << 40)  # A literal would compile it twice.
    deal, end = line[0], _search(line, most * 0, -most, most)
    deal.takers, deal.leader = end & 3, end >> 2 & 1
    deal.raw[0], deal.raw[1] = end >> 3 & _RAW, end >> 3 + _RAW_BITS & _RAW


@compiled
def _end_of(deal: Record) -> int:
    """Team 0's lead, and below it all that `solve` gives back."""
    team = deal.leader & 1
    lead = deal.raw[0] - deal.raw[1] + last_bonus(deal) * (1 - 2 * team)
    points = (lead << _RAW_BITS | deal.raw[1]) << _RAW_BITS | deal.raw[0]
    return int(points << 3 | team << 2 | deal.takers)


@recursive
def _search(line: Array, depth: int, low: int, high: int) -> int:
    deal = line[depth]
    cards = legal(deal)
    while not cards & cards - 1:
        if not cards:
            return _end_of(deal)
        play(deal, lowest_bit(cards))
        cards = legal(deal)
    is_theirs = mover_of(deal) & 1
    while cards and low < high:
        card = _likeliest(deal, cards)
        line[depth + 1], cards = deal, cards ^ 1 << card
        play(line[depth + 1], card)
        end = _search(line, depth + 1, low, high)
        low, high = (
            (low, min(high, end)) if is_theirs else (max(low, end), high)
        )
    return high if is_theirs else low


@compiled
def _likeliest(deal: Record, cards: int) -> int:
    """Trying the best card first cuts the search short."""
    if deal.played & 3:
        return lowest_bit(cards & _BEATING[deal.contract, deal.best] or cards)
    best = lowest_bit(cards)
    while cards:
        card, cards = lowest_bit(cards), cards & cards - 1
        if _POINTS[deal.contract, card] > _POINTS[deal.contract, best]:
            best = card
    return best
