"""Reaching a deal: from the library, the score sheet, `g` and `/`."""

import pytest

from domain.catalogue import GAMES
from tests.logs import run_sql, save
from tests.playing import played, sitting
from tests.tui.app.driving import MEDIUM, SMALL, playing, replaying, visiting
from tui.app.openings import OpenReplay

ROYAL, PAIR, LOW = "AS KS QS JS 10S", "4C 4H 9D 8H 7C", "2C 5D 9H JC KD"


def three_deals(log):
    return played(log.new_game("belote", seed="s"), *["pass"] * 10)


@pytest.mark.parametrize("name", GAMES)
async def test_replay_says_its_deal_and_goes_to_another(log, name):
    game = save(log, name, 4 if name == "scrabble" else 60)
    word = str(GAMES[name].deal_name)
    async with replaying(log, game) as visitor:
        assert f"{word.title()} 1 " in visitor.lines[0]
        await visitor.press("g", *"deal 2", "enter")
        assert f"{word.title()} 2 " in visitor.lines[0]
        await visitor.press("g", *f"{word} 99", "enter")
        assert visitor.code == "no-such-deal"


async def test_a_deal_is_over_only_once_its_score_has_been_shown(log):
    async with visiting(
        log, OpenReplay(three_deals(log).id, deal=2)
    ) as visitor:
        assert "Deal 2 " in visitor.lines[0]
        await visitor.press("left", "ctrl+l")
        assert "Deal 1 " in visitor.lines[0]
        assert "── Deal 2 ──" in visitor.text


async def test_find_goes_round_the_matches(log):
    async with replaying(log, sitting(log, LOW, PAIR, ROYAL, PAIR)) as visitor:
        await visitor.press("slash", *"pair", "enter")
        assert visitor.code == "match"
        for key, hand in [("n", 4), ("n", 2), ("p", 4)]:
            await visitor.press(key)
            assert f"Hand {hand} " in visitor.lines[0]
        await visitor.press("slash", *"[/x]", "enter")
        assert visitor.code == "no-match"
        assert "Hand 4 " in visitor.lines[0]


async def test_a_row_of_the_score_sheet_opens_its_deal(log):
    async with replaying(log, sitting(log, LOW, PAIR, ROYAL)) as visitor:
        await visitor.press("d", "down", "enter")
        assert "Hand 2 " in visitor.lines[0]
        await visitor.press("d")
        await visitor.click("4,185")
        await visitor.click("4,185")
        assert "Hand 3 " in visitor.lines[0]


async def test_the_score_sheet_is_a_key_from_the_table_and_the_library(log):
    game = played(log.new_game("poker"), "bet 1", "stand")
    async with playing(log, game) as visitor:
        table = visitor.app.screen
        await visitor.press("ctrl+d")
        await visitor.sees("Score sheet")
        await visitor.press("escape")
        await visitor.until(lambda: visitor.app.screen is table)
        await visitor.press("escape", "down", "down", "d")
        await visitor.sees("Score sheet")


async def test_a_game_without_moves_has_an_empty_score_sheet(log):
    async with replaying(log, log.new_game("war")) as visitor:
        await visitor.press("d", "end", "enter")
        assert "No battle" in visitor.prompt


async def test_one_search_and_two_keys_reach_a_deal(log):
    sitting(log, LOW, ROYAL)
    for _ in range(70):
        sitting(log, PAIR)
    sitting(log, ROYAL)
    run_sql(log.path, "DELETE FROM deal_index")
    async with visiting(log) as visitor:
        await visitor.press("slash", *"royal", "enter")
        await visitor.sees("Library: 2 found")
        await visitor.press("down", "enter")
        assert "Hand 2 " in visitor.lines[0]
        await visitor.press("escape")
        await visitor.sees("Library: 2 found")
        await visitor.press("enter")
        assert "Hand 2 " in visitor.lines[0]


async def test_a_search_stops_at_the_most_that_is_listed(log, monkeypatch):
    monkeypatch.setattr("tui.app.lobby.sources.MOST_HITS", 40)
    for _ in range(50):
        sitting(log, PAIR)
    async with visiting(log) as visitor:
        await visitor.press("slash", *"pair", "enter")
        await visitor.sees("the latest 40 found")


async def test_a_search_without_a_match_says_what_to_try(log):
    sitting(log, PAIR)
    async with visiting(log) as visitor:
        await visitor.press("slash", *"[/x]")
        await visitor.sees("bingo")


@pytest.mark.parametrize("size", [SMALL, MEDIUM, (200, 60)])
@pytest.mark.parametrize("keys", [(), ("down", "down")])
async def test_rows_have_their_date_and_marks(log, monkeypatch, size, keys):
    monkeypatch.setattr("storage.log.codec.now", lambda: "2024-03-15T12:00:00Z")
    log.fork(sitting(log, LOW).id, 3)
    async with visiting(log, size=size) as visitor:
        await visitor.press(*keys)
        assert visitor.text.count("Mar 2024") == 2
        assert visitor.text.count("fork") == 1
