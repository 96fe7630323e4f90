"""The compiled auction, and the network's calls."""

import random

import numba
import numpy as np
import pytest
from msgspec.structs import replace

from domain.bots.belote.fast import bidding, call_features, playouts
from domain.bots.belote.fast import deal as fast
from domain.bots.belote.fast.call_features import describe_calls
from domain.bots.belote.masks import BIT, mask_of
from domain.bots.belote.search import beliefs
from domain.bots.belote.search.auctions import NO_BID, Auctions, strengths
from domain.bots.belote.search.deals import Deals
from domain.bots.network import OFFER, choose, learnt_table
from domain.cards.card import Card
from domain.engine.events import OPEN
from domain.games.belote.contracts import LADDER
from domain.games.belote.notation import CALLS
from scripts.learn_belote_playouts import fresh_hands
from tests.domain.helpers import mover_view
from tests.fast_forms import column
from tests.playing import new_game

TABLE = learnt_table(playouts.__package__)
SHARED_FEATURES = [*["SUIT"] * 4, *["SAID"] * 4, "TURN", "HONOURS"]
SHARED_FEATURES += ["SIDES_SAID"] * 2
OWN_FEATURES = [*["BY_SUIT"] * 4, "BY_STANDING", "BY_PLACE", "BY_PARTNER"]
OWN_FEATURES += ["BY_RIVALS", "BY_OWN", "BY_BONUS"]


def features_of(rows):
    """A trait out of its range would land among another feature's rows."""
    names = {*SHARED_FEATURES, *OWN_FEATURES}
    firsts = {getattr(call_features, f"_{name}")[0]: name for name in names}
    assert max(rows) < len(TABLE)
    return [firsts[max(n for n in firsts if n <= row)] for row in rows]


@numba.njit
def offered(table, deals, offers):
    for n in range(len(deals)):
        describe_calls(deals[n], offers[n])
        choose(table, offers[n])


def offers_in(deals):
    offers = np.zeros(len(deals), OFFER)
    offered(TABLE, deals, offers)
    return offers


@numba.njit
def call(deals, calls):
    """Gives how many auctions go on."""
    going = 0
    for n in range(len(deals)):
        if fast.is_bidding(deals[n]):
            fast.make_call(deals[n], calls[n])
        going += fast.is_bidding(deals[n])
    return going


@pytest.mark.parametrize("seed", range(40))
def test_the_compiled_auction_equals_the_real_one(seed):
    game, chance = new_game("belote", str(seed)), random.Random(seed)
    view = game.history.view(OPEN)
    deals = fast.auctions_of(column(map(mask_of, view.hands)), view.opener)
    game.play(f"bid {LADDER[seed % 3]}")
    is_going = call(deals, np.array([1 + seed % 3]))
    while (view := mover_view(game)).bidding:
        (offer,) = offers_in(deals)
        calls = [CALLS[n] for n in offer["moves"][: offer["count"]]]
        assert is_going
        assert list(map(str, calls)) == game.legal_moves()
        assert features_of(offer["shared"]) == SHARED_FEATURES
        for rows in offer["own"][: offer["count"]]:
            assert features_of(rows) == OWN_FEATURES
        move = chance.choice([calls[0], calls[-1], chance.choice(calls)])
        game.play(str(move))
        is_going = call(deals, np.array([CALLS.index(move)]))
    (deal,) = deals
    assert not is_going
    assert LADDER[deal["contract"]] is view.contract
    assert deal["declarer"] == view.declarer
    assert deal["multiplier"] == view.multiplier


def test_the_network_sees_five_cards_and_outbids_mediums_count():
    count = 8000
    dealt = fresh_hands(count, np.random.default_rng(7))
    (fives, hands), team = np.tile(dealt, 2), np.repeat([0, 1], count)
    deals, auctions = fast.auctions_of(fives, 0), Auctions.opened(2 * count, 0)
    while (auctions.passes_left > 0).any():
        seat, swapped = auctions.to_move, deals.copy()
        others = [other for other in range(4) if other != seat]
        swapped["fives"][:, others] = deals["fives"][:, np.roll(others, 1)]
        offers, is_on = offers_in(deals), auctions.passes_left > 0
        assert (offers[is_on] == offers_in(swapped)[is_on]).all()
        ours = offers["moves"][np.arange(len(deals)), offers["chosen"]]
        theirs = auctions.to_spare(strengths(fives[seat])).argmax(axis=0)
        calls = np.where(team == seat % 2, ours, theirs)
        auctions.call(calls), call(deals, calls)
    bid = np.flatnonzero(auctions.stakes.contract != NO_BID)
    played = Deals.dealt(hands[:, bid], auctions.stakes.take(bid), 0)
    assert playouts.play_out(played) @ (1 - 2 * team[bid]) > 0.3 * 2 * count


def after(*moves):
    game = new_game("belote", "calls")
    for move in moves:
        game.play(move)
    view, chance = mover_view(game), np.random.default_rng(0)
    hands, _ = beliefs.possible_deals(view, 4000, chance)
    return view, beliefs.first_fives(view, hands, chance)


def test_a_bid_makes_the_jack_of_its_suit_likely():
    view, fives = after("bid hearts")
    bidder, jack = view.calls[0].seat, BIT[Card.parse("JH")]
    assert not mask_of(view.hand) & jack
    fit = bidding.fit_to_auction(view, fives)
    assert np.average(fives[bidder] & jack > 0, weights=fit[bidder]) > 0.5
    assert (np.delete(fit, bidder, axis=0) == 1).all()


def test_each_call_is_followed_to_its_own_end():
    view, fives = after("bid hearts", "pass", "pass")
    stakes = bidding.try_calls(replace(view, hanging=8), [0, 6], fives)
    passed, raised = np.split(stakes.contract, 2)
    assert {LADDER[n].value for n in passed} == {"hearts"}
    assert {LADDER[n].value for n in raised} == {"all-trumps"}
    assert set(np.split(stakes.declarer, 2)[1]) == {view.to_move}
    assert stakes.hanging == 8
