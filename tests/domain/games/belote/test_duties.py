import pytest

from domain.engine.tricks import Trick
from domain.errors import IllegalMove
from domain.games.belote.contracts import DECK, LADDER, Contract
from domain.games.belote.duties import check_duty, duty_of, top_place
from tests.domain.games.belote.dealing import contract
from tests.domain.helpers import refusal
from tests.playing import cards


def allowed(name, played, hand):
    return duty_of(cards(hand), cards(played), Contract(name))[1]


@pytest.mark.parametrize(
    ("name", "played", "hand", "expected"),
    [
        ("hearts", "", "7H AS", "7H AS"),
        ("hearts", "AH 7H", "9H KH AS", "9H"),
        ("hearts", "JH", "9H KH AS", "9H KH"),
        ("all-trumps", "AS", "9S KS JH", "9S"),
        ("hearts", "KS", "AS 7S JH", "AS 7S"),
        ("no-trumps", "KS", "AS 7S JH", "AS 7S"),
        ("all-trumps", "KS", "JH 7D", "JH 7D"),
        ("no-trumps", "KS", "JH 7D", "JH 7D"),
        ("hearts", "AS 7S", "7H 7D", "7H 7D"),
        ("hearts", "AS 10H 7S", "7H JH 7D", "7H JH 7D"),
        ("hearts", "AS", "7H JH 7D", "7H JH"),
        ("hearts", "AS JH", "7H 7D", "7H 7D"),
    ],
)
def test_each_row_of_the_duties(name, played, hand, expected):
    assert allowed(name, played, hand) == cards(expected)


def test_an_overtrump_is_judged_against_the_ruff_and_not_the_lead():
    assert allowed("hearts", "7S 10H", "KH AH 7D") == cards("AH")


def test_a_high_discard_is_not_the_card_to_beat():
    assert allowed("all-trumps", "KS JD", "AS 7S") == cards("AS")
    assert allowed("hearts", "7S AD", "7H 7C") == cards("7H 7C")


def test_the_ten_beats_the_nine_in_no_trumps():
    assert top_place(cards("9S 10S JS"), Contract.NO_TRUMPS) == 1
    assert top_place(cards("9S 10S AS"), Contract.ALL_TRUMPS) == 0


def test_the_cards_of_each_contract_add_up():
    totals = [contract.points_in(DECK) for contract in LADDER]
    assert totals == [152, 152, 152, 152, 120, 248]


@pytest.mark.parametrize(
    ("played", "hand", "reason"),
    [
        ("AS", "7D 7H", "You must trump, since West's ace is winning."),
        (
            "AS 9H",
            "7D JH",
            "You must overtrump, since South's nine is winning.",
        ),
        ("AS", "7D 7S", "You must follow suit, since West led spades."),
        ("KH", "7D JH", "You must follow suit, since West led hearts."),
        (
            "KH",
            "7H JH",
            "You must go higher in hearts, since West's king is winning.",
        ),
    ],
)
def test_a_refusal_names_the_duty(played, hand, reason):
    held, trick = cards(hand), Trick(3, cards(played))
    assert (
        str(refusal(check_duty, held[0], held, trick, Contract.HEARTS))
        == reason
    )


def test_the_table_refuses_a_shirked_duty_and_a_card_not_held():
    game = contract("hearts", cards="JH")
    with pytest.raises(IllegalMove) as refused:
        game.play("AS")
    assert refused.value.code == "must-follow"
    with pytest.raises(IllegalMove) as refused:
        game.play("8H")
    assert refused.value.code == "not-held"
