"""The compact form of the rules, held equal to the real ones."""

import random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.bots.belote.heuristics import rank_by_heuristics
from domain.bots.belote.knowledge import Knowledge
from domain.bots.belote.masks import CARDS, NUMBER, mask_of
from domain.bots.belote.search import beliefs, tables
from domain.bots.belote.search.auctions import FORBIDDEN, strengths
from domain.bots.belote.search.deals import Stakes
from domain.bots.belote.search.features import WEIGHT_COUNT
from domain.bots.belote.search.playouts import Options, learnt_weights, solve
from domain.bots.belote.search.tables import integers
from domain.engine.events import OPEN, Beat
from domain.games.belote.contracts import LADDER
from domain.games.belote.declarations import declarations_in, settled
from domain.games.belote.notation import CALLS
from domain.games.belote.scoring import Stake, raw_tally, score_deal
from tests.domain.games.belote.dealing import deck_for
from tests.domain.helpers import (
    legal,
    mover_view,
)
from tests.playing import new_game, play_at_random

seeds = st.integers(0, 10**6)
contracts = st.sampled_from(LADDER)


def column(masks):
    return integers(list(masks))[:, np.newaxis]


def auctioned(seed, contract):
    """A deal about to be played, opened by any seat, perhaps doubled."""
    game, chance = new_game("belote", seed=str(seed)), random.Random(seed)
    passes = ["pass"] * chance.randrange(16)
    doubles = ["double", "redouble"][: chance.randrange(3)]
    for move in [*passes, f"bid {contract}", *doubles, *["pass"] * 3]:
        game.play(move)
    return game


def whole_hands(game):
    view = game.history.view(OPEN)
    played = [trick.by_seat(4) for trick in (*view.tricks, view.trick)]
    return [
        (*hand, *(trick[seat] for trick in played if seat in trick))
        for seat, hand in enumerate(view.hands)
    ]


def compact(game):
    view, hands = mover_view(game), map(mask_of, whole_hands(game))
    return beliefs.replayed(view, view.stake, column(hands))[0]


@settings(max_examples=90)
@given(seeds, contracts)
def test_compact_play_equals_the_real_rules(seed, contract):
    game, chance = auctioned(seed, contract), random.Random(seed)
    deals = compact(game)
    for _ in range(32):
        offered = [move.card for move in legal(game)]
        assert deals.to_move[0] == game.to_move
        assert deals.legal()[0] == mask_of(offered)
        card = chance.choice(offered)
        deals.watch(integers([NUMBER[card]]))
        assert not (deals.lacks & deals.hands).any()
        deals.play(integers([NUMBER[card]]))
        game.play(card.code)
    events = game.history.entries[-1].events
    (sheet,) = (event.sheet for event in events if event.beat is Beat.SCORE)
    assert deals.raw[:, 0].tolist() == [tally.raw for tally in sheet.tallies]
    assert deals.margin()[0] == sheet.written[0] - sheet.written[1]


@given(
    st.builds(
        Stake,
        contracts,
        st.integers(0, 3),
        st.sampled_from([1, 2, 4]),
        st.integers(0, 40),
    ),
    st.integers(0, 400),
)
def test_compact_scoring_equals_the_real_rules(stake, points):
    terms = LADDER.index(stake.contract), stake.declarer, stake.multiplier
    stakes = Stakes(*column(terms), stake.hanging)
    for raw in [(points, points), (points, 400 - points), (points + 2, points)]:
        tallies = [raw_tally(figure, 0, 0, 0, 0, 0) for figure in raw]
        ours, theirs = score_deal(stake, tallies, (0, 0), 151).written
        assert stakes.margin(column(raw))[0] == ours - theirs


@given(st.permutations(CARDS), st.sampled_from(["rank", "suit"]), seeds)
def test_compact_declarations_equal_the_real_rules(deck, trait, seed):
    """Part of the deck is sorted, so that runs and carres are common."""
    cut = seed % 32
    deck[:cut] = sorted(deck[:cut], key=lambda c: str(getattr(c, trait)))
    hands = [tuple(deck[start : start + 8]) for start in range(0, 32, 8)]
    found = [declarations_in(hand, seat) for seat, hand in enumerate(hands)]
    scored = settled([own for declared in found for own in declared])
    masks = column(map(mask_of, hands))
    assert tables.points_scored(masks)[:, 0].tolist() == [
        sum(own.points for own in scored if own.seat % 2 == team)
        for team in (0, 1)
    ]
    said = list(map(tables.signature, found))
    assert tables.signatures(masks)[:, 0].tolist() == said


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
    for move in rules.legal(rules.view(state, seat)):
        after = state
        for event in rules.decide(state, seat, move):
            after = after if after.sheet else rules.evolve(after, event)
        results.append(best_play(rules, after))
    return min(results) if seat % 2 else max(results)


@settings(max_examples=30)
@given(seeds, contracts, st.integers(20, 27))
def test_endings_are_solved_exactly(seed, contract, played):
    game = play_at_random(auctioned(seed, contract), played, seed)
    state = game.history.positions[-1].state
    assert solve(compact(game))[0] == best_play(game.history.rules, state)


@settings(max_examples=60)
@given(seeds, contracts, st.integers(0, 31))
def test_counting_never_rules_out_the_truth(seed, contract, played):
    game = play_at_random(auctioned(seed, contract), played, seed)
    known = Knowledge.of(mover_view(game))
    for seat, hand in enumerate(game.history.view(OPEN).hands):
        assert not mask_of(hand) & ~known.may_hold(seat)


def deck_of(hands, opener):
    held = [[c.code for c in CARDS if hand >> NUMBER[c] & 1] for hand in hands]
    turns = [held[(opener + turn) % 4] for turn in range(4)]
    return deck_for(map(" ".join, turns))


@settings(max_examples=40)
@given(seeds, contracts, st.integers(1, 30))
def test_a_sampled_deal_would_have_looked_the_same(seed, contract, played):
    game = play_at_random(auctioned(seed, contract), played, seed)
    view = mover_view(game)
    hands, _ = beliefs.possible_deals(view, 40, np.random.default_rng(seed))
    for sampled in hands.T[:3].tolist():
        decks = [deck_of(sampled, view.opener)] * (view.opener + 1)
        other = new_game("belote", deals=decks)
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
