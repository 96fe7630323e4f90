from collections import Counter

import pytest

from domain.cards import shuffle
from domain.cards.shuffle import fresh_seed, shuffled

# Worked out from the written algorithm with `openssl dgst -hmac` and a shell.
VECTORS = [
    ("friday", 0, "7 1 8 2 3 5 0 9 4 11 6 10"),
    ("friday", 1, "10 6 7 2 4 3 1 0 8 9 11 5"),
    (
        "петък",
        37,
        "6 17 16 1 5 11 12 18 0 4 10 7 15 23 14 2 3 13 9 20 8 19 21 22",
    ),
    (
        "a longer seed",
        2,
        "29 8 27 10 42 45 33 32 35 6 23 5 50 18 34 13 3 12 "
        "21 0 51 48 19 43 4 30 24 37 40 17 15 1 41 38 26 49 "
        "36 22 47 11 20 7 14 2 39 16 25 46 44 9 28 31",
    ),
]


@pytest.mark.parametrize(("seed", "number", "order"), VECTORS)
def test_a_seed_gives_its_fixed_order(seed, number, order):
    expected = list(map(int, order.split()))
    assert shuffled(range(len(expected)), seed, number) == expected


def test_words_that_would_favour_low_places_are_skipped(monkeypatch):
    """Three does not divide 2**32, and the highest word is the one over."""
    words = iter([2**32 - 1, 2**32 - 2, 2**32 - 1])
    monkeypatch.setattr(shuffle, "_words", lambda key, number: words)
    assert shuffled("abc", "any", 0) == list("abc")


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(shuffled("abc", "fair", n)) for n in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


@pytest.mark.parametrize("items", [[], ["only"], list(range(9))])
def test_the_items_given_are_left_alone(items):
    before = items.copy()
    assert sorted(shuffled(items, "x", 0)) == before == items


def test_a_fresh_seed_is_32_random_bytes():
    assert len(bytes.fromhex(fresh_seed())) == 32
    assert fresh_seed() != fresh_seed()
