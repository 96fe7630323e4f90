import pytest

from domain.engine.narration import result_line, score_line
from domain.play.wording import together, with_signs
from tests.playing import new_game


def test_a_card_that_is_played_gets_its_sign():
    assert with_signs("play 10H") == "play 10♥"


@pytest.mark.parametrize("move", ["exchange AS", "exchange QH", "play 8D AS"])
def test_tiles_are_never_taken_for_a_card(move):
    assert with_signs(move) == move


def test_you_has_its_capital_only_at_the_start():
    assert together(["You", "Young"]) == "You and Young"
    assert together(["de Vries", "You"]) == "de Vries and you"


def test_a_result_is_a_sentence_and_a_score_is_a_label():
    game = new_game("belote")
    game.play("resign", seat=1)
    assert score_line(game.history) == "You and North 0, East and West 0"
    assert result_line(game.history) == (
        "You and North won: you and North 0, East and West 0."
    )
