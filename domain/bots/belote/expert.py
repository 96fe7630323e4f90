"""`expert` is `hard`'s search with a network in the playouts, for the match."""

import functools

import numpy as np

from domain.bots.belote import hard
from domain.bots.belote.fast import playouts
from domain.bots.belote.search.deals import Deals, lead
from domain.bots.belote.search.playouts import solve
from domain.bots.belote.search.tables import Array
from domain.bots.chance import POINTS_SHARE
from domain.games.belote.view import View
from domain.message import label

EFFORT, ENDING_EFFORT = 3000, 800
POINTS_A_DEAL = 13
"""What the leading team writes in an average deal."""
SWING_A_DEAL = 10
"""A lead of this, times the root of the deals to come, wins e to 1."""


def method_for(view: View) -> hard.Method:
    is_ending = 4 * len(view.tricks) >= hard.EXACT_FROM
    return hard.Method(
        ENDING_EFFORT if is_ending else EFFORT,
        playouts.fit_to_card,
        playouts.play_out,
        _solved_and_played,
        functools.partial(worth_in_match, view),
        label("{does}; gains ground in {share:.0%} of sampled deals"),
    )


def _solved_and_played(deals: Deals) -> Array:
    """Open cards credit everybody with too much, and playouts too little."""
    played = playouts.play_out(deals.take(np.arange(len(deals))))
    return np.asarray((played + solve(deals)) / 2)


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
