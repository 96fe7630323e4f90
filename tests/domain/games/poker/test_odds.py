import subprocess
import sys
from fractions import Fraction
from itertools import combinations

import pytest

from domain.analysis.poker.odds import (
    holds_at,
    poker_holds,
    poker_return,
    return_at,
)
from domain.cards.decks import Deck
from domain.cards.hands import Hand
from domain.errors import BadValue
from domain.games.poker.lines import line_of
from domain.games.poker.paytables import DEFAULT_PAYTABLE, PAYTABLES
from tests.playing import cards

RETURNS = {
    "jacks-or-better-9-6": 99.5439,
    "jacks-or-better-9-5": 98.4498,
    "jacks-or-better-8-6": 98.3927,
    "jacks-or-better-8-5": 97.2984,
    "jacks-or-better-7-5": 96.1472,
    "jacks-or-better-6-5": 94.9961,
    "bonus-8-5": 99.166,
    "bonus-7-5": 98.0147,
    "double-bonus-10-7": 100.1725,
    "double-bonus-9-7": 99.1065,
    "double-double-bonus-9-6": 98.9808,
    "double-double-bonus-10-6": 100.067,
    "deuces-wild": 100.762,
    "deuces-wild-nsud": 99.7283,
}


def by_drawing(hand, held, paytable, bet):
    """The mean pay for a coin, from making every draw."""
    table = PAYTABLES[paytable]
    rest = [card for card in Deck() if card not in hand]
    draws = list(combinations(rest, 5 - len(held)))
    paid = sum(table.payout(line_of(held + new, table), bet) for new in draws)
    return Fraction(paid, len(draws) * bet)


@pytest.mark.parametrize("name", PAYTABLES)
def test_each_table_returns_its_known_figure(name):
    percent = float(100 * poker_return(name))
    assert percent == pytest.approx(RETURNS[name], abs=6e-5)


def test_a_short_bet_returns_less_for_want_of_the_full_royal():
    short = return_at(DEFAULT_PAYTABLE, 1)
    assert float(short) == pytest.approx(0.9837, abs=5e-5)
    assert return_at(DEFAULT_PAYTABLE, 4) == short


@pytest.mark.parametrize(
    ("hand", "paytable", "bet"),
    [
        ("AS KS QS JS 2S", "jacks-or-better-9-6", 5),
        ("10H JH QH JC 9D", "jacks-or-better-9-6", 3),
        ("AS AH AD 3C 3S", "double-double-bonus-9-6", 5),
        ("2S 2D KC QC 7H", "deuces-wild", 5),
    ],
)
def test_a_hold_is_worth_the_mean_of_its_draws(hand, paytable, bet):
    hand = cards(hand)
    holds = holds_at(hand, paytable, bet)
    cheap = [hold for hold in holds if len(hold.cards) > 2]
    for hold in [*cheap, next(h for h in holds if len(h.cards) == 2)]:
        assert hold.value == by_drawing(hand, hold.cards, paytable, bet)


def test_all_the_holds_come_best_first_with_their_moves():
    holds = poker_holds(["AS", "KS", "2D", "QS", "JS"])
    assert len({hold.cards for hold in holds}) == 32
    values = [hold.value for hold in holds]
    assert values == sorted(values, reverse=True)
    assert holds[0].cards == cards("AS KS QS JS")
    assert (holds[0].value, str(holds[0].swap)) == (Fraction(872, 47), "swap 3")


def test_a_hand_may_be_given_in_any_form():
    hand = cards("AS 10S 3D 4C 9H")
    forms = [Hand(hand), map(str, hand), "as, ts,3♦ 4c  9H"]
    assert all(poker_holds(form) == poker_holds(hand) for form in forms)


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("AS KS QS JS 11S", '"11S" is not a card'),
        ("AS KS QS JS", "5 cards, not 4"),
        ("AS KS QS JS 2D 3D", "5 cards, not 6"),
        ("AS KS QS JS a♠", "AS is repeated"),
        (None, "not a hand"),
    ],
)
def test_anything_but_five_cards_is_refused(hand, said):
    with pytest.raises(BadValue, match=said):
        poker_holds(hand)


def test_an_unknown_table_lists_the_tables():
    with pytest.raises(BadValue, match="deuces-wild-nsud"):
        poker_return("joker")


def test_holds_do_not_wait_for_numpy():
    script = (
        "import sys; from domain.analysis.poker.odds import poker_holds;"
        "poker_holds('AS KS QS JS 2D'); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [
        b"False"
    ]
