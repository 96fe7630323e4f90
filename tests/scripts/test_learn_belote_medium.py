from copy import deepcopy

import pytest

from domain.bots.belote.bidding import WEIGHTS
from domain.bots.belote.search.auctions import PointCount
from scripts.learn_belote_medium import Trials, fit_bidding, fit_play, wins


@pytest.fixture(autouse=True)
def shipped():
    kept = deepcopy(WEIGHTS)
    yield deepcopy(kept)
    WEIGHTS.update(kept)


def test_equal_numbers_gain_nothing_and_win_half(shipped):
    assert not Trials(20).gains(PointCount(), PointCount()).any()
    assert wins(shipped, shipped, 2) == 1


def test_the_fit_mends_a_bid_that_asks_too_little():
    WEIGHTS["all trumps calls"]["bid"] = 75
    rash = PointCount()
    fit_bidding(400)
    gains = Trials(900).gains(PointCount(), rash)
    assert gains.mean() > 2 * gains.std() / len(gains) ** 0.5


def test_the_fit_finds_that_losing_points_is_bad(shipped):
    fit_play(120)
    assert WEIGHTS["play"] != shipped["play"]
    assert WEIGHTS["play"]["points lost"] < 0
