from itertools import permutations

import pytest

from domain.cards.card import Card
from domain.cards.hands import Hand
from domain.cards.poker_hands import (
    classify_hand,
    compare_cards,
    is_flush,
    is_royal_flush,
    is_straight,
    is_straight_flush,
    is_valid_card,
    is_valid_hand,
    sort_hand,
    to_name,
    to_suit,
)
from tests.playing import cards

ROYAL = ["10♥", "J♥", "Q♥", "K♥", "A♥"]
WHEEL = ["A♣", "2♣", "3♣", "4♣", "5♣"]
TESTS = [is_flush, is_straight, is_straight_flush, is_royal_flush]
NOT_HANDS = [None, 5, "", "♥♥♥♥♥", [], ROYAL[:4], [*ROYAL, "9♥"]]
NOT_HANDS += [[*ROYAL[:4], odd] for odd in ("1♥", "AH", None)]


@pytest.mark.parametrize("card", ["10♥", Card(10, "hearts")])
def test_a_card_is_a_name_and_a_suit(card):
    assert (to_name(card), to_suit(card)) == ("10", "♥")
    assert is_valid_card(card)


@pytest.mark.parametrize(
    "card", ["11♣", "9X", "", "♣", "9", "9C", "q♣", " 9♣", "T♣", 9, None, b"9"]
)
def test_nothing_else_is_a_valid_card(card):
    assert is_valid_card(card) is False


def test_a_valid_hand_is_any_five_valid_cards():
    assert is_valid_hand(ROYAL)
    assert is_valid_hand(["2♠"] * 5)
    assert is_valid_hand(Hand(cards("2S 5D 9C JH AS")))


@pytest.mark.parametrize("hand", NOT_HANDS)
def test_an_invalid_hand_is_nothing_and_has_no_class(hand):
    assert not any(test(hand) for test in [is_valid_hand, *TESTS])
    with pytest.raises(ValueError, match="not a hand"):
        classify_hand(hand)


def test_cards_compare_by_name_and_then_by_suit():
    assert compare_cards("9♣", "10♠") < 0 < compare_cards("2♥", "2♠")
    assert compare_cards("A♦", Card("A", "♦")) == 0


def test_sorting_makes_a_new_list():
    hand = ["Q♥", "2♣", "2♠", "2♦", "2♥"]
    assert sort_hand(hand) == ["2♠", "2♥", "2♦", "2♣", "Q♥"]
    assert hand[0] == "Q♥"


def test_a_royal_flush_is_all_four_things_in_any_order():
    for hand in permutations(ROYAL):
        assert all(test(hand) for test in TESTS)
        assert classify_hand(hand) == "royal-flush"


def test_the_ace_is_low_only_when_asked_for_or_classified():
    assert [test(WHEEL) for test in TESTS] == [True, False, False, False]
    assert is_straight(WHEEL, ace_low=True)
    assert is_straight_flush(WHEEL, ace_low=True)
    assert is_straight(ROYAL, ace_low=True)


@pytest.mark.parametrize(
    ("hand", "category"),
    [
        ("2♠ 5♦ 9♣ J♥ A♠", "high-card"),
        ("Q♠ K♦ A♣ 2♥ 3♠", "high-card"),
        ("2♠ 3♦ 4♣ 6♥ 6♠", "one-pair"),
        ("2♠ 2♦ 9♣ 9♥ A♠", "two-pair"),
        ("9♠ 2♦ 9♣ 9♥ A♠", "three-of-a-kind"),
        ("5♠ 4♦ 3♣ 2♥ A♠", "straight"),
        ("10♠ J♦ Q♣ K♥ A♠", "straight"),
        ("2♠ 5♠ 9♠ J♠ A♠", "flush"),
        ("9♠ 2♦ 9♣ 9♥ 2♠", "full-house"),
        ("9♠ 9♦ 9♣ 9♥ A♠", "four-of-a-kind"),
        ("A♣ 2♣ 3♣ 4♣ 5♣", "straight-flush"),
        ("9♦ 10♦ J♦ Q♦ K♦", "straight-flush"),
    ],
)
def test_a_hand_is_classed_as_the_strongest_that_it_makes(hand, category):
    assert classify_hand(hand.split()) == category
    assert classify_hand(Hand(cards(hand))) == category
