import random

import pytest
from msgspec.structs import replace

import parlour
from domain.engine.audit import faults_in
from domain.engine.history import History
from domain.engine.players import LEVELS
from domain.engine.setup import Dealer
from domain.engine.updates import redacted
from domain.games.scrabble.challenge_rules import CHALLENGE_RULE
from domain.games.scrabble.grid import dotted_word
from domain.games.scrabble.lexicon import Lexicon
from tests.domain.games.scrabble.scrabble_games import (
    challenging,
    on_trust,
    played,
)
from tests.whereabouts import pieces

RULES = CHALLENGE_RULE.choices[1:]


def state_of(game):
    return game.history.positions[-1].state


def refusal(game, move):
    with pytest.raises(parlour.IllegalMove) as caught:
        game.play(move)
    return caught.value.code


def kinds(events):
    return [event["type"] for event in events]


def at_the_last_play(rule, is_false=False):
    """The play that goes out has been made, spelt backwards if it is false."""
    for seed in range(50):
        game = parlour.new_game("scrabble", str(seed), {"challenge": rule})
        while game.to_move is not None and all(state_of(game).racks):
            game.play(game.hint("medium"))
        if game.to_move is not None and (not is_false or falsified(game)):
            return game
    raise AssertionError("No game went out so.")


def falsified(game):
    entry = game.history.entries[-1]
    game.history.truncate(entry.seq)
    game.play(jumbled(game, entry.move))
    return game.hint("medium") == "challenge"


@pytest.mark.parametrize("rule", RULES)
def test_a_false_play_comes_off_and_the_bag_is_shuffled(rule):
    game = challenging(parlour, rule)
    before = state_of(game)
    played(game, "play 8H QZX", "challenge")
    after = state_of(game)
    assert (after.grid, after.racks) == (before.grid, before.racks)
    assert (game.scores, game.to_move, after.scoreless) == ([0, 0], 1, 1)
    dealer, bag = Dealer.of(game.history.setup), before.tiles.sort(before.bag)
    assert after.bag == "".join(dealer.shuffle(bag, 1))
    seen = redacted(game.history, 2, 1).events
    assert [type(event).__name__ for event in seen] == ["PlayWithdrawn"]


@pytest.mark.parametrize(
    ("rule", "score", "to_move", "scoreless"),
    [
        ("single", 10, 1, 0),
        ("double", 10, 0, 1),
        ("five", 15, 1, 0),
        ("ten", 20, 1, 0),
    ],
)
def test_a_good_play_stands(rule, score, to_move, scoreless):
    game = played(challenging(parlour, rule), "play 8H CAT", "challenge")
    assert (game.scores, game.to_move) == ([score, 0], to_move)
    assert state_of(game).scoreless == scoreless
    assert refusal(game, "challenge") == "nothing-to-challenge"


def test_one_false_word_across_the_play_is_enough():
    game = played(challenging(parlour), "play 8H CAT", "play 9H DOG")
    assert kinds(game.play("challenge"))[0] == "play-withdrawn"


def test_a_false_word_that_stood_does_not_fell_a_play_through_it():
    game = played(challenging(parlour), "play 8H ZXT", "play J8 TOE")
    assert kinds(game.play("challenge")) == ["challenge-failed"]


@pytest.mark.parametrize("move", ["pass", "exchange E"])
def test_any_other_move_lets_it_stand(move):
    game = played(challenging(parlour), "play 8H QZX", move)
    assert refusal(game, "challenge") == "nothing-to-challenge"


def test_void_has_no_challenges():
    game = played(challenging(parlour, "void"), "play 8H CAT")
    assert "challenge" not in game.legal_moves()
    assert refusal(game, "challenge") == "no-challenges"


def test_challenges_are_for_two():
    with pytest.raises(parlour.ParlourError) as caught:
        parlour.new_game("scrabble", None, {"challenge": "ten"}, [*"ABC"])
    assert caught.value.code == "challenges-need-two"


def test_a_withdrawal_may_be_the_last_scoreless_turn():
    game = played(challenging(parlour), *["pass"] * 5, "play 8H EDG")
    assert "game-stalled" in kinds(game.play("challenge"))


def test_nothing_is_looked_up_before_a_challenge(monkeypatch):
    game = challenging(parlour)
    monkeypatch.setattr(Lexicon, "__contains__", lambda *_: 1 / 0)
    laid = {(7, 7): "Q", (8, 7): "Z"}
    assert game.history.rules.preview(game.history.view(0), laid).total == 40
    game.play("play 8H QZ")
    assert game.history.view(1).may_challenge


@pytest.mark.parametrize(
    ("rule", "move", "bonus"),
    [("five", "pass", 0), ("five", "challenge", 5), ("double", "challenge", 0)],
)
def test_going_out_waits_and_then_ends_the_game(rule, move, bonus):
    game = at_the_last_play(rule)
    out, before = 1 - game.to_move, game.scores
    assert game.legal_moves() == ["challenge", "pass"]
    rack = game.view(game.to_move).hand
    assert refusal(game, f"exchange {rack[0]}") == "verdict-awaited"
    assert {game.hint(level) for level in LEVELS} == {"pass"}
    *_, last = game.play(move)
    assert (game.to_move, last["type"]) == (None, "went-out")
    assert game.scores[out] == before[out] + bonus + last["points"]


def test_a_false_last_play_comes_off_and_the_game_goes_on():
    game = at_the_last_play("single", is_false=True)
    challenger = game.to_move
    game.play("challenge")
    assert game.to_move == challenger
    assert all(state_of(game).racks)


@pytest.mark.parametrize("level", LEVELS)
def test_bots_from_medium_up_challenge_only_what_is_false(level):
    for word, is_false in [("QZX", True), ("CAT", False)]:
        game = played(challenging(parlour), f"play 8H {word}")
        is_due = is_false and level not in ("random", "easy")
        assert (game.hint(level) == "challenge") == is_due


def test_audit_without_the_list_takes_each_verdict_as_recorded():
    moves = "play 8H QZX", "challenge", "play 8H DOG", "challenge"
    history = on_trust(played(challenging(parlour), *moves)).history
    assert list(faults_in(history)) == []
    *sound, last = history.entries
    forged = replace(last, events=(replace(last.events[0], points=50),))
    history = History(history.table, history.setup, [*sound, forged])
    assert [fault.seq for fault in faults_in(history)] == [4]


def test_audit_with_the_list_finds_a_wrong_verdict():
    game = challenging(parlour)
    table = game.history.table
    history = played(on_trust(game), "play 8H QZX", "challenge").history
    history = History(table, history.setup, history.entries)
    assert [fault.seq for fault in faults_in(history)] == [2]


@pytest.mark.parametrize("rule", RULES)
def test_a_game_full_of_phonies_keeps_its_tiles_and_its_scores(
    log, other_log, tmp_path, rule
):
    game = log.new_game("scrabble", rule, {"challenge": rule})
    chance, table = random.Random(rule), game.history.table
    while game.to_move is not None:
        move = game.hint("easy")
        if state_of(game).may_challenge and chance.random() < 0.4:
            move = "challenge"
        elif move.startswith("play") and chance.random() < 0.4:
            move = jumbled(game, move)
        game.play(move)
        assert sorted(pieces(table, state_of(game))) == sorted(
            table.spec.pack(table.options)
        )
    text = log.export(game.id, "gcg")
    assert " -- " in text
    assert log.audit(game.id).ok
    (file := tmp_path / "game.gcg").write_text(text)
    (copy,) = other_log.import_file(file)
    assert other_log.audit(copy).ok
    (listed,) = other_log.games()
    assert (list(listed.scores), listed.finished) == (game.scores, True)


def jumbled(game, move):
    """The same squares, with the new tiles in reverse."""
    view = game.history.view(game.to_move)
    play = game.history.table.notation.parse(move, view)
    word = dotted_word(play, view.grid)
    letters = [letter for letter in word if letter != "."]
    turned = "".join(it if it == "." else letters.pop() for it in word)
    return f"play {play.square} {turned}"


def test_a_review_counts_a_withdrawn_play_as_a_lost_turn(log):
    game = played(challenging(log), "play 8H QZX", "challenge")
    assert log.review(game.id, viewer=0).moves == []
    game.play("resign")
    (verdict,) = log.review(game.id).moves
    assert (verdict.played, verdict.cost > 10) == ("play 8H QZX", True)
