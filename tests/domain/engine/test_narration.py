import pytest

from domain.engine.moves import shown
from domain.engine.narration import result_line, score_line
from domain.message import Name, label, listed
from tests.playing import new_game


def test_a_card_that_is_played_gets_its_sign():
    assert str(shown("play 10H")) == "play 10♥"


@pytest.mark.parametrize("move", ["exchange AS", "exchange QH", "play 8D AS"])
def test_tiles_are_never_taken_for_a_card(move):
    assert str(shown(move)) == move


def test_you_has_its_capital_only_at_the_start():
    assert str(listed(map(Name, ["You", "Young"]))) == "You and Young"
    assert str(listed(map(Name, ["de Vries", "You"]))) == "de Vries and you"


def test_a_result_is_a_sentence_and_a_score_is_a_label():
    game = new_game("belote")
    game.play("resign", seat=1)
    table, standing = game.history.table, game.history.standing()
    assert (
        str(score_line(table, standing)) == "You and North 0, East and West 0"
    )
    assert str(result_line(table, standing)) == (
        "You and North won: you and North 0, East and West 0."
    )


def test_a_form_takes_only_the_arguments_that_it_names():
    message = label("{it:lower} as dealt").using(it=label("Flush"), other=1)
    assert (str(message), list(message.args)) == ("flush as dealt", ["it"])
