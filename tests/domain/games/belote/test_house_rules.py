import pytest

from domain.engine.deals import Deals
from domain.engine.events import OPEN
from domain.engine.updates import steps
from domain.games.belote.contests import settled
from domain.games.belote.declarations import declarations_in
from domain.games.belote.house_rules import HouseRules
from domain.games.belote.scoring import Ruling
from domain.games.belote.sheet import in_full, sheet_rows
from tests.domain.games.belote.dealing import (
    MIXED,
    ONE_SUIT_EACH,
    contract,
    finish_deal,
    play,
    table,
)
from tests.domain.helpers import refusal
from tests.playing import cards

MANUAL = {"declare": "manual"}
JACKS, SIX_TO_Q = "JS JH JD JC", "7S 8S 9S 10S JS QS"


def scored(hands, options, takers=(0, 1)):
    """Each team's points, from hands by seat."""
    house = HouseRules.of(options)
    held = (declarations_in(cards(h), n, house) for n, h in enumerate(hands))
    found = settled([own for each in held for own in each], house, takers)
    return [sum(d.points for d in found if d.seat % 2 == n) for n in (0, 1)]


@pytest.mark.parametrize(
    ("option", "hands", "usually", "here"),
    [
        ("carres=beat-runs", (JACKS, "QH KH AH"), [200, 20], [200, 0]),
        (
            "carres=beat-runs",
            (JACKS, "QH KH AH", "7C 8C 9C"),
            [200, 20],
            [220, 0],
        ),
        ("carres=beat-runs", ("7C 8C 9C", "QH KH AH"), [0, 20], [0, 20]),
        ("tied-runs=next", ("QS KS AS", "QH KH AH 7C 8C 9C"), [0, 0], [0, 20]),
        (
            "tied-runs=next",
            ("QS KS AS", "QH KH AH", "QD KD AD"),
            [0, 0],
            [20, 0],
        ),
        (
            "tied-runs=next",
            ("QS KS AS 7D 8D 9D", "QH KH AH 7C 8C 9C"),
            [0, 0],
            [0, 0],
        ),
        ("quints=top-card", (SIX_TO_Q, "9H 10H JH QH KH"), [100, 0], [0, 100]),
        ("quints=top-card", (SIX_TO_Q, "8H 9H 10H JH QH"), [100, 0], [0, 0]),
        ("quints=top-card", (SIX_TO_Q, "JH QH KH AH"), [100, 0], [100, 0]),
        ("eight-run=quint-and-tierce", ONE_SUIT_EACH[:1], [100, 0], [120, 0]),
        (
            "eight-run=quint-and-tierce",
            (ONE_SUIT_EACH[1], SIX_TO_Q),
            [100, 0],
            [0, 100],
        ),
    ],
)
def test_an_option_changes_the_contests(option, hands, usually, here):
    assert scored(hands, {}) == usually
    assert scored(hands, dict([option.split("=")])) == here


def test_a_team_with_no_trick_still_wins_the_contest_that_it_cannot_score():
    hands = "7C 8C 9C", "QH KH AH"
    assert scored(hands, {}, takers=[0]) == [0, 20]
    assert scored(hands, {"trickless": "lose"}, takers=[0]) == [0, 0]


def last_sheet(game):
    finish_deal(game)
    views = (step.view for step in steps(game.history, -1, OPEN))
    return next(view.sheet for view in views if view.sheet)


def test_a_team_with_no_trick_keeps_its_belotes():
    hands = (
        "JS 9S AS 10S 8S 7S JH 9H",
        "KS QS 7D 8D 9D 10D JD QD",
        "AH 10H KD AD 7C 8C JC QC",
        "KH QH 8H 7H 9C 10C KC AC",
    )
    game = contract("spades", hands, options={"trickless": "lose"})
    play(game, "JS, QS, 7C, 9C, 9S, KS, 8C, 10C, AS, 7D, JC, KC")
    play(game, "10S, 8D, QC, AC, 8S, 9D, KD, 7H, 7S, 10D, AD, 8H")
    sheet = last_sheet(game)
    assert (sheet.tallies[1].declarations, sheet.tallies[1].belotes) == (0, 20)
    assert sheet.rulings == (Ruling("trickless", "declarations", (0, -100)),)


@pytest.mark.parametrize(
    ("calls", "written", "taken_off"),
    [("", 27, 0), ("double,", 45, 9), ("double, redouble,", 81, 27)],
)
def test_a_flat_capot_is_never_multiplied(calls, written, taken_off):
    auction = f"bid spades,{calls}pass,pass,pass"
    sheet = last_sheet(table(ONE_SUIT_EACH, auction, options={"capot": "flat"}))
    assert sheet.written == (written, 0)
    assert sum(ruling.change[0] for ruling in sheet.rulings) == -taken_off


RUFFED = (
    "AS KS QS JS 10S 9S 8S 7S",
    "JH 9H AD KD QD JD 10D 9D",
    "7H 8D AC KC QC JC 10C 9C",
    "KH QH AH 10H 8H 7D 8C 7C",
)


def test_one_must_undertrump_a_rival_but_not_a_partner():
    game = contract("hearts", RUFFED, "AS JH", options={"undertrump": "yes"})
    assert game.legal_moves() == ["play 7H"]
    assert refusal(game.play, "8D").code == "must-undertrump"
    game.play("7H")
    assert len(game.legal_moves()) == 8


def test_declaring_keeps_the_turn_and_is_offered_once():
    game = contract("hearts", options=MANUAL)
    assert [event["kind"] for event in game.play("Declare")] == ["quarte"]
    assert (game.to_move, "declare" in game.legal_moves()) == (0, False)
    assert refusal(game.play, "declare").code == "already-declared"
    assert [event["type"] for event in game.play("JH")] == ["card-played"]


@pytest.mark.parametrize("typed", ["play KH belote", "kh Belote", "K ♥ belote"])
def test_a_belote_is_called_with_its_card(typed):
    game = contract("hearts", options=MANUAL)
    assert game.play(typed)[-1]["type"] == "belote-called"
    assert game.history.entries[-1].move == "play KH belote"


@pytest.mark.parametrize(
    ("bid", "played", "options", "move", "code"),
    [
        ("hearts", "", {}, "declare", "announced-for-you"),
        ("hearts", "", {}, "KH belote", "announced-for-you"),
        ("no-trumps", "", MANUAL, "declare", "no-trumps"),
        ("no-trumps", "", MANUAL, "KH belote", "no-trumps"),
        ("hearts", "JH", MANUAL, "declare", "nothing-to-declare"),
        ("hearts", "JH 7H 8H 10H", MANUAL, "declare", "too-late"),
        ("hearts", "", MANUAL, "JH belote", "no-belote"),
        ("spades", "", MANUAL, "KH belote", "no-belote"),
        ("hearts", "", MANUAL, "KS belote", "not-held"),
        ("hearts", "", MANUAL, "belote", "not-a-move"),
    ],
)
def test_what_is_not_true_is_refused(bid, played, options, move, code):
    game = contract(bid, MIXED, played, options=options)
    assert refusal(game.play, move).code == code


def test_nothing_is_declared_in_the_auction():
    assert (
        refusal(table(options=MANUAL).play, "declare").code == "auction-first"
    )


def test_the_sheet_names_what_was_left_unsaid():
    game = contract("hearts", options=MANUAL)
    sheet = last_sheet(game)
    assert sheet.rulings == (
        Ruling("declare", "declarations", (-50, 0)),
        Ruling("declare", "belotes", (-20, 0)),
    )
    assert [row.figures for row in sheet_rows(sheet) if row.is_ruled] == [
        (0, 0),
        (0, 0),
    ]
    told = in_full(sheet, game.history.table.names)
    assert [it.code for it in told[1:]] == ["ruling", "ruling"]
    deals = Deals(game.history)
    tags = {*deals.tags(deals.played[0])}
    assert {"house-rule", "unsaid"} <= tags
    assert not {"quarte", "belote"} & tags


def test_a_rule_that_changed_nothing_is_not_named():
    options = {"capot": "flat", "carres": "beat-runs", "undertrump": "yes"}
    assert last_sheet(contract("hearts", options=options)).rulings == ()
