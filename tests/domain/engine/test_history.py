import dataclasses

import pytest

from domain.engine import narration
from domain.engine.events import OPEN, PUBLIC, Resigned, TakenBack
from domain.engine.history import History
from domain.engine.moves import Entry
from domain.engine.spec import Table
from domain.errors import DamagedGame, IllegalMove, MistypedMove
from tests.domain.helpers import english, refusal, said
from tests.playing import new_game, play_at_random, random_moves


def played(name, moves, **asked):
    game = new_game(name, seed="friday", **asked)
    for move in moves:
        game.play(move)
    return game


def standing_moves(game):
    return [position.entry.move for position in game.history.line()[1:]]


def test_a_proposal_changes_nothing_until_it_is_appended():
    history = played("poker", []).history
    entry = history.propose("  BET   2 ")
    assert (entry.seq, entry.seat, entry.move) == (1, 0, "bet 2")
    assert history.standing().scores == (200,)
    history.append(entry)
    assert history.standing().scores == (198,)
    assert history.standing(0).scores == (200,)


@pytest.mark.parametrize("move", [None, 5, "bet " + "1" * 500])
def test_a_move_is_a_short_text(move):
    with pytest.raises(MistypedMove):
        played("poker", []).play(move)


@pytest.mark.parametrize(
    ("seat", "code"),
    [(1, "out-of-turn"), (4, "no-such-seat"), (-1, "no-such-seat")],
)
def test_only_the_seat_to_move_may(seat, code):
    with pytest.raises(IllegalMove) as refused:
        played("belote", [], players=["Ana"]).play("pass", seat=seat)
    assert refused.value.code == code


def test_taking_back_adds_an_entry_and_restores_the_state():
    game = played("poker", ["bet 5", "swap 1"])
    assert game.play("Take  Back") == [{"type": "taken-back", "to": 1}]
    assert game.history.view(0) == game.history.view(0, 1)
    assert (game.history.last_seq, standing_moves(game)) == (3, ["bet 5"])


def test_taking_back_again_goes_further_until_nothing_is_left():
    moves = ["bet 5", "swap 1", "take back", "stand", "take back", "take back"]
    game = played("poker", moves)
    assert (standing_moves(game), game.scores) == ([], [200])
    with pytest.raises(IllegalMove) as refused:
        game.play("take back")
    assert refused.value.code == "nothing-to-take-back"


def test_taking_back_out_of_turn_undoes_the_later_moves_too():
    game = played("belote", ["pass", "bid clubs", "pass"])
    game.play("take back", seat=1)
    assert (standing_moves(game), game.to_move) == (["pass"], 1)


def test_taking_back_passes_over_forced_moves():
    game, chosen = played("belote", ["bid clubs", *["pass"] * 3]), {}
    for _ in random_moves(game, 30):
        seat = game.to_move
        if len(game.legal_moves()) > 1:
            chosen[seat] = game.history.last_seq
        else:
            game.play(game.legal_moves()[0])
            break
    assert game.play("take back", seat=seat)[0]["to"] == chosen[seat]
    assert game.history.entries[-2].seat == seat


def test_without_choices_the_last_move_is_taken_back():
    game = played("war", ["turn", "turn", "take back"])
    assert standing_moves(game) == ["turn"]


@pytest.mark.parametrize(
    ("name", "seat", "winners"),
    [("santase", 1, [0]), ("belote", 2, [1, 3]), ("poker", 0, [])],
)
def test_resigning_gives_the_game_to_the_other_side(name, seat, winners):
    game = played(name, [])
    assert game.play("resign", seat=seat) == [
        {"type": "resigned", "seat": seat}
    ]
    assert (game.to_move, game.winners) == (None, winners)


def test_the_best_of_the_rest_wins_when_the_leader_resigns():
    game = played("scrabble", [], players=["Ana", "Ivo", "Eva"])
    for move in (game.legal_moves()[0], "pass"):
        game.play(move)
    game.play(game.legal_moves()[0])
    game.play("resign", seat=0)
    assert game.winners == [2]


@pytest.mark.parametrize("move", ["take back", "resign", "bet 1"])
def test_nothing_follows_the_end(move):
    with pytest.raises(IllegalMove) as refused:
        played("poker", ["bet 1", "resign"]).play(move)
    assert refused.value.code == "game-over"


def test_only_the_moves_that_stand_give_events():
    moves = ["bet 5", "take back", "bet 2", "resign"]
    events = played("poker", moves).history.standing_events()
    assert [getattr(event, "bet", None) for event in events] == [None, 2]


@pytest.mark.parametrize(
    "event", [TakenBack(5), TakenBack(-1), Resigned(3), Resigned(-1)]
)
def test_an_entry_that_cannot_fit_is_damage(event):
    history = played("poker", ["bet 1"]).history
    with pytest.raises(DamagedGame) as damage:
        history.append(Entry(2, (event,), 0, "resign"))
    assert (damage.value.message.args["seq"], history.last_seq) == (2, 1)


def test_an_entry_names_its_rules_where_they_are_not_the_setups():
    old = played("poker", []).history
    assert old.propose("bet 1").rules is None
    spec = dataclasses.replace(old.table.spec, version=old.setup.rules + 1)
    table = Table(spec, old.table.options, old.table.players)
    newer = History(table, old.setup, old.entries)
    assert newer.propose("bet 1").rules == old.setup.rules + 1


@pytest.mark.parametrize(
    ("players", "viewer"),
    [
        (["bot:easy", "Ana"], 1),
        (["Ana", "Ivo"], PUBLIC),
        (["bot:easy"], PUBLIC),
    ],
)
def test_secrets_are_kept_until_the_game_is_over(players, viewer):
    game = play_at_random(new_game("santase", players=players), 3)
    assert game.history.default_viewer() == viewer
    game.play("resign")
    assert game.history.default_viewer() == OPEN


def test_the_shared_moves_and_the_result_are_told():
    game = played("belote", ["pass"] * 3, players=["Ana", "Ivo", "Eva", "Jan"])
    table = game.history.table
    result = narration.result_line(table, game.history.standing())
    assert (result.code, result.args["who"]) == ("to-move", "Jan")
    for move, seat in [("take back", 1), ("take back", 0), ("resign", 0)]:
        game.play(move, seat=seat)
    assert [english(said(game, 3, seq)) for seq in (4, 5, 6)] == [
        ["Ivo took the game back to move 1."],
        ["Ana took the game back to the start."],
        ["Ana resigned."],
    ]
    assert str(narration.result_line(table, game.history.standing())) == (
        "Ivo and Jan won: Ana and Eva 0, Ivo and Jan 0."
    )


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_no_other_seat_may_move_out_of_turn(seat):
    assert (
        refusal(played("belote", []).play, "pass", seat).code == "out-of-turn"
    )
