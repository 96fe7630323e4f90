import json
import os
import subprocess
import sys

import pytest

from domain.bots.santase import hard, medium
from domain.bots.santase.playout import solve
from domain.bots.santase.reasons import purpose
from domain.engine.players import LEVELS
from tests.domain.games.santase.santase_games import (
    compact,
    dealt,
    ending,
    first_deal,
    play,
)
from tests.domain.helpers import legal, mover_view, ranked
from tests.playing import new_game, play_at_random

STRONG = "AS AD 10D KD QD AH", "9S JH 9H JC 9C QC", "JD AC"
WEAK = "AS 9H JH 9C JC QS", "9S AH 10H AD 10D AC", "JD JS"


def reason(game, move):
    view = mover_view(game)
    return str(purpose(view, game.history.table.notation.parse(move, view)))


def values(game):
    return {str(move.command): move.value for move in ranked(game)}


@pytest.mark.parametrize("level", LEVELS[:3])
def test_each_level_chooses_among_the_legal_moves(level):
    for seed in range(6):
        for game, _ in first_deal(seed):
            assert game.hint(level) in game.legal_moves()
            moves = medium.in_order(mover_view(game), legal(game))
            assert sorted(map(str, moves)) == sorted(game.legal_moves())


@pytest.mark.parametrize("seed", range(6))
def test_the_search_values_and_explains_every_legal_move(seed):
    for game, _ in first_deal(seed):
        view, offered = mover_view(game), legal(game)
        moves = hard.search(view, offered, hard.Method(20))
        worths = [move.value for move in moves]
        assert {move.command for move in moves} == set(offered)
        assert 3 >= worths[0] == max(worths) >= worths[-1] >= -3
        assert all(move.why for move in moves)
        if not view.stock_size:
            (best,) = solve(compact(game))
            assert worths[0] == (-best if game.to_move else best)
            assert not any(move.error for move in moves)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_is_given_its_own_view_and_not_its_opponents(level):
    ours = "AS KH QH 9D KD 9C"
    one = dealt(ours, "9S AH JH 10D JC AC", "QD JS 10S")
    two = dealt(ours, "9S AD 10H KS QS QC", "QD JS 10C")
    play(one, "AS 9S"), play(two, "AS 9S")
    assert one.history.view(1) != two.history.view(1)
    assert ranked(one) == ranked(two)
    assert one.hint(level) == two.hint(level)


def test_closing_is_prized_with_a_strong_hand_and_shunned_with_a_weak():
    strong, weak = dealt(*STRONG), dealt(*WEAK)
    play(strong, "AS 9S"), play(weak, "AS 9S")
    assert values(strong)["close"] == 3
    assert values(weak)["close"] < -2.5
    assert str(medium.in_order(mover_view(weak), legal(weak))[-1]) == "close"


def test_medium_closes_on_a_hand_of_top_cards():
    game = dealt("AS AD 10D KD AH 10H", "9S JH 9H JC 9C QC", "JD AC")
    play(game, "AS 9S")
    assert game.hint("medium") == "close" != game.hint("easy")


def test_medium_keeps_a_marriage_and_declares_it():
    game = dealt("9S AH 10H AC 10C JS", "KH QH AS KC QS 10S", "JD 9H 9C")
    game.play("9S")
    assert game.hint("medium") not in ("play KH", "play QH")
    game.play("AS")
    assert game.hint("medium") in ("play KH", "play QH")


def test_points_past_the_target_count_for_nothing():
    game = dealt(*STRONG, target=1)
    play(game, "AS 9S")
    assert max(values(game).values()) == 1


@pytest.mark.parametrize(
    ("moves", "move", "why"),
    [
        ("", "KH", "breaks a marriage"),
        ("", "AS", "leads the top card of its suit"),
        ("", "9C", "leads a cheap card"),
        ("", "KD", "leads a low trump"),
        ("KH", "AH", "takes 15 points"),
        ("KH", "10D", "trumps for 14 points"),
        ("KH", "JH", "lets a trick of 6 points go"),
        ("9C AC", "10D", "risks a ten"),
        (
            "9C AC 9S",
            "KH",
            "lets a trick of 4 points go, but breaks a marriage",
        ),
        ("AS 9S", "QH", "declares 20"),
        ("AS 9S exchange", "QD", "declares 40"),
        ("AS 9S", "close", "closes with 55 points still to make"),
    ],
)
def test_a_move_is_explained_by_what_it_does(moves, move, why):
    game = dealt("AS KH QH 9D KD 9C", "9S AH JH 10D JC AC", "QD JS 10S")
    for each in moves.split():
        game.play(each)
    assert reason(game, move) == why


def test_a_move_that_wins_the_deal_says_so():
    game = ending("KH QH JS", "AS AH 9C", (46, 55))
    assert reason(game, "KH") == "declares 20 to reach 66"
    game.play("JS")
    assert reason(game, "AS") == "takes 13 points to reach 66"


def test_medium_beats_easy():
    lead = 0
    for number in range(6):
        game, seat = new_game("santase", seed=str(number // 2)), number % 2
        while game.to_move is not None:
            game.play(game.hint("medium" if game.to_move == seat else "easy"))
        lead += game.scores[seat] - game.scores[1 - seat]
    assert lead > 12


def test_another_process_finds_the_same_values():
    script = (
        "import json, sys;"
        "from tests.playing import new_game, play_at_random;"
        "game = play_at_random(new_game('santase', seed='same'), 5);"
        "assert 'numpy' not in sys.modules;"
        "from tests.domain.helpers import ranked; moves = ranked(game);"
        "print(json.dumps({str(m.command): m.value for m in moves}))"
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=env)
    game = play_at_random(new_game("santase", seed="same"), 5)
    assert json.loads(printed) == values(game)
