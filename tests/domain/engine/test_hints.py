from domain.analysis.verdicts import hints
from domain.engine.contracts import Ranked
from tests.playing import new_game, stacked


def test_the_best_few_moves_come_with_values_and_reasons():
    game = new_game("poker", deals=[stacked("poker", "AS KS QS JS 2S")])
    game.play("bet 5")
    best, second, _ = hints(game.history.rules, game.view(0))
    assert str(best) == (
        "swap 5 (92.1 credits): four to a royal flush, A♠ K♠ Q♠ J♠"
    )
    assert (second.move, second.value) == ("stand", "30 credits")
    assert best.command in game.history.legal()


def test_a_sampled_value_shows_its_margin(monkeypatch):
    game = new_game("belote")
    rules, command = game.history.rules, game.history.legal()[0]
    ranked = [Ranked(command, -3.5, error=1.0)]
    monkeypatch.setattr(rules, "rank", lambda view, level: ranked)
    assert list(map(str, hints(rules, game.view(0)))) == [
        f"{command} (-3.5 ± 2 points)"
    ]


def test_a_card_is_written_with_its_sign_and_can_be_typed_so():
    game = new_game("santase", deals=[stacked("santase", "")])
    best = hints(game.history.rules, game.view(0))[0]
    written = str(best).partition(" (")[0]
    assert written == f"play {best.command.card.short}"
    assert game.history.propose(written).move == best.move


def test_a_stake_is_given_no_value():
    game = new_game("poker")
    best = hints(game.history.rules, game.view(0))[0]
    assert str(best) == "bet 5 (a matter of taste): a royal pays 800 a coin"


def test_a_game_without_choices_has_no_hints():
    game = new_game("war")
    assert hints(game.history.rules, game.view(0)) == []
