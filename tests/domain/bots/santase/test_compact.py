"""Playouts in step. The conformance suite checks their rules."""

from domain.bots.santase.compact import Deals
from domain.bots.santase.playout import play_out
from tests.domain.games.santase.santase_games import (
    compact,
    first_deal,
    state_of,
)


def test_a_batch_of_playouts_is_medium_playing_each_deal():
    starts, expected = [], []
    for seed in range(25):
        game, _ = next(first_deal(seed))
        starts.append(compact(game))
        while state_of(game).shuffles == 1:
            game.play(game.hint("medium"))
        expected.append(game.scores[0] - game.scores[1])
    assert play_out(Deals.joined(starts).repeated(1), 3).tolist() == expected
