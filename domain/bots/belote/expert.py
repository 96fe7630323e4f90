"""`expert` adds a network to `hard`'s search, and plays for the match."""

import functools

import numpy as np

from domain.bots.belote import hard
from domain.bots.belote.fast import bidding, playouts
from domain.bots.belote.search import beliefs
from domain.bots.belote.search.deals import Deals, lead
from domain.bots.belote.search.playouts import play_out
from domain.bots.belote.search.tables import Array
from domain.bots.chance import POINTS_SHARE
from domain.games.belote.view import View
from domain.message import label

EFFORT = 2000
POINTS_A_DEAL = 13
"""What the leading team writes in an average deal."""
SWING_A_DEAL = 10
"""A lead of this, times the root of the deals to come, wins e to 1."""


def method_for(view: View) -> hard.Method:
    return hard.Method(
        EFFORT,
        _fit_to_auction,
        bidding.try_calls,
        _fit_to_card,
        playouts.play_out if view.bidding else _play_out_three_ways,
        functools.partial(worth_in_match, view),
        label("{does}; gains ground in {share:.0%} of sampled deals"),
    )


def _fit_to_auction(view: View, fives: Array) -> Array:
    """A seat is as likely to bid as the network does as by `medium`'s count."""
    by_count = beliefs.fit_to_auction(view, fives)
    return np.asarray(by_count + bidding.fit_to_auction(view, fives))


def _fit_to_card(deals: Deals, card: int) -> Array:
    by_features = beliefs.fit_to_card(deals, card)
    return np.asarray(by_features + playouts.fit_to_card(deals, card))


def _play_out_three_ways(deals: Deals) -> Array:
    """A search would count on the quirks of any one way of playing."""
    by_network = playouts.play_out(deals)
    solved = playouts.play_out(deals, solved_from=hard.EXACT_FROM)
    return np.asarray((by_network + solved + play_out(deals)) / 3)


def worth_in_match(view: View, written: Array, is_capot: Array | bool) -> Array:
    """In points, as they count toward team 0's winning the match."""
    before = np.array(view.scores)[:, np.newaxis]
    after = before + written
    ahead = after[0] - after[1]
    leader_wrote = np.where(ahead > 0, written[0], written[1]) > 0
    is_won = (after.max(axis=0) >= view.target) & (ahead != 0) & leader_wrote
    is_won &= np.logical_not(is_capot)
    edge = np.where(is_won, np.sign(ahead), _edge(after, view.target))
    gained = (
        (edge - _edge(before, view.target)) * 2 * _swing(before, view.target)
    )
    points = lead(written, is_capot)
    return np.asarray(POINTS_SHARE * points + (1 - POINTS_SHARE) * gained)


def _edge(scores: Array, target: int) -> Array:
    """Team 0's chance to win, less team 1's."""
    return np.asarray(
        np.tanh((scores[0] - scores[1]) / _swing(scores, target) / 2)
    )


def _swing(scores: Array, target: int) -> Array:
    to_go = np.maximum(target - scores.max(axis=0), 0)
    return np.asarray(SWING_A_DEAL * np.sqrt(to_go / POINTS_A_DEAL + 0.6))
