import pytest

from domain.engine.new_game import Request
from domain.errors import BadValue
from domain.message import either, label
from parlour.services.simulate import Contest, GameResult
from storage.wordlists.lists import ShippedLists
from tests.logs import refused

LISTS = ShippedLists()


def contest(name, *levels, games=3):
    players = [f"bot:{level}" for level in levels]
    return Contest(Request(name, "s", players=players), games)


def seated(history):
    return [player.bot for player in history.setup.players]


def test_a_pair_of_games_has_one_deal_with_the_teams_swapped():
    match = contest("belote", "easy", "hard")
    first, second, third = (match._begin(n, LISTS) for n in range(3))
    assert seated(first) == seated(third) == ["easy", "hard"] * 2
    assert seated(second) == ["hard", "easy"] * 2
    assert first.entries == second.entries != third.entries


def test_three_players_each_get_every_seat_on_one_deal():
    match = contest("scrabble", "random", "easy", "hard")
    games = [match._begin(number, LISTS) for number in range(3)]
    assert {seated(game).index("hard") for game in games} == {0, 1, 2}
    assert len({game.setup.seed for game in games}) == 1


@pytest.mark.parametrize(
    ("asked", "first"),
    [(("santase", "hard"), "hard"), (("scrabble",), "medium")],
)
def test_sides_left_over_get_the_medium_bot(asked, first):
    result = contest(*asked).add_up([GameResult(0, (1, 0), 0, None)])
    assert result.players == [f"bot:{first}", "bot:medium"]


def test_a_result_follows_the_contestant_and_not_the_seat(log):
    _, result = contest("santase", "easy", "random", games=2).play(
        LISTS, log.store
    )
    standing = log.store.read("last").history.standing()
    assert result.scores == standing.scores[::-1]
    assert result.winner == 1 - standing.winners[0]


@pytest.mark.parametrize(
    ("name", "players", "code", "args"),
    [
        ("poker", [], "no-contest", {"lack": label("opponent")}),
        ("war", [], "no-contest", {"lack": label("choices")}),
        (
            "belote",
            ["bot:easy"] * 4,
            "side-count",
            {"sides": either([2]), "given": 4},
        ),
        (
            "scrabble",
            ["bot:easy"] * 5,
            "side-count",
            {"sides": either([2, 3, 4]), "given": 5},
        ),
        ("santase", ["Ana"], "not-a-bot", {}),
        ("santase", ["bot:best"], "unknown-name", {"kind": label("bot")}),
    ],
)
def test_what_is_no_contest_between_bots_is_refused(name, players, code, args):
    with refused(code, BadValue, **args):
        Contest(Request(name, "s", players=players), 1)


def test_an_odd_number_of_games_adds_up_with_draws_shared():
    ends = [(0, (9, 3), 0), (0, (5, 5), None), (1, (7, 1), 0)]
    result = contest("santase").add_up([GameResult(*end, None) for end in ends])
    assert (result.games, result.draws, result.wins) == (3, 1, [2, 0])
    assert result.win_shares == pytest.approx([5 / 6, 1 / 6])
    assert result.mean_scores == [7, 3]
    first, second = result.mean_score_intervals
    assert first == (7, 7)
    assert second[0] < 3
