"""The commands odds, review, stats and simulate."""

import multiprocessing
import re

import pytest

from domain.analysis.poker.odds import poker_holds
from storage.db.store import GameStore
from tests.logs import save, tamper
from tests.playing import stacked

FLUSH = "AS KS QS JS 2S"
MATCH = ["--seed", "s", "--player", "bot:easy", "--player", "bot:random"]
WORDS = ["AT", "TO", "IT", "IN", "ON", "NO", "AN", "EAT", "TEA", "TIE", "ORE"]


@pytest.fixture
def fresh_workers(monkeypatch):
    """Workers that inherit nothing, as on Windows and macOS."""
    spawning = multiprocessing.get_context("spawn")
    monkeypatch.setattr(multiprocessing, "Process", spawning.Process)
    monkeypatch.setattr("tui.commands.review.core_count", lambda: 2)


def stand_on_a_flush(log):
    game = log.new_game("poker", deals=[stacked("poker", FLUSH)])
    for move in ("bet 5", "stand"):
        game.play(move)
    return game


def test_odds_values_every_hold_however_the_cards_are_split(cli):
    out = cli("odds", FLUSH).out
    assert out == cli("odds", *FLUSH.lower().split()).out
    assert out.count("swap") == 31
    assert " ".join(out.splitlines()[3].split()) == "A♠ K♠ Q♠ J♠ swap 5 18.4255"
    assert cli.json("odds", FLUSH)[0]["exact"] == "866/47"


def test_odds_gives_a_tables_return(cli):
    assert "100.7620%" in cli("odds", "--paytable", "Deuces-Wild").out
    assert cli.json("odds")["return"] == pytest.approx(0.995439, abs=1e-6)
    assert "bonus-8-5" in cli.refusal("odds", "--paytable", "joker")
    assert "not 4" in cli.refusal("odds", "AS KS QS JS")


def test_review_names_the_mistake_and_the_better_move(cli, log):
    game = stand_on_a_flush(log)
    out = cli("review", "last").out
    assert "Hand 1, move 2: stand, a blunder of 62.1 credits." in out
    assert "Better was swap 2♠: four to a royal flush" in out
    (review,) = cli.json("review", game.id[:6])
    assert review["id"] == game.id
    costs = [0, float(5 * (poker_holds(FLUSH)[0].value - 6))]
    assert [move["cost"] for move in review["moves"]] == costs


def test_review_shows_a_person_cards_with_their_signs(cli, log):
    save(log, "santase", 12)
    out = cli("review", "last", "--open").out
    assert re.search("Better was play .0?[♠♥♦♣]", out)
    assert not re.search("play .0?[SHDC]", out)


def test_review_takes_many_games_and_refuses_before_it_begins(cli, log):
    ids = [stand_on_a_flush(log).id, save(log, "war").id]
    assert [len(r["moves"]) for r in cli.json("review", *ids)] == [2, 0]
    assert "no coach" in cli("review", ids[1]).out
    assert "ffffff" in cli.refusal("review", ids[0], "ffffff")


def test_review_keeps_an_unfinished_games_secrets(cli, log):
    save(log, "santase", 2, players=["Ana", "Ivo"])

    def seats(*flags):
        (review,) = cli.json("review", "last", *flags)
        return [move["seat"] for move in review["moves"]]

    assert (seats("--open"), seats("--as", "ivo"), seats()) == ([0, 1], [1], [])
    assert "give away" in cli("review", "last").out


def test_review_goes_as_far_as_a_damaged_game_is_sound(cli, log):
    save(log, "poker", 6)
    tamper(log, "DELETE FROM entries WHERE seq = 3")
    done = cli("review", "last")
    assert "in 1 choice," in done.out
    assert "Entry 3 is missing" in done.err


def test_stats_leave_out_simulated_and_deleted_games(cli, log):
    cli("simulate", "santase", "--games", 1, *MATCH, "--save")
    log.delete(save(log, "war").id)
    assert cli.json("stats") == {"games": [], "marked": []}
    assert "No games yet" in cli("stats").out


def test_stats_show_results_and_keep_marked_games_apart(cli, log):
    log.new_game("santase", players=["[b]Ana", "Ivo"]).play("resign", seat=1)
    stand_on_a_flush(log)
    plain, marked = cli("stats").out.split("Kept apart")
    rows = [" ".join(line.split()) for line in plain.splitlines()]
    assert "[b]Ana 1 1 0 0 0 1 1" in rows
    assert "against [b]Ana 1 0 1 0 0 0 0" in rows
    assert "Credits won +25" in " ".join(marked.split())
    assert cli.json("stats", "--game", "poker")["games"] == []
    assert "belote" in cli.refusal("stats", "--game", "bridge")


def test_simulate_saves_only_when_asked(cli, log):
    out = cli("simulate", "santase", "--games", 1, *MATCH).out
    assert "Santase: 1 game in" in out
    assert log.games() == []
    result = cli.json("simulate", "santase", "--games", 3, *MATCH, "--save")
    winners = [game.players[game.winners[0]].bot for game in log.games()]
    assert result["wins"] == [winners.count("easy"), winners.count("random")]
    assert (len(winners), log.store.last_unfinished()) == (3, None)


@pytest.mark.usefixtures("fresh_workers")
def test_workers_get_a_players_own_words_and_change_no_result(cli, log):
    log.store.word_lists.add("tiny", WORDS)
    match = ["simulate", "scrabble", "--games", 3, "--seed", "s"]
    one, two = (
        cli.json(*match, "-o", "words=tiny", "--jobs", jobs, "--save")
        for jobs in (1, 2)
    )
    assert one | {"seconds": 0} == two | {"seconds": 0}
    (review,) = cli.json("review", "last")
    assert review["judged_by"] == "Judged by the word list tiny."
    assert len(review["moves"]) == log.games()[0].moves
    cli("audit", "--all")


def test_ctrl_c_keeps_and_reports_the_whole_games(cli, log, monkeypatch):
    add = GameStore.add

    def store_two(self, *given, **named):
        if self.count() == 2:
            raise KeyboardInterrupt
        return add(self, *given, **named)

    monkeypatch.setattr(GameStore, "add", store_two)
    match = ["simulate", "santase", "--games", 500, *MATCH, "--jobs", 2]
    done = cli(*match, "--save", status=130)
    assert "2 games" in done.out
    assert (done.err, log.store.count()) == ("Stopped after 2 of 500.\n", 2)
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["war", "--games", 2], "no choices"),
        (["santase", "--games", 0], "not 0. Give another with --games"),
        (
            ["santase", "--games", 2, "--jobs", 0],
            "not 0. Give another with --jobs",
        ),
        (["santase", "--games", 2, "-o", "colour=red"], "no option"),
        (["scrabble", "--games", 2, "-o", "words=vast"], "no word list"),
    ],
)
def test_simulate_refuses_what_it_cannot_play(cli, words, said):
    assert said in cli.refusal("simulate", *words)


@pytest.mark.usefixtures("fresh_workers")
def test_a_deep_review_is_the_experts_and_is_kept_apart(cli, log):
    save(log, "santase", 5)
    asked = "review", "last", "--open"
    (quick,), (deep,) = cli.json(*asked), cli.json(*asked, "--deep")
    assert (quick["deep"], deep["deep"]) == (False, True)
    assert {move["sure"] for move in quick["moves"]} == {None}
    doubted = [move for move in deep["moves"] if move["error"]]
    assert doubted
    assert all(0.5 <= move["sure"] < 1 for move in doubted)
    assert cli.json(*asked) == [quick]


def test_hint_deep_asks_the_expert(cli):
    asked = "play", "santase", "--plain", "--seed", "s"
    assert "sure to be best" in cli(*asked, typed="hint deep\n").out
    assert "sure to be best" not in cli(*asked, typed="hint\n").out
