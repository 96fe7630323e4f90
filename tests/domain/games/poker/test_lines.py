"""What hands are called and paid, and mistakes that other programs made."""

import math
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from domain.analysis.poker.returns import distinct_deals
from domain.cards.card import NAMES, SUITS
from domain.cards.poker_hands import classify_hand
from domain.games.poker.lines import line_of, name_of
from domain.games.poker.paytables import PAYTABLES
from domain.games.poker.presenter import PokerPresenter
from tests.playing import cards

JACKS, DEUCES = PAYTABLES["jacks-or-better-9-6"], PAYTABLES["deuces-wild"]
DEALS = {
    "royal-flush": 4,
    "straight-flush": 36,
    "four-of-a-kind": 624,
    "full-house": 3_744,
    "flush": 5_108,
    "straight": 10_200,
    "three-of-a-kind": 54_912,
    "two-pair": 123_552,
    "one-pair": 1_098_240,
    "high-card": 1_302_540,
}


def hands_by_ranks():
    """A hand for each set of ranks, suited or not, and how many are like it."""
    for names in combinations(NAMES, 5):
        yield [name + "♠" for name in names], 4
    for names in combinations_with_replacement(NAMES, 5):
        repeats = Counter(names).values()
        alike = math.prod(math.comb(4, count) for count in repeats)
        hand = [name + SUITS[n % 4] for n, name in enumerate(names)]
        if alike:
            yield hand, alike - 4 * (len(repeats) == 5)


def test_all_the_hands_there_are_fall_into_their_known_classes():
    classes, lines = Counter(), Counter()
    for hand, alike in hands_by_ranks():
        classes[classify_hand(hand)] += alike
        lines[line_of(cards(" ".join(hand)), JACKS)] += alike
    assert classes == DEALS
    assert classes.total() == 2_598_960
    assert lines["jacks-or-better"] == 337_920
    assert lines[None] == 1_302_540 + 1_098_240 - 337_920


def test_the_deals_that_a_return_is_taken_over_are_all_the_hands():
    ranks, suits, deals = distinct_deals()
    classes = Counter()
    columns = ranks.T.tolist(), suits.T.tolist(), deals.tolist()
    for held, suited, alike in zip(*columns, strict=True):
        hand = [NAMES[r] + SUITS[s] for r, s in zip(held, suited, strict=True)]
        classes[classify_hand(hand)] += alike
    assert len(deals) == 134_459
    assert classes == DEALS


def test_statistics_expect_each_class_at_its_frequency():
    shares = {name: n / 2_598_960 for name, n in DEALS.items()}
    assert shares == {
        code: it.chance
        for code, it in PokerPresenter.statistics.items()
        if it.chance
    }


@pytest.mark.parametrize(
    ("table", "hand", "line"),
    [
        ("jacks-or-better-9-6", "AS 2H 3D 4C 5S", "straight"),
        ("jacks-or-better-9-6", "AS 2S 3S 4S 5S", "straight-flush"),
        ("jacks-or-better-9-6", "10H JH QH KH AH", "royal-flush"),
        ("jacks-or-better-9-6", "10s js qs ks as", "royal-flush"),
        ("jacks-or-better-9-6", "JS JH 2D 3C 4S", "jacks-or-better"),
        ("jacks-or-better-9-6", "10S 10H AD KC QS", None),
        ("jacks-or-better-9-6", "AS AH AD AC 2S", "four-of-a-kind"),
        ("bonus-8-5", "AS AH AD AC 2S", "four-aces"),
        ("bonus-8-5", "4S 4H 4D 4C AS", "four-2-4"),
        ("double-bonus-10-7", "5S 5H 5D 5C AS", "four-5-k"),
        ("double-double-bonus-9-6", "AS AH AD AC 4S", "four-aces-with-2-4"),
        ("double-double-bonus-9-6", "AS AH AD AC 5S", "four-aces"),
        ("double-double-bonus-9-6", "2S 2H 2D 2C AS", "four-2-4-with-a-4"),
        ("double-double-bonus-9-6", "3S 3H 3D 3C KS", "four-2-4"),
        ("double-double-bonus-9-6", "KS KH KD KC 2S", "four-5-k"),
        ("deuces-wild", "2S 2D KC QC JC", "wild-royal-flush"),
        ("deuces-wild", "10C AC KC QC JC", "natural-royal-flush"),
        ("deuces-wild", "2S 2D 2C 2H AC", "four-deuces"),
        ("deuces-wild", "2S 2D 2C 9H 9C", "five-of-a-kind"),
        ("deuces-wild", "2S AD 3D 4D 5D", "straight-flush"),
        ("deuces-wild", "2S 2D 2C 9H 3C", "four-of-a-kind"),
        ("deuces-wild", "2S 9D 9C 3H 3C", "full-house"),
        ("deuces-wild", "2S 2D 3H 8H KH", "flush"),
        ("deuces-wild", "2S AD KC 9H 3C", None),
        ("deuces-wild-nsud", "AS AD KC KH 3C", None),
    ],
)
def test_a_hand_makes_its_best_line(table, hand, line):
    assert line_of(cards(hand), PAYTABLES[table]) == line


@pytest.mark.parametrize(
    ("table", "hand", "name"),
    [
        (JACKS, "8S 8H 2D 3C KS", "Pair of eights: pays from jacks up"),
        (JACKS, "6S 6H 2D 3C KS", "Pair of sixes: pays from jacks up"),
        (JACKS, "8S 10H 2D 3C 4S", "Ten high: pays from a pair of jacks up"),
        (JACKS, "8S 8H 3D 3C KS", "Two pair"),
        (DEUCES, "8S 8H 3D 3C KS", "Two pair: pays from three of a kind up"),
        (
            DEUCES,
            "2S 8H 3D 4C KS",
            "Pair of kings: pays from three of a kind up",
        ),
    ],
)
def test_a_hand_is_named_even_when_it_pays_nothing(table, hand, name):
    assert str(name_of(cards(hand), table)) == name


@pytest.mark.parametrize("name", PAYTABLES)
def test_only_a_natural_royal_pays_less_below_five_coins(name):
    table = PAYTABLES[name]
    royal, *others = table.pays
    pays = [table.payout(royal, bet) for bet in range(1, 6)]
    assert pays == [250, 500, 750, 1000, 4000]
    for line in others:
        assert table.payout(line, 5) == 5 * table.payout(line, 1) > 0
    assert table.payout(None, 5) == 0
