"""Playing deals out by each card's features, and solving their last tricks."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from domain.bots.belote.search.deals import PLAYS, Deals
from domain.bots.belote.search.features import features
from domain.bots.belote.search.tables import Array, each_card

SOLVED_PLAYS = 8
"""Every playout ends with this many cards solved exactly."""
WEIGHT_SCALE = 12
"""Stored weights are log-odds times this."""


@dataclass
class Options:
    """Each legal card of each deal, with its appeal."""

    cards: Array
    rows: Array
    starts: Array
    features: list[Array]
    appeal: Array

    @classmethod
    def of(cls, deals: Deals, learnt: Array) -> "Options":
        cards, rows, starts = each_card(deals.legal())
        numbers = features(deals, cards, rows)
        appeal = np.sum([learnt.take(number) for number in numbers], axis=0)
        return cls(cards, rows, starts, numbers, appeal)

    def favourites(self) -> Array:
        best = np.maximum.reduceat(self.appeal << 5 | self.cards, self.starts)
        return np.asarray(best & 31)

    def chances(self, temperature: float) -> Array:
        """How likely each card is. The warmer, the more alike they are."""
        odds = np.exp(self.appeal / temperature)
        return np.asarray(odds / np.bincount(self.rows, odds).take(self.rows))


@cache
def learnt_weights() -> Array:
    """A signed byte each, as scripts/learn_belote_playouts.py wrote them."""
    packed = files(__package__).joinpath("weights.bin").read_bytes()
    return np.frombuffer(packed, dtype=np.int8).astype(np.int64)


def play_out(deals: Deals, solved: int = SOLVED_PLAYS) -> Array:
    """Team 0's written margin in each deal. It uses the deals up."""
    while deals.played < PLAYS - solved:
        cards = Options.of(deals, learnt_weights()).favourites()
        deals.watch(cards)
        deals.play(cards)
    return solve(deals)


def solve(deals: Deals) -> Array:
    """Team 0's written margin after best play. It uses the deals up."""
    if deals.played >= PLAYS - 4:
        return _last_trick(deals)
    cards, rows, starts = each_card(deals.legal())
    sign = 1 - 2 * (deals.to_move & 1)
    branches = deals.take(rows)
    branches.play(cards)
    best: Array = np.maximum.reduceat(solve(branches) * sign[rows], starts)
    return np.asarray(best * sign)


def _last_trick(deals: Deals) -> Array:
    while deals.played < PLAYS:
        only = np.bitwise_count(deals.hands[deals.place] - 1)
        deals.play(only.astype(np.int64))
    return deals.margin()
