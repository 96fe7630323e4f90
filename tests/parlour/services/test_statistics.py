import pytest

from domain.analysis.statistics import Results, add_up
from domain.catalogue import GAMES
from domain.engine.contracts import Record, SeatStats
from domain.engine.players import Player
from storage.log.summary import Summary


def game(who, winners, name="santase", stats=None, **more):
    """`winners` is None for a game that goes on. Bots go by their levels."""
    players = tuple(
        Player(f"Bot {seat}", each)
        if each in ("easy", "hard")
        else Player(each, None)
        for seat, each in enumerate(who.split())
    )
    scores, finished = (0,) * len(players), winners is not None
    summary = Summary(
        "id", name, players, scores, winners or (), 1, finished, **more
    )
    return summary, stats or (SeatStats(),) * len(players)


def players_of(*games):
    (kind,) = add_up(games, GAMES).games
    return {str(player.name): player for player in kind.players}


def against(player):
    return {
        str(r.name): (r.results.won, r.results.lost) for r in player.opponents
    }


def test_results_streaks_and_the_trend_follow_the_order_of_games():
    ends = [(0,), (0,), (0,), (), (1,), (0,), None, (0,)]
    ana = players_of(*(game("Ana Ivo", end) for end in ends))["Ana"]
    assert ana.results == Results(7, 5, 1, 1, 1, streak=2, best_streak=3)
    assert ana.trend == (0, 1, 2, 3, 3, 2, 3, 4)


def test_a_person_is_one_in_any_spelling_and_a_bot_is_its_level():
    players = players_of(
        game("ZOE\u0308 easy", (0,)),
        game("easy Zo\u00eb", (0,)),
        game("hard Zo\u00eb", (1,)),
    )
    assert list(players) == ["Zo\u00eb", "Easy bot", "Hard bot"]
    assert against(players["Zo\u00eb"]) == {
        "Easy bot": (1, 1),
        "Hard bot": (1, 0),
    }


def test_a_partner_is_no_opponent_and_a_team_of_bots_counts_once():
    players = players_of(game("Ana hard Ivo hard", (1, 3), "belote"))
    assert against(players["Ana"]) == {"Hard bot": (0, 1)}
    assert against(players["Hard bot"]) == {"Ana": (1, 0), "Ivo": (1, 0)}
    assert players["Hard bot"].results.played == 1


def test_counts_are_summed_and_the_first_best_record_stands():
    def with_word(score, word):
        own = SeatStats({"bingos": 2}, {"best-word": Record(score, word)})
        return game("Ana Ivo", None, "scrabble", (own, SeatStats()))

    words = [(30, "AX"), (90, "FIRST"), (90, "LATER"), (8, "AT")]
    ana = players_of(*(with_word(*word) for word in words))["Ana"]
    assert {str(name): n for name, n in ana.counts.items()} == {"Bingos": 8}
    ((name, best),) = ana.records.items()
    assert (str(name), best.value, str(best.label)) == (
        "Best word",
        90,
        "FIRST",
    )


def test_a_lone_player_wins_loses_or_breaks_even_in_credits():
    def sitting(winners, *trend):
        stats = SeatStats(trend=trend, counts={"one-pair": len(trend)})
        return game("Ana", winners, "poker", (stats,))

    ana = players_of(
        sitting((0,), 20, -5), sitting((), -5), sitting(()), sitting(None, 5)
    )["Ana"]
    assert ana.results == Results(3, 1, 1, 1, 1, streak=0, best_streak=1)
    assert (str(ana.trend_name), ana.trend) == (
        "Credits won",
        (0, 20, 15, 10, 15),
    )
    hands = {str(hand.name): (hand.dealt, hand.expected) for hand in ana.hands}
    assert hands["One pair"] == (4, pytest.approx(4 * 0.422569))
    assert hands["Royal flush"] == (0, pytest.approx(4 / 649_740))


def test_marked_games_are_kept_apart():
    games = [game("Ana Ivo", (0,)), game("Ana Ivo", (1,), marks=("fork",))]
    statistics = add_up(games, GAMES)
    sections = (*statistics.games, *statistics.marked)
    assert [kind.players[0].results.won for kind in sections] == [1, 0]
