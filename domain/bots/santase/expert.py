"""`expert` adds a network to `hard`'s search, and plays for the match."""

import functools

import numpy as np

from domain.bots.compiler import Array, new
from domain.bots.network import OFFER, learnt_table
from domain.bots.santase import fast, hard, playout
from domain.bots.santase.bits import Ints
from domain.bots.santase.compact import Deals
from domain.bots.santase.fast.deal import CLOSE, DEAL, records_of
from domain.bots.santase.fast.playouts import LINE, play_all_out, weigh_move
from domain.bots.santase.memory import Moment
from domain.bots.santase.sampling import Odds, as_medium_would, stock_to_close
from domain.games.santase.values import MOST_GAME_POINTS
from domain.games.santase.view import View

SAMPLES = 4000
MEDIUMS_TURN = 4
"""`medium` plays out one deal in so many. It divides the counts of samples,
so that each move meets `medium` in the same deals."""
GAINS = {1: 0.24, 2: 0.19, 3: 0.07}
"""How often a deal brings a player so many game points."""
HORIZON = 25
"""With more than this to make, a game point is just a game point."""


def method_for(view: View) -> hard.Method:
    finish = _play_out_two_ways if view.stock_size else play_out
    return hard.Method(SAMPLES, _fit, finish, worth_in_match, False)


def _play_out_two_ways(deals: Deals, failed_close: int) -> Ints:
    """So that the search does not count on the network's quirks."""
    gains, places = np.zeros(len(deals), np.int32), np.arange(len(deals))
    is_mediums = places % MEDIUMS_TURN == MEDIUMS_TURN - 1
    for way, part in (play_out, ~is_mediums), (playout.play_out, is_mediums):
        gains[part] = way(deals.only(places[part]).repeated(1), failed_close)
    return gains


def play_out(deals: Deals, failed_close: int) -> Ints:
    """Each deal's game points: seat 0's less seat 1's."""
    gains = np.zeros(len(deals), np.int32)
    scratch = np.zeros(LINE, DEAL), new(OFFER)
    records = records_of(deals, failed_close)
    play_all_out(learnt_table(fast.__name__), records, *scratch, gains)
    for_seat_0: Ints = gains * (1 - 2 * deals.leader)
    return for_seat_0


def worth_in_match(view: View, own: Ints) -> hard.Values:
    """In game points, as they count toward winning the match."""
    seat = view.to_move or 0
    ours, theirs = (view.target - view.scores[n] for n in (seat, 1 - seat))
    if max(ours, theirs) > HORIZON:
        return hard.within_match(view, own)
    gains = range(-MOST_GAME_POINTS, MOST_GAME_POINTS + 1)
    chances = [_chance(ours - max(n, 0), theirs + min(n, 0)) for n in gains]
    loss, level, gain = chances[MOST_GAME_POINTS - 1 :][:3]
    worths = (np.array(chances) - level) / ((gain - loss) / 2)
    return np.asarray(worths.take(own + MOST_GAME_POINTS))


@functools.cache
def _chance(ours: int, theirs: int) -> float:
    """Of winning, with so many game points still to make."""
    if min(ours, theirs) <= 0:
        return float(ours <= 0)
    return sum(
        often * (_chance(ours - n, theirs) + _chance(ours, theirs - n))
        for n, often in GAINS.items()
    )


def _fit(view: View, moment: Moment, hands: Ints) -> Odds:
    """An opponent is as likely to choose as `medium` as the network."""
    by_network = _as_the_network_would(view, moment, hands)
    return np.asarray(by_network + as_medium_would(view, moment, hands))


def _as_the_network_would(view: View, moment: Moment, hands: Ints) -> Odds:
    table, odds = learnt_table(fast.__name__), np.ones(len(hands))
    deals = _deals_at(view, moment, hands)
    if view.close is not None and moment.face_up and not moment.stock:
        deals["at_stake"][:, view.close.seat] = view.failed_close
    weigh_move(table, deals, new(OFFER), moment.played, odds)
    if not moment.stock and (stock := stock_to_close(view, moment)):
        deals["stock_size"] = stock
        deals["at_stake"] = 0
        weigh_move(table, deals, new(OFFER), CLOSE, odds)
    return odds


def _deals_at(view: View, moment: Moment, hands: Ints) -> Array:
    """As far as the mover could see them. Players are numbered by seat."""
    deal = new(DEAL)
    deal.possible, deal.shown = moment.possible, moment.shown
    deal.points, deal.lead = moment.points, moment.lead
    deal.stock[0], deal.stock_size = moment.face_up, moment.stock
    deal.leader = moment.seat ^ bool(moment.lead)
    deal.failed_close = view.failed_close
    deals = np.full(len(hands), deal, DEAL)
    deals["hands"][:, moment.seat] = hands
    return deals
