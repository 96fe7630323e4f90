from domain.analysis.verdicts import hints
from domain.engine.contracts import Ranked
from domain.engine.moves import shown
from tests.domain.helpers import (
    english,
    legal,
    mover_view,
)
from tests.playing import new_game, stacked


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
