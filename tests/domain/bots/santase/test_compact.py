"""The search's compact rules are the real rules."""

from dataclasses import asdict

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.bots.santase import bits
from domain.bots.santase.compact import Deals
from domain.bots.santase.playout import play_out, solve
from domain.games.santase.events import DealScored
from domain.games.santase.notation import Extra, SantaseNotation
from tests.domain.games.santase.santase_games import (
    compact,
    first_deal,
    state_of,
)
from tests.domain.helpers import (
    legal,
    mover_view,
)

seeds = st.integers(0, 10**6)
penalties = st.sampled_from([2, 3])


def make(deals, move, view):
    command = SantaseNotation(None).parse(move, view)
    if command is Extra.CLOSE:
        deals.close(view.failed_close)
    elif command is Extra.EXCHANGE:
        deals.exchange()
    else:
        deals.play(np.array([bits.bits_of([command.card], view.trump)], "i4"))


def as_lists(deals):
    return {name: array.tolist() for name, array in asdict(deals).items()}


def gain(events):
    """Seat 0's, or None if the deal goes on."""
    for event in events:
        if isinstance(event, DealScored):
            return -event.points if event.seat else event.points
    return None


def minimax(rules, state):
    seat, values = state.table.to_move, []
    for command in rules.legal(rules.view(state, seat)):
        after, events = state, rules.decide(state, seat, command)
        for event in events:
            after = rules.evolve(after, event)
        value = gain(events)
        values.append(minimax(rules, after) if value is None else value)
    return min(values) if seat else max(values)


@settings(max_examples=200)
@given(seeds, penalties)
def test_compact_play_follows_the_real_rules(seed, penalty):
    deals = None
    for game, move in first_deal(seed, **{"failed-close": penalty}):
        deals, view = deals or compact(game), mover_view(game)
        assert as_lists(deals) == as_lists(compact(game))
        offered = legal(game)
        plays = [each.card for each in offered if not isinstance(each, Extra)]
        assert deals.sight().playable[0] == bits.bits_of(plays, view.trump)
        assert deals.allows_extras == (Extra.CLOSE in offered)
        assert not deals.are_over[0]
        make(deals, move, view)
    assert deals.are_over[0]
    assert deals.game_points()[0] == game.scores[0] - game.scores[1]


@settings(max_examples=80)
@given(seeds, penalties)
def test_the_solver_agrees_with_minimax_over_the_real_rules(seed, penalty):
    for game, _ in first_deal(seed, **{"failed-close": penalty}):
        state = state_of(game)
        if state.table.strict and max(state.table.hand_sizes) <= 4:
            assert solve(compact(game)) == [minimax(game.history.rules, state)]


def test_a_batch_of_playouts_is_medium_playing_each_deal():
    starts, expected = [], []
    for seed in range(25):
        game, _ = next(first_deal(seed))
        starts.append(compact(game))
        while state_of(game).shuffles == 1:
            game.play(game.hint("medium"))
        expected.append(game.scores[0] - game.scores[1])
    assert play_out(Deals.joined(starts).repeated(1), 3).tolist() == expected
