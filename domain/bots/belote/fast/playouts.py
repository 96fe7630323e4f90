"""Playing deals out by the network."""

import numpy as np

from domain.bots.belote.fast.deal import legal, mover_of, play, records_of
from domain.bots.belote.fast.features import describe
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

TEMPERATURE, WHIM = 4.0, 0.1
"""How loosely the others are taken to play as the network does."""


def play_out(deals: Deals) -> Array:
    """What each deal comes to, for team 0. It uses the deals up."""
    records = records_of(deals)
    _play_all_out(learnt_table(__package__), records, np.zeros(1, OFFER))
    deals.leader, deals.takers = records["leader"], records["takers"]
    deals.raw = records["raw"].T.astype(np.int64)
    deals.reckon()
    return deals.margin()


def fit_to_card(deals: Deals, card: int) -> Array:
    """How likely the seat to move was to play it, in each deal."""
    table, odds = learnt_table(__package__), np.zeros(len(deals))
    _weigh_card(table, records_of(deals), new(OFFER), card, odds)
    return odds


@compiled
def play_to_the_end(table: Array, deal: Record, offers: Array) -> None:
    """Each choice gets an offer while they last, for training to look at."""
    choices = 0
    while deal.played < PLAYS:
        cards = legal(deal)
        card = lowest_bit(cards)
        if cards & cards - 1:
            offer = offers[min(choices, len(offers) - 1)]
            offer.sign, choices = 1 - 2 * (mover_of(deal) & 1), choices + 1
            describe(deal, cards, offer)
            card = choose(table, offer)
        play(deal, card)


@kernel
def _play_all_out(table: Array, deals: Array, offers: Array) -> None:
    for deal in deals:
        play_to_the_end(table, deal, offers)


@kernel
def _weigh_card(
    table: Array, deals: Array, offer: Record, card: int, odds: Array
) -> None:
    for n in range(len(deals)):
        describe(deals[n], legal(deals[n]), offer)
        choose(table, offer)
        odds[n] = odds_of(offer, card, TEMPERATURE, WHIM)
