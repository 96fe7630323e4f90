"""The last tricks, solved exactly: every line of play, with all cards open."""

import numpy as np

from domain.bots.belote.search.deals import PLAYS, Deals
from domain.bots.belote.search.tables import Array, each_card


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
