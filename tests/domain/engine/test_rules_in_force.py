import pytest

from domain.catalogue import BELOTE, GAMES
from domain.engine.clocks import CLOCK
from domain.engine.rules_in_force import meaning, rules_in_force
from tests.domain.helpers import refusal

OPTIONS = [option for spec in GAMES.values() for option in spec.options]
DIALOG_WIDTH = 68


def test_house_rules_come_first_and_the_rest_are_filled_in():
    rules = rules_in_force(BELOTE, {"capot": "flat"})
    assert [it.code for it in rules] == ["house-rule", *["usual-rule"] * 9]
    assert (rules[0].args["name"], rules[0].args["value"]) == ("capot", "flat")


@pytest.mark.parametrize(
    ("options", "choice"), [({"capot": "x"}, "flat"), ({"x": 1}, "capot")]
)
def test_an_unknown_option_or_value_lists_the_right_ones(options, choice):
    assert choice in refusal(rules_in_force, BELOTE, options).args["choices"]


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.name)
def test_each_value_has_a_line_of_its_own(option):
    values = option.choices or [option.default]
    lines = {str(meaning(option, value)) for value in values}
    assert option.meanings
    assert len(lines) == len(values)
    assert max(map(len, lines)) <= DIALOG_WIDTH


@pytest.mark.parametrize(
    ("clock", "said"),
    [("1", "1:00 for the game"), ("0:30+2", "0:30, and 2 s more a move")],
)
def test_a_clock_is_put_into_words(clock, said):
    assert str(meaning(CLOCK, clock)) == f"Each clock has {said}. No hints."
