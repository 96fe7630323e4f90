import pytest

from domain.engine.events import PUBLIC
from domain.games.belote.contests import settled
from domain.games.belote.contracts import Contract
from domain.games.belote.declarations import (
    declarations_in,
    is_belote,
    worth,
)
from tests.domain.games.belote.dealing import contract, finish_deal, play
from tests.domain.helpers import said
from tests.playing import cards


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("9H 10H JH", {"tierce to J♥": 20}),
        ("8H 9H JH", {}),
        ("JS QS KS AS 7S 8S 9S", {"tierce to 9♠": 20, "quarte to A♠": 50}),
        ("7S 8S 9S 10S JS QS KS AS", {"quint of 8 to A♠": 100}),
        (
            "JS JH JD JC 9S 9H 9D 9C",
            {"carre of jacks": 200, "carre of nines": 150},
        ),
        ("8S 8H 8D 8C 7S 9S", {"tierce to 9♠": 20}),
        ("QS QH QD QC KS AS", {"carre of queens": 100}),
        ("QS QH QD QC 9S 10S JS", {"carre of queens": 100, "tierce to J♠": 20}),
    ],
)
def test_what_a_hand_declares(hand, expected):
    found = declarations_in(cards(hand), 0)
    assert {str(own.name): worth(own) for own in found} == expected


def scored(*hands):
    held = (declarations_in(cards(hand), n) for n, hand in enumerate(hands))
    found = settled([own for declared in held for own in declared])
    return [
        sum(own.points for own in found if own.seat % 2 == team)
        for team in (0, 1)
    ]


def test_the_best_run_scores_all_its_teams_runs():
    assert scored("7S 8S 9S 10S", "QH KH AH", "7D 8D 9D") == [70, 0]


def test_a_run_of_six_beats_a_higher_five():
    assert scored("10S JS QS KS AS", "7H 8H 9H 10H JH QH") == [0, 100]


def test_tied_best_runs_cancel_every_run():
    assert scored("QS KS AS", "QH KH AH", "7D 8D 9D") == [0, 0]


def test_equal_tierces_of_one_team_both_score():
    assert scored("QS KS AS", "7H 8H 9H", "QD KD AD") == [40, 0]


def test_four_tens_beat_four_kings():
    assert scored("KS KH KD KC", "10S 10H 10D 10C") == [0, 100]


def test_runs_and_carres_are_separate_contests():
    assert scored("JS JH JD JC", "7H 8H 9H") == [200, 20]


@pytest.mark.parametrize(
    ("name", "played", "expected"),
    [
        ("hearts", "", True),
        ("hearts", "AS", True),
        ("spades", "", False),
        ("all-trumps", "", True),
        ("all-trumps", "7H", True),
        ("all-trumps", "AS", False),
        ("no-trumps", "", False),
    ],
)
def test_when_a_king_and_queen_are_a_belote(name, played, expected):
    hand = cards("KH QH")
    assert is_belote(hand[0], hand, cards(played), Contract(name)) is expected


def test_a_belote_in_a_later_trick_is_heard_by_all_and_scores_once():
    game = contract("hearts", cards="JH 7H 8H 10H KH")
    for viewer in (1, 2, 3, PUBLIC):
        assert said(game, viewer)[-1].code == "belote-called"
        assert [call.seat for call in game.history.view(viewer).belotes] == [0]
    (sheet,) = (e["sheet"] for e in finish_deal(game) if "sheet" in e)
    assert [tally["belotes"] for tally in sheet["tallies"]] == [20, 0]


def test_nothing_is_declared_in_no_trumps():
    kinds = {event["type"] for event in play(contract("no-trumps"), "KH")}
    assert kinds == {"card-played"}
