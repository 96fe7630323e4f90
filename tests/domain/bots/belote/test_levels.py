import os
import subprocess
import sys

import numpy as np
import pytest
from msgspec.structs import replace

from domain.bots.belote import hard
from domain.bots.belote.heuristics import rank_by_heuristics
from domain.bots.belote.masks import BIT
from domain.bots.belote.search import beliefs
from domain.games.belote.declarations import Declaration
from tests.domain.games.belote.dealing import MIXED, contract, table
from tests.domain.helpers import (
    mover_view,
)
from tests.playing import cards, new_game, play_at_random


def rank(view, level):
    return hard.rank(view) if level == "hard" else rank_by_heuristics(view)


def top(game, level="medium"):
    return rank(mover_view(game), level)[0]


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("moves", [0, 9, 21, 33])
def test_every_legal_move_is_ranked_best_first(level, moves):
    game = play_at_random(new_game("belote", seed="ranks"), moves)
    ranked = rank(mover_view(game), level)
    assert sorted(str(m.command) for m in ranked) == sorted(game.legal_moves())
    values = [move.value for move in ranked]
    assert values == sorted(values, reverse=True)
    assert all(move.why for move in ranked)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_strong_suit_is_bid(level):
    assert table().hint(level) == "bid hearts"


def test_a_bid_is_explained_by_the_cards_behind_it():
    whys = {
        str(m.command): str(m.why)
        for m in rank(table().history.view(0), "medium")
    }
    assert whys["bid hearts"] == "holds A♥ J♥ 9♥ in trumps and no side ace"
    assert whys["bid diamonds"] == "holds no diamonds and 1 side ace"
    assert whys["bid all-trumps"] == "holds 1 jack"


def test_medium_passes_a_weak_hand():
    assert table(moves="pass, pass, pass").hint("medium") == "pass"


def test_medium_overcalls_a_rival_but_not_its_partner():
    hands = (
        MIXED[1],
        MIXED[2].replace("7D", "AD"),
        "JH 9H 7S 8C 7D AH KH QH",
        MIXED[3],
    )
    assert table(hands, "pass, bid clubs").hint("medium") == "bid hearts"
    assert table(hands, "bid clubs, pass").hint("medium") == "pass"


def test_medium_draws_trumps_until_it_has_counted_them_out():
    assert str(top(contract("hearts")).why).startswith("draws trumps")
    assert contract("hearts").hint("medium") in (
        "play JH",
        "play 9H",
        "play AH",
    )
    drawn = contract("hearts", cards="JH 7H 8H 10H")
    assert drawn.hint("medium") == "play AD"


def test_medium_feeds_only_a_partner_who_is_winning():
    hands = (
        "JS 7S 7H 8H 9H 10H QH KH",
        "9S 8S 7D 8D 9D 10D QD KD",
        "10S QS 7C 8C 9C 10C QC KC",
        "AS KS JH AH JD AD JC AC",
    )
    fed = top(contract("all-trumps", hands, "JS 8S"))
    assert (str(fed.command), str(fed.why)) == (
        "play 10S",
        "feeds points to partner",
    )
    assert contract("all-trumps", hands, "7S 9S").hint("medium") == "play QS"


@pytest.mark.parametrize(
    ("name", "played", "move", "why"),
    [
        ("no-trumps", "AS", "play QS", "plays low"),
        ("no-trumps", "AS", "play 10S", "gives up points"),
        ("no-trumps", "AH", "play KD", "discards from diamonds"),
        ("clubs", "AH JC", "play 7C", "undertrumps"),
    ],
)
def test_a_card_that_loses_the_trick_is_told_as_it_is(name, played, move, why):
    hands = (
        "AS AH KH QH JH 10H 9H 8H",
        "10S KS QS KD QD JD JC 9C",
        "JS 9S 8S AD 10D 9D 8C 7C",
        "7S 7H 8D 7D AC 10C KC QC",
    )
    game = contract(name, hands, played)
    whys = {
        str(m.command): str(m.why) for m in rank(mover_view(game), "medium")
    }
    assert whys[move].startswith(why)


def test_a_drawback_is_not_given_as_a_reason():
    ranked = rank(contract("all-trumps").history.view(0), "medium")
    whys = {str(move.command): str(move.why) for move in ranked}
    assert (
        whys["play QH"]
        == "leads a cheap card, though it underleads a master card"
    )


def wins(level, rival, matches):
    won = 0
    for number in range(matches):
        game = new_game("belote", seed=f"contest {number // 2}")
        while (seat := game.to_move) is not None:
            game.play(game.hint(rival if (seat + number) % 2 else level))
        won += number % 2 in game.winners
    return won


def test_medium_beats_the_levels_below_it():
    assert wins("medium", "random", 10) == 10
    assert wins("medium", "easy", 20) >= 14


def test_hard_values_a_move_for_the_movers_own_team():
    south, east = (
        contract("hearts"),
        contract("hearts", cards="JH 7H 8H 10H AD"),
    )
    assert top(south, "hard").value > 5
    assert top(east, "hard").value < -5


def test_hard_gives_the_error_of_each_gap_from_the_best():
    best, *others = rank(table().history.view(0), "hard")
    assert best.error == 0
    assert all(0 < move.error < 2 for move in others)


def test_a_bid_makes_the_jack_of_its_suit_likely():
    view, chance = (
        table(moves="bid hearts").history.view(1),
        np.random.default_rng(0),
    )
    hands, weights = beliefs.possible_deals(view, 4000, chance)
    fit = beliefs.fit_to_auction(
        view, beliefs.first_fives(view, hands, chance)
    ).prod(axis=0)
    holds = hands[0] & BIT[cards("JH")[0]] > 0
    assert np.average(holds, weights=weights) == pytest.approx(8 / 27, abs=0.03)
    assert np.average(holds, weights=weights * fit) > 0.7


def test_hard_falls_back_on_heuristics_when_no_deal_fits():
    view = contract("hearts", cards="JH 7H 8H 10H").history.view(0)
    forged = replace(view, declarations=(Declaration(1, "carre"),))
    assert hard.rank(forged, hard.Method(8)) == rank_by_heuristics(forged)


def test_another_process_ranks_alike():
    script = (
        "from tests.playing import new_game, play_at_random;"
        "from tests.domain.helpers import ranked;"
        "game = play_at_random(new_game('belote', seed='alike'), 14);"
        "print(ascii(ranked(game)))"
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=env)
    game = play_at_random(new_game("belote", seed="alike"), 14)
    here = rank(mover_view(game), "hard")
    assert printed.decode().strip() == ascii(here)
