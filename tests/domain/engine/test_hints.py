import pytest

from domain.analysis.verdicts import GRADES, hints
from domain.engine.contracts import Ranked
from domain.engine.moves import shown
from domain.message import NOTHING
from tests.domain.helpers import (
    english,
    legal,
    mover_view,
)
from tests.playing import new_game, random_moves, stacked


def test_the_best_few_moves_come_with_values_and_reasons():
    game = new_game("poker", deals=[stacked("poker", "AS KS QS JS 2S")])
    game.play("bet 5")
    best, second, _ = hints(game.history.table, mover_view(game))
    assert english([best.move, best.value, best.why]) == [
        "swap 5",
        "92.1 credits",
        "four to a royal flush, A♠ K♠ Q♠ J♠",
    ]
    assert (second.move, second.value.args["n"]) == ("stand", 30)
    assert best.command in legal(game)


def test_a_sampled_value_shows_its_margin(monkeypatch):
    game = new_game("belote")
    table, moves = game.history.table, [Ranked(legal(game)[0], -3.5, error=1.0)]
    monkeypatch.setattr(table.evaluator, "rank", lambda view: moves)
    (hint,) = hints(table, mover_view(game))
    assert (hint.move, hint.value.args["count"]) == ("pass", "-3.5 ± 2")


def test_a_card_is_written_with_its_sign_and_can_be_typed_so():
    game = new_game("santase", deals=[stacked("santase", "")])
    best = hints(game.history.table, mover_view(game))[0]
    written = str(shown(best.move))
    assert written == f"play {best.command.card.short}"
    assert game.history.propose(written).move == best.move


def test_a_stake_is_given_no_value():
    game = new_game("poker")
    best = hints(game.history.table, mover_view(game))[0]
    assert (best.move, best.value.args) == ("bet 5", {})
    assert best.why.args == {"pay": 800}


def test_a_game_without_choices_has_no_hints():
    game = new_game("war")
    assert hints(game.history.table, game.history.view(0)) == []


def test_a_play_is_not_hinted_again_on_its_side():
    game = new_game("scrabble", deals=[stacked("scrabble", "D R A I L U U")])
    found = hints(game.history.table, mover_view(game), None)
    plays = [h.command for h in found if h.move.startswith("play")]
    mirrors = {(p.word, *(xy[::-1] for xy in p.fields)) for p in plays}
    assert len(plays) > 5
    assert not mirrors & {(p.word, *p.fields) for p in plays}


@pytest.mark.parametrize("name", ["poker", "santase", "belote", "scrabble"])
def test_no_two_hints_give_the_same_reason(name):
    game = new_game(name, seed="reasons")
    for _ in random_moves(game, 24 if name == "belote" else 6):
        found = hints(game.history.table, mover_view(game), None)
        is_sampled = name in ("santase", "belote")
        whys = [h.why.args["does"] if is_sampled else h.why for h in found]
        assert len(set(map(str, whys))) == len(whys), whys


def test_a_bad_move_has_the_grade_that_a_review_would_give(monkeypatch):
    game = new_game("belote")
    table, gaps = game.history.table, [(0, 0), (3, 0), (6, 1), (11, 1), (12, 9)]
    moves = [Ranked(legal(game)[0], -gap, error) for gap, error in gaps]
    monkeypatch.setattr(table.evaluator, "rank", lambda view: moves)
    grades = [hint.grade for hint in hints(table, mover_view(game), None)]
    assert grades == [NOTHING, *GRADES, NOTHING]
