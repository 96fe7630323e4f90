"""Learns the network that Belote's `expert` plays deals out by.

python -m scripts.learn_belote_network [STEPS]
"""

import sys

import numpy as np

from domain.bots.belote import fast
from domain.bots.belote.fast.deal import records_of
from domain.bots.belote.fast.features import ROWS
from domain.bots.belote.fast.playouts import play_to_the_end
from domain.bots.belote.search.tables import LAST_TRICK_POINTS
from domain.bots.compiler import Array, compiled
from domain.games.belote.scoring import CAPOT
from scripts.learn_belote_playouts import bid_deals
from scripts.self_play import Course, learn, write

STEPS = 5000
RAW_SHARE = 0.3
"""Raw points count too, since they tell more lines of play apart."""
UNIT = 120
"""The raw points that make a result of 1."""


def deal(chance: np.random.Generator, count: int) -> Array:
    deals = records_of(bid_deals(count * 5 // 4, chance))[:count]
    deals["undertrumps"][::4] = 1
    return deals


@compiled
def play(table: Array, line: Array, offers: Array) -> float:
    """Team 0's margin, undoubled and unrounded."""
    deal = line[0]
    play_to_the_end(table, deal, offers)
    last = LAST_TRICK_POINTS[deal.contract] + CAPOT * (deal.takers != 0b11)
    deal.raw[deal.leader & 1] += last
    team = deal.declarer & 1
    ours, theirs = deal.raw[team], deal.raw[1 - team]
    written = ours - theirs if ours > theirs else -ours - theirs
    margin = (1 - RAW_SHARE) * written + RAW_SHARE * (ours - theirs)
    return margin * (1 - 2 * team) / UNIT


COURSE = Course(fast, ROWS.count, deal, play, (0.02, 0.004))

if __name__ == "__main__":
    write(COURSE, learn(COURSE, int(sys.argv[1]) if sys.argv[1:] else STEPS))
