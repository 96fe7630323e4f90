import shutil
import sqlite3
from contextlib import closing
from datetime import date
from unittest import mock

import pytest

from parlour import open_log
from parlour.services.periods import Period, without_period
from parlour.services.search import LogSearch
from storage.db.errors import LogError
from tests.logs import exported, imported, refused, run_sql, save, tamper
from tests.playing import played, sitting, stacked
from tests.test_release_1_0 import FIXTURE

ROYAL, PAIR, FLUSH = "AS KS QS JS 10S", "4C 4H 9D KS 7C", "2H 5H 9H JH KH"
LONG_AGO = "2024-03-01T12:00:00Z"
JACKS = "JC JH 9D KS 7C"


def found(log, text, **filters):
    return [(hit.id, hit.number) for hit in log.find(text, **filters)]


def numbers(log, text, **filters):
    return [number for _, number in found(log, text, **filters)]


def index_of(log):
    with closing(sqlite3.connect(log.path)) as connection:
        return connection.execute("SELECT * FROM deal_index").fetchall()


def retains(log, **asked):
    bag = stacked("scrabble", [*"RETAINS", *"QUIXOTE"])
    game = log.new_game("scrabble", deals=[bag], **asked)
    return played(game, "play 8D RETAINS")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Royal Flush", [1]),
        ("flush  ROYAL", [1]),
        ("royal-flush", [1]),
        ("flush", [3, 1]),
        ("pairs", [4, 2]),
        ("jacks or better", [4]),
        ("jacks or better 9/6", [4, 3, 2, 1]),
        ("zoë", [4, 3, 2, 1]),
        ("ZOE\u0308 poker pair paid", [4]),
        ("royal pair", []),
        ("ivo pair", []),
    ],
)
def test_a_deal_must_match_every_word(log, text, expected):
    sitting(log, ROYAL, PAIR, FLUSH, JACKS, players=["Zoë"])
    assert numbers(log, text) == expected


def test_a_pay_table_finds_its_hands(log):
    wild = {"paytable": "deuces-wild-nsud"}
    sitting(log, "2C 2H 2D 2S 7C", "2C AH AD AS 7C", options=wild)
    sitting(log, PAIR)
    assert numbers(log, "deuces") == numbers(log, "ugly") == [2, 1]
    assert numbers(log, "four deuces") == [1]


def test_a_games_name_that_is_a_tag_means_the_tag(log):
    game = save(log, "war", 100)
    wars = [deal.number for deal in log.deals(game.id) if deal.tags]
    assert numbers(log, "war") == numbers(log, "wars") == wars[::-1]
    assert 0 < len(wars) < 50


def test_hits_are_the_score_sheets_rows_newest_first(log):
    games = [sitting(log, PAIR, ROYAL, PAIR) for _ in range(40)]
    rows = [row for game in games for row in log.deals(game.id)[::2]][::-1]
    assert log.find("pair") == rows
    assert log.find("pair", limit=3) == rows[:3]
    assert log.find("pair", limit=10**30) == rows
    assert log.find("pair", limit=0) == []


def test_filters_narrow_it_and_the_bin_is_left_out(log):
    ana, anabel = (sitting(log, PAIR, players=[n]) for n in ("Ana", "Anabel"))
    assert found(log, "pair", player="ANA") == [(ana.id, 1)]
    assert found(log, "pair", game="belote") == []
    log.delete(ana.id)
    assert found(log, "pair") == [(anabel.id, 1)]
    log.restore(ana.id)
    assert len(found(log, "pair")) == 2
    with refused("unknown-name"):
        log.find("pair", game="bridge")


@pytest.mark.parametrize(
    "text",
    [
        '" OR *',
        "%",
        "_",
        "'; --",
        "-",
        "\0",
        "\ud800",
        "NEAR(a b)",
        "x " * 9999,
    ],
)
def test_search_text_is_never_syntax(log, text):
    retains(log)
    sitting(log, PAIR)
    assert log.find(text) == []


def test_a_name_that_looks_like_syntax_is_found(log):
    sitting(log, PAIR, players=['100% "Bo"'])
    assert numbers(log, '"bo" 100%') == [1]


def test_no_words_and_a_negative_limit_are_refused(log):
    with refused("no-words"):
        log.find("  ")
    with refused("negative"):
        log.find("pair", limit=-1)


def test_the_index_holds_nothing_that_is_hidden(log):
    played(retains(log, players=["Ana", "Bo"]), "exchange QUIXOTE")
    assert numbers(log, "retains bingo") == [1]
    assert numbers(log, "quixote") == numbers(log, "retain") == []
    ((*_, tags),) = index_of(log)
    assert tags == "RETAINS bingo\nexchange\n"
    assert "Q" not in log.find("exchange")[0].summary


def test_a_running_game_is_found_as_it_stands_now(log):
    game = log.new_game("poker", deals=[stacked("poker", ROYAL)])
    played(game, "bet 5", "stand")
    assert numbers(log, "royal") == [1]
    played(game, "take back", "swap 1 2 3 4 5")
    assert numbers(log, "royal") == []
    assert numbers(log, "swap") == [1]


def test_a_game_is_indexed_as_it_ends_or_is_imported(log, other_log):
    sitting(log, ROYAL)
    imported(other_log, exported(log))
    assert index_of(log) == index_of(other_log) != []
    with mock.patch("storage.db.deal_index.load", side_effect=AssertionError):
        assert numbers(log, "royal") == [1]


@pytest.mark.parametrize(
    "spoiling", ["DELETE FROM deal_index", "UPDATE deal_index SET tags = 7"]
)
def test_rebuild_makes_the_index_again(log, spoiling):
    sitting(log, ROYAL)
    before = index_of(log)
    run_sql(log.path, spoiling)
    assert log.rebuild() == []
    assert index_of(log) == before


def test_a_damaged_game_gives_its_sound_part(log):
    sitting(log, PAIR, PAIR)
    sitting(log, PAIR)
    tamper(log, "DELETE FROM entries WHERE seq = 3 AND game = 1 OR number = 7")
    assert numbers(log, "pair") == [1]
    run_sql(log.path, "DELETE FROM deal_index")
    assert numbers(log, "pair") == [1]


def test_a_log_of_release_1_0_is_upgraded_and_searched(tmp_path, other_log):
    path = shutil.copy(FIXTURE / "games.db", tmp_path / "old.db")
    other_log.import_file(FIXTURE / "games.jsonl")
    with open_log(path) as log:
        assert index_of(log) == []
        (hit,) = log.find("bistorts bingo")
        assert (hit.id[:8], hit.number) == ("6ff564d3", 3)
        assert log.find("ана") == other_log.find("ана")
        assert len(index_of(log)) == len(log.games())
        assert exported(log) == (FIXTURE / "games.jsonl").read_bytes()


def test_a_read_only_log_of_release_1_0_is_searched_as_it_is(tmp_path):
    path = shutil.copy(FIXTURE / "games.db", tmp_path / "old.db")
    path.chmod(0o444)
    with open_log(path) as log:
        assert numbers(log, "bistorts") == [3]
        assert len(log.games()) == 11
        with refused("log-is-read-only", LogError):
            log.delete("last")
    assert path.read_bytes() == (FIXTURE / "games.db").read_bytes()


def test_a_list_gets_a_game_that_matches_as_a_whole_once(log):
    sitting(log, PAIR, PAIR, options={"paytable": "deuces-wild"})

    def listed(text):
        batches = LogSearch(log.store, text).batches()
        return [(hit.deal, hit.tags[:1]) for hits in batches for hit in hits]

    assert listed("deuces") == listed("pok") == [(None, ())]
    assert listed("stood") == [(2, ("stand",)), (1, ("stand",))]


@pytest.mark.parametrize(
    ("text", "words", "days"),
    [
        ("capot Last Week", "capot", (6, 12)),
        ("capot this week", "capot", (13, 15)),
        ("royal flush yesterday", "royal flush", (14, 14)),
        ("capot today", "capot", (15, 15)),
        ("today", "today", None),
        ("last week", "last week", None),
    ],
)
def test_a_search_may_end_with_a_period(text, words, days):
    period = days and Period(*(date(2025, 1, day) for day in days))
    assert without_period(text, date(2025, 1, 15)) == (words, period)


def test_a_period_leaves_other_days_out(log):
    with mock.patch("storage.log.codec.now", return_value=LONG_AGO):
        sitting(log, PAIR)
    new = sitting(log, PAIR)
    assert found(log, "pair this week") == [(new.id, 1)]
