"""Weighing calls by the network, and finishing auctions with it."""

from collections.abc import Sequence

import numpy as np

from domain.bots.belote.fast.call_features import describe_calls
from domain.bots.belote.fast.deal import (
    auctions_of,
    bidder_of,
    is_bidding,
    make_call,
)
from domain.bots.belote.search.deals import Stakes
from domain.bots.belote.search.tables import integers
from domain.bots.compiler import Array, Record, kernel, new
from domain.bots.network import OFFER, choose, learnt_table, odds_of
from domain.games.belote.notation import CALLS
from domain.games.belote.view import View

TEMPERATURE, WHIM = 1.0, 0.03
"""How loosely the others are taken to bid as the network does."""


def fit_to_auction(view: View, fives: Array) -> Array:
    """How likely each other seat's calls were, in each deal."""
    deals, odds = auctions_of(fives, view.opener), np.ones(fives.shape)
    heard = _calls_so_far(view), view.to_move or 0
    _weigh_calls(learnt_table(__package__), deals, heard, new(OFFER), odds)
    return odds


def try_calls(view: View, calls: Sequence[int], fives: Array) -> Stakes:
    """Where each call leads in each deal, call by call."""
    deals = auctions_of(np.tile(fives, len(calls)), view.opener)
    table, before = learnt_table(__package__), _calls_so_far(view)
    for call, part in zip(calls, np.split(deals, len(calls)), strict=True):
        _finish_all(table, part, np.append(before, call), new(OFFER))
    terms = ("contract", "declarer", "multiplier", "bids")
    contract, declarer, times, bids = (integers(deals[it]) for it in terms)
    return Stakes(contract, declarer, times, view.hanging, view.house, bids)


def _calls_so_far(view: View) -> Array:
    return integers([CALLS.index(called.call) for called in view.calls])


@kernel
def _weigh_calls(
    table: Array,
    deals: Array,
    heard: tuple[Array, int],
    offer: Record,
    odds: Array,
) -> None:
    calls, own_seat = heard
    for n in range(len(deals)):
        for call in calls:
            seat = bidder_of(deals[n])
            if seat != own_seat:
                describe_calls(deals[n], offer)
                choose(table, offer)
                odds[seat, n] *= odds_of(offer, call, TEMPERATURE, WHIM)
            make_call(deals[n], call)


@kernel
def _finish_all(
    table: Array, deals: Array, calls: Array, offer: Record
) -> None:
    for deal in deals:
        for call in calls:
            make_call(deal, call)
        while is_bidding(deal):
            describe_calls(deal, offer)
            make_call(deal, choose(table, offer))
