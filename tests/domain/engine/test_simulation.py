import pytest

from domain.analysis.statistics import add_up
from domain.catalogue import rules_of
from domain.engine.new_game import Request
from domain.errors import BadValue
from domain.play.simulation import Outcome
from parlour.services.simulate import arrange
from storage.wordlists.shelf import ShippedShelf

SHELF = ShippedShelf()


def contest(name, *levels):
    players = [f"bot:{level}" for level in levels]
    return arrange(rules_of(name), Request(name, "s", players=players))


def seated(history):
    return [player.bot for player in history.setup.players]


def test_a_pair_of_games_has_one_deal_with_the_teams_swapped():
    match = contest("belote", "easy", "hard")
    first, second, third = (match.begin(n, SHELF) for n in range(3))
    assert seated(first) == seated(third) == ["easy", "hard"] * 2
    assert seated(second) == ["hard", "easy"] * 2
    assert first.entries == second.entries != third.entries


def test_three_players_each_get_every_seat_on_one_deal():
    match = contest("scrabble", "random", "easy", "hard")
    games = [match.begin(number, SHELF) for number in range(3)]
    assert {seated(game).index("hard") for game in games} == {0, 1, 2}
    assert len({game.setup.seed for game in games}) == 1


def test_sides_left_over_get_the_medium_bot():
    assert contest("santase", "hard").levels == ("hard", "medium")
    assert contest("scrabble").levels == ("medium", "medium")


def test_an_outcome_follows_the_contestant_and_not_the_seat():
    match = contest("santase", "easy", "random")
    history = match.play(1, SHELF)
    standing, outcome = history.standing(), match.outcome(1, history)
    assert outcome.scores == standing.scores[::-1]
    assert outcome.winner == 1 - standing.winners[0]


@pytest.mark.parametrize(
    ("name", "players", "said"),
    [
        ("poker", [], "no opponent"),
        ("war", [], "no choices"),
        ("belote", ["bot:easy"] * 4, "2 sides, not 4"),
        ("scrabble", ["bot:easy"] * 5, "2, 3 or 4 sides, not 5"),
        ("santase", ["Ana"], "Only bots"),
        ("santase", ["bot:best"], "no bot level"),
    ],
)
def test_what_is_no_contest_between_bots_is_refused(name, players, said):
    with pytest.raises(BadValue, match=said):
        arrange(rules_of(name), Request(name, "s", players=players))


def test_an_odd_number_of_games_adds_up_with_draws_shared():
    results = add_up(
        [Outcome(0, (9, 3), 0), Outcome(0, (5, 5), None), Outcome(1, (7, 1), 0)]
    )
    first, second = results.showings
    assert (results.games, results.draws, first.wins, second.wins) == (
        3,
        1,
        2,
        0,
    )
    assert (first.share, second.share) == pytest.approx((5 / 6, 1 / 6))
    assert (first.mean_score, first.score_interval) == (7, (7, 7))
    assert second.score_interval[0] < second.mean_score == 3
