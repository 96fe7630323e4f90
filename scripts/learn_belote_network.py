"""Learns the network that Belote's `expert` bids and plays deals out by.

python -m scripts.learn_belote_network [STEPS]
"""

import sys

import numpy as np

from domain.bots.belote import fast
from domain.bots.belote.fast import deal as rules
from domain.bots.belote.fast.call_features import ROWS, describe_calls
from domain.bots.belote.fast.playouts import next_card
from domain.bots.belote.search.auctions import NO_BID
from domain.bots.belote.search.declarations import points_scored
from domain.bots.belote.search.tables import NO_TRUMPS
from domain.bots.compiler import Array, Record, compiled
from domain.games.belote.house_rules import USUAL
from scripts.learn_belote_playouts import bid_deals, fresh_hands
from scripts.self_play import Course, learn, write

STEPS = 14_000
RAW_SHARE = 0.15
"""Raw points count too, since they tell more lines of play apart."""
UNIT = 120
"""The raw points that make a result of 1."""
CALL_WEIGHT = 0.5
"""Calls differ more in their results than cards do."""


def deal(chance: np.random.Generator, count: int) -> Array:
    """Half are bid by `medium`, so that its play suits other bidders too."""
    fives, hands = fresh_hands(count, chance)
    deals = rules.auctions_of(fives, opener=0)
    deals["hands"], deals["raw"] = hands.T, points_scored(hands, USUAL).T
    deals[::2] = rules.records_of(bid_deals(count, chance))[: count // 2]
    deals["undertrumps"] = chance.random(count) < 1 / 4
    return deals


@compiled
def next_choice(deal: Record, offer: Record) -> float:
    if rules.is_bidding(deal):
        describe_calls(deal, offer)
        return CALL_WEIGHT * (1 - 2 * (rules.bidder_of(deal) & 1))
    if deal.contract == NO_TRUMPS and not deal.played:
        deal.raw[0] = deal.raw[1] = 0
    if deal.contract == NO_BID or not next_card(deal, offer):
        return 0
    return 1 - 2 * (rules.mover_of(deal) & 1)


@compiled
def make(deal: Record, move: int) -> None:
    if rules.is_bidding(deal):
        rules.make_call(deal, move)
    else:
        rules.play(deal, move)


@compiled
def result(line: Array) -> float:
    """Team 0's margin, unrounded."""
    deal = line[0]
    if deal.contract == NO_BID:
        return 0
    deal.raw[deal.leader & 1] += rules.last_bonus(deal)
    team = deal.declarer & 1
    ours, theirs = deal.raw[team], deal.raw[1 - team]
    written = np.sign(ours - theirs) * (ours + theirs) * deal.multiplier
    if ours > theirs and deal.multiplier == 1:
        written = ours - theirs
    margin = (1 - RAW_SHARE) * written + RAW_SHARE * (ours - theirs)
    return margin * (1 - 2 * team) / UNIT


COURSE = Course(
    fast, ROWS.count, deal, next_choice, make, result, (0.07, 0.025)
)

if __name__ == "__main__":
    write(COURSE, learn(COURSE, int(sys.argv[1]) if sys.argv[1:] else STEPS))
