from functools import partial

import pytest

from domain.catalogue import GAMES
from domain.games.belote.house_rules import FIELDS, HOUSE_OPTIONS
from tests import conformance
from tests.conformance import (
    CHECKS,
    offered_moves_are_accepted_and_others_refused,
)
from tests.fast_forms import FAST_FORMS
from tests.playing import mixed_options, new_game

each_check = pytest.mark.parametrize("check", CHECKS, ids=lambda c: c.__name__)


@each_check
@pytest.mark.parametrize("name", GAMES)
def test_every_listed_game_conforms(name, check):
    check(name)


@each_check
@pytest.mark.parametrize("name", [n for n in GAMES if mixed_options(n, 0)])
def test_and_does_so_under_mixes_of_its_options(monkeypatch, name, check):
    """A mix and its opposite, so that each check meets every value."""
    for is_opposite in (False, True):
        options = mixed_options(name, check.__name__, is_opposite)
        start = partial(new_game, options=options)
        monkeypatch.setattr(conformance, "new_game", start)
        check(name)


@pytest.mark.parametrize(
    "check",
    # A false word is accepted there, though it is not offered.
    [
        it
        for it in CHECKS
        if it is not offered_moves_are_accepted_and_others_refused
    ],
    ids=lambda check: check.__name__,
)
def test_and_so_does_scrabble_with_challenges(monkeypatch, check):
    start = partial(new_game, options={"challenge": "double"})
    monkeypatch.setattr(conformance, "new_game", start)
    check("scrabble")


@pytest.mark.parametrize("name", FAST_FORMS)
def test_the_bots_fast_form_equals_the_rules_under_any_mix(name):
    for seed in range(300):
        FAST_FORMS[name](seed, mixed_options(name, seed))


@pytest.mark.parametrize("rule", [it for it in FIELDS if it != "undertrump"])
def test_and_does_so_in_a_deal_that_each_rule_changes(rule):
    options = {o.name: o.choices[1] for o in HOUSE_OPTIONS if o.name == rule}
    sheets = (FAST_FORMS["belote"](seed, options) for seed in range(2000))
    assert any(sheet.rulings for sheet in sheets)
