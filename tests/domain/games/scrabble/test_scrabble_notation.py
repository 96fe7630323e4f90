from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.errors import IllegalMove
from tests.domain.games.scrabble.scrabble_games import dealt, played


def logged(game, move):
    return game.history.propose(move).move


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("PLAY  8h  cat", "play 8H CAT"),
        ("h8 CAT", "play H8 CAT"),
        ("play 8H CaT", "play 8H CaT"),
        ("play 8H cot", "play 8H CoT"),
        ("play 8H COT", "play 8H CoT"),
        ("play 8H TACT", "play 8H TACt"),
        ("play 8H cat", "play 8H CAT"),
        ("play 8h at", "play 8H AT"),
        ("play 8H at", "play 8H AT"),
        ("play 8h ?a?t", "play 8H ?a?t"),
        ("play 8H ox", "play 8H ox"),
        ("play 8H ?o?x", "play 8H ox"),
        ("Exchange ?t, a", "exchange AT?"),
        ("PASS", "pass"),
    ],
)
def test_an_opening_is_logged_in_one_spelling(typed, spelt):
    assert logged(dealt("CAT??EE"), typed) == spelt


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("play 8H ...S", "play 8H CaTS"),
        ("play 8H ...s", "play 8H CaTS"),
        ("play 8H cats", "play 8H CaTS"),
        ("play 8H CATS", "play 8H CaTS"),
        ("play 8H catS", "play 8H CaTS"),
        ("play 8H CATs", "play 8H CaTs"),
        ("play 8K S", "play 8H CaTS"),
        ("play K8 S", "play 8H CaTS"),
        ("play I8 AS", "play I8 aS"),
        ("play I8 aS", "play I8 aS"),
        ("play I8 as", "play I8 aS"),
        ("play I8 As", "play I8 ?a?s"),
        ("play 9I ?s", "play I8 ?a?s"),
        ("play 9I S", "play I8 aS"),
    ],
)
def test_tiles_on_the_board_may_be_written_any_way(typed, spelt):
    game = played(dealt("CAT?EEE S?IIIII"), "play 8H CaT")
    assert logged(game, typed) == spelt


def test_every_choice_of_blanks_is_logged_as_it_was_offered():
    game = dealt("AT??VVQ")
    short = [move for move in game.legal_moves() if len(move) <= 12]
    words = {"AT", "aT", "?a?t", "ox"}
    assert {f"play 8H {word}" for word in words} <= set(short)
    assert [logged(game, move) for move in short] == short


@pytest.mark.parametrize("style", ["standard", "crossword"])
def test_blanks_laid_on_the_board_stay_blanks(style):
    game = dealt("AT??VVQ", options={"style": style})
    laid = {(6, 7): "a", (7, 7): "t"}
    play = game.history.rules.preview(game.history.view(0), laid)
    game.play(str(play.placement))
    assert game.history.view(0).grid[7].strip(".") == "at"


def test_a_question_mark_is_not_taken_for_a_missing_letter():
    with pytest.raises(IllegalMove) as refused:
        dealt("SAT?VVQ").play("play 8H S?AT")
    assert refused.value.code == "bare-blank"


PIECES = ["play ", "exchange ", "8H ", "H8 ", "15O ", "at", "CAT", *"?.ßİı0, "]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=6))
def test_any_text_is_a_move_or_gets_our_own_refusal(pieces):
    game = dealt("CAT??EE")
    with suppress(IllegalMove):
        spelt = logged(game, "".join(pieces))
        assert logged(game, spelt) == spelt
