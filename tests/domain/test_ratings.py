import pytest

from domain.analysis.training.progress import Findings, progress_of
from domain.analysis.training.ratings import Ratings, even_match
from domain.catalogue import BELOTE, SANTASE, WAR
from domain.engine.players import Player

ANA = Player("Ana", None)


def rated(spec, level, results):
    ratings, bots = Ratings(spec), [Player("Bot", level)] * (spec.seats[0] - 1)
    for has_won in results:
        ratings.enter([ANA, *bots], spec.sides(spec.seats[0])[not has_won])
    return ratings


@pytest.mark.parametrize("spec", [SANTASE, BELOTE])
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_even_results_find_the_bots_own_rating(spec, level):
    ratings = rated(spec, level, [True, False] * 100)
    ana, fixed = ratings.of(ANA), spec.bot_ratings[level]
    assert ana.low < fixed < ana.high
    assert even_match(spec.bot_ratings, ana) == level
    assert ratings.of(Player("Other", level)).value == fixed


def test_three_wins_in_four_are_worth_about_190_points():
    ratings = rated(SANTASE, "medium", [True, True, False, True] * 100)
    assert ratings.of(ANA).value == pytest.approx(1690, abs=25)


def test_more_games_narrow_the_interval():
    few, many = (rated(SANTASE, "medium", [True, False] * n) for n in (1, 20))
    widths = [it.of(ANA).high - it.of(ANA).low for it in (few, many)]
    assert widths[0] > 2 * widths[1]


@pytest.mark.parametrize(("spec", "level"), [(WAR, "hard"), (SANTASE, "mine")])
def test_luck_and_unknown_bots_give_no_rating(spec, level):
    assert rated(spec, level, [True]).of(ANA) is None


def test_the_costliest_phase_is_summed_over_games():
    games = [
        Findings(10, 9, {"bidding": 5, "leads": 4}),
        Findings(2, 3, {"leads": 3}),
    ]
    progress = progress_of(BELOTE, None, (), games)
    assert progress.costliest_phase == BELOTE.trainer_type.phases["leads"]
    assert (progress.phase_cost, progress.costs) == (7, (0.9, 1.5))
