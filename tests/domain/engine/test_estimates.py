from fractions import Fraction

import pytest

from domain.analysis.estimates import amount, mean_interval, share_interval
from domain.bots.chance import from_samples
from domain.engine.units import points


@pytest.mark.parametrize(
    ("value", "error", "text"),
    [
        (0, 0, "0 points"),
        (-1e-12, 0, "0 points"),
        (1, 0, "1 point"),
        (100, 0, "100 points"),
        (4000, 0, "4,000 points"),
        (Fraction(872, 47), 0, "18.6 points"),
        (-2.678, 0, "-2.68 points"),
        (0.0004, 0, "0.0004 points"),
        (1, 0.25, "1 ± 0.49 points"),
    ],
)
def test_an_amount_is_short_but_never_rounded_to_nothing(value, error, text):
    assert str(amount(value, points, error)) == text


@pytest.mark.parametrize(
    ("hits", "tries", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_a_share_has_wilsons_interval(hits, tries, interval):
    assert share_interval(hits, tries) == pytest.approx(interval, abs=1e-4)


def test_a_batch_is_one_observation():
    singly = mean_interval([[1], [3], [5]])
    assert singly == pytest.approx((3 - 2.2632, 3 + 2.2632), abs=1e-4)
    assert mean_interval([[1, 1], [3, 3], [5, 5]]) == pytest.approx(singly)
    assert mean_interval([[1, 5], [4, 2], [3]]) == (3, 3)
    assert mean_interval([[1, 5]]) is None


def test_luck_that_moves_share_is_no_error_between_them():
    ranked = from_samples({"steady": [0, 10], "best": [2, 12], "wild": [2, 6]})
    assert [(m.command, m.value, m.error) for m in ranked] == [
        ("best", 7, 0),
        ("steady", 5, 0),
        ("wild", 4, 3),
    ]
