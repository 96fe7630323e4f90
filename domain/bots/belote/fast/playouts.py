"""Playing deals out by the network."""

from dataclasses import replace

import numpy as np

from domain.bots.belote.fast.deal import DEAL, legal, play, records_of
from domain.bots.belote.fast.features import describe
from domain.bots.belote.fast.solver import LINE, solve
from domain.bots.belote.search.deals import PLAYS, Deals
from domain.bots.compiler import (
    Array,
    Record,
    compiled,
    kernel,
    lowest_bit,
    new,
)
from domain.bots.network import OFFER, choose, learnt_table, odds_of

TEMPERATURE, WHIM = 1.6, 0.04
"""How loosely the others are taken to play as the network does."""


def play_out(deals: Deals, solved_from: int = PLAYS) -> Array:
    """What each deal comes to, for team 0. With `solved_from` cards gone,
    the rest are played openly, and as well as they can be."""
    records, scratch = records_of(deals), (np.zeros(LINE, DEAL), new(OFFER))
    _play_all_out(learnt_table(__package__), records, solved_from, *scratch)
    ended = replace(
        deals,
        leader=records["leader"],
        takers=records["takers"],
        raw=records["raw"].T.astype(np.int64),
    )
    ended.reckon()
    return ended.margin()


def fit_to_card(deals: Deals, card: int) -> Array:
    """How likely the seat to move was to play it, in each deal."""
    table, odds = learnt_table(__package__), np.zeros(len(deals))
    _weigh_card(table, records_of(deals), new(OFFER), card, odds)
    return odds


@compiled
def next_card(deal: Record, offer: Record) -> bool:
    """Plays on until a seat has a choice, and describes it."""
    while deal.played < PLAYS:
        cards = legal(deal)
        if cards & cards - 1:
            describe(deal, cards, offer)
            return True
        play(deal, lowest_bit(cards))
    return False


@kernel
def _play_all_out(
    table: Array, deals: Array, solved_from: int, line: Array, offer: Record
) -> None:
    for n in range(len(deals)):
        line[0] = deals[n]
        while next_card(line[0], offer) and line[0].played < solved_from:
            play(line[0], choose(table, offer))
        solve(line)
        deals[n] = line[0]


@kernel
def _weigh_card(
    table: Array, deals: Array, offer: Record, card: int, odds: Array
) -> None:
    for n in range(len(deals)):
        describe(deals[n], legal(deals[n]), offer)
        choose(table, offer)
        odds[n] = odds_of(offer, card, TEMPERATURE, WHIM)
