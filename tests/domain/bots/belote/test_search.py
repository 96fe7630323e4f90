"""The compact form of the rules, held equal to the real ones."""

import random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.bots.belote.announcements import outspoken
from domain.bots.belote.heuristics import rank_by_heuristics
from domain.bots.belote.knowledge import Knowledge
from domain.bots.belote.masks import CARDS, NUMBER, mask_of
from domain.bots.belote.search import beliefs, declarations
from domain.bots.belote.search.auctions import FORBIDDEN, strengths
from domain.bots.belote.search.deals import Stakes
from domain.bots.belote.search.features import WEIGHT_COUNT
from domain.bots.belote.search.playouts import Options, learnt_weights, solve
from domain.bots.belote.search.tables import integers
from domain.engine.events import OPEN
from domain.games.belote.contests import settled
from domain.games.belote.contracts import LADDER
from domain.games.belote.declarations import declarations_in
from domain.games.belote.house_rules import HouseRules
from domain.games.belote.notation import CALLS
from domain.games.belote.scoring import CAPOT, Stake, raw_tally, score_deal
from tests.domain.games.belote.dealing import deck_for
from tests.domain.helpers import (
    mover_view,
)
from tests.fast_forms import auctioned, column, compact_belote, rich_hands
from tests.playing import mixed_options, new_game, play_at_random

seeds = st.integers(0, 10**6)
contracts = st.sampled_from(LADDER)
mixes = seeds.map(lambda seed: mixed_options("belote", seed))
houses = mixes.map(HouseRules.of)


@given(
    st.builds(
        Stake,
        contracts,
        st.integers(0, 3),
        st.sampled_from([1, 2, 4]),
        st.integers(0, 40),
    ),
    st.integers(0, 400),
    houses,
    st.sampled_from([0, CAPOT]),
)
def test_compact_scoring_equals_the_real_rules(stake, points, house, capot):
    terms = LADDER.index(stake.contract), stake.declarer, stake.multiplier
    stakes = Stakes(*column(terms), stake.hanging, house)
    for raw in [(points, points), (points, 400 - points), (points + 2, points)]:
        tallies = [
            raw_tally(figure - bonus, 0, 0, 0, 0, bonus)
            for figure, bonus in zip(raw, (capot, 0), strict=True)
        ]
        ours, theirs = score_deal(stake, tallies, (0, 0), 151, house).written
        assert stakes.margin(column(raw), bool(capot))[0] == ours - theirs


@settings(max_examples=1000)
@given(seeds, houses)
def test_compact_declarations_equal_the_real_rules(seed, house):
    hands = rich_hands(random.Random(seed))
    found = [declarations_in(it, seat, house) for seat, it in enumerate(hands)]
    scored = settled([own for declared in found for own in declared], house)
    masks = column(map(mask_of, hands))
    assert declarations.points_scored(masks, house)[:, 0].tolist() == [
        sum(own.points for own in scored if own.seat % 2 == team)
        for team in (0, 1)
    ]
    said = list(map(declarations.signature, found))
    assert declarations.signatures(masks, house)[:, 0].tolist() == said


@settings(max_examples=60)
@given(seeds)
def test_the_compact_auction_equals_the_real_one_and_mediums_count(seed):
    game, chance = new_game("belote", seed=str(seed)), random.Random(seed)
    while (view := mover_view(game)).bidding and not view.written:
        auction = beliefs.auction_so_far(view, 1)
        spare = auction.to_spare(strengths(integers([mask_of(view.hand)])))
        offered = dict(zip(CALLS, spare[:, 0] / 10, strict=True))
        assert {m.command: m.value for m in rank_by_heuristics(view)} == {
            call: value
            for call, value in offered.items()
            if value > FORBIDDEN / 10
        }
        assert auction.passes_left[0] > 0
        game.play(chance.choice(["pass", *game.legal_moves()]))
    if view.stake:
        auction = beliefs.auction_so_far(view, 1)
        assert auction.passes_left[0] == 0
        assert LADDER[auction.stakes.contract[0]] is view.contract
        assert auction.stakes.declarer[0] == view.declarer
        assert auction.stakes.multiplier[0] == view.multiplier


def best_play(rules, state):
    """Team 0's margin, by plain minimax over the real rules."""
    if state.sheet:
        return state.sheet.written[0] - state.sheet.written[1]
    seat, results = state.to_move, []
    for move in outspoken(rules.legal(rules.view(state, seat))):
        after = state
        for event in rules.decide(state, seat, move):
            after = after if after.sheet else rules.evolve(after, event)
        results.append(best_play(rules, after))
    return min(results) if seat % 2 else max(results)


@settings(max_examples=30)
@given(seeds, contracts, st.integers(20, 27), mixes)
def test_endings_are_solved_exactly(seed, contract, played, mix):
    game = play_at_random(auctioned(seed, contract, mix), played, seed)
    state = game.history.positions[-1].state
    assert solve(compact_belote(game))[0] == best_play(
        game.history.rules, state
    )


@settings(max_examples=60)
@given(seeds, contracts, st.integers(0, 31), mixes)
def test_counting_never_rules_out_the_truth(seed, contract, played, mix):
    game = play_at_random(auctioned(seed, contract, mix), played, seed)
    known = Knowledge.of(mover_view(game))
    for seat, hand in enumerate(game.history.view(OPEN).hands):
        assert not mask_of(hand) & ~known.may_hold(seat)


def deck_of(hands, opener):
    held = [[c.code for c in CARDS if hand >> NUMBER[c] & 1] for hand in hands]
    turns = [held[(opener + turn) % 4] for turn in range(4)]
    return deck_for(map(" ".join, turns))


@settings(max_examples=40)
@given(seeds, contracts, st.integers(1, 30), mixes)
def test_a_sampled_deal_would_have_looked_the_same(seed, contract, played, mix):
    game = play_at_random(auctioned(seed, contract, mix), played, seed)
    view = mover_view(game)
    hands, _ = beliefs.possible_deals(view, 40, np.random.default_rng(seed))
    for sampled in hands.T[:3].tolist():
        decks = [deck_of(sampled, view.opener)] * (view.opener + 1)
        other = new_game("belote", options=mix, deals=decks)
        for entry in game.history.entries[1:]:
            other.play(entry.move)
        assert other.history.view(game.to_move) == view


@settings(max_examples=15)
@given(seeds, contracts, st.integers(0, 24))
def test_a_playout_does_not_look_at_other_hands(seed, contract, played):
    game = play_at_random(auctioned(seed, contract), played, seed)
    view = mover_view(game)
    hands, _ = beliefs.possible_deals(view, 40, np.random.default_rng(seed))
    deals, _ = beliefs.replayed(view, view.stake, hands)
    appeal = Options.of(deals, learnt_weights()).appeal.reshape(len(deals), -1)
    assert (appeal == appeal[0]).all()


def test_there_is_a_weight_for_every_feature():
    assert len(learnt_weights()) == WEIGHT_COUNT
