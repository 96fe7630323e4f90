"""Challenges, clocks, notes, look-ups, recording and the analysis board."""

import pytest
from textual.events import Key, Paste

from parlour.services.analysis import Study
from tests.domain.games.scrabble.scrabble_games import challenging, played
from tests.playing import play_at_random
from tests.tui.app.driving import (
    MEDIUM,
    SMALL,
    entries,
    moves,
    playing,
    replaying,
    visiting,
)
from tests.tui.app.watching import watch
from tui.app.openings import OpenAnalysis, OpenRecording
from tui.app.playing.waiting import Wait

CAT = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AEINRST/ 0/10 0"


async def test_a_false_word_looks_like_any_other_until_challenged(log):
    async with playing(log, challenging(log)) as visitor:
        await visitor.press("space", *"qzx")
        assert "56 points: QZX 56" in visitor.text
        await visitor.press("ctrl+t", "f3")
        assert visitor.code == "closed"
        assert "Hints" not in visitor.text
        await visitor.press("enter", "space", "exclamation_mark", "enter")
    assert moves(log) == ["play 8H QZX", "challenge"]


async def test_the_replay_of_a_running_game_opens_no_way_round(log):
    async with playing(log, challenging(log)) as visitor:
        await visitor.press("ctrl+r")
        for key in ("f3", "a"):
            await visitor.press("home", key)
            assert visitor.code == "closed"


async def test_the_table_shows_the_clocks_and_calls_time(log, fake_time):
    game = log.new_game("santase", "a", {"clock": "1"}, ["Ana", "Ivo"])
    async with playing(log, game) as visitor:
        fake_time.passes(500)
        await visitor.press("space")
        fake_time.passes(15)
        await visitor.sees("0:45 ")
        fake_time.passes(45)
        await visitor.until(lambda: moves(log) == ["time out"])
        assert visitor.code == "timed-out"
    async with replaying(log, game) as visitor:
        assert visitor.text.count("1:00 ") == 2
        await visitor.press("end")
        assert "0:00 " in visitor.text


async def test_the_clock_stands_still_at_a_score_sheet(log, fake_time):
    game = log.new_game("santase", "a", {"clock": "1"}, ["Ana", "Ivo"])
    while not any(game.scores):
        last = game.hint("easy")
        game.play(last)
    game.play("take back", game.history.entries[-1].seat)
    async with playing(log, game) as visitor:
        flow = visitor.app.screen.flow
        while flow.wait is not Wait.SCORE:
            if flow.wait is Wait.PLAYER:
                await visitor.type_move(game.hint("easy"))
            else:
                await visitor.press("space")
        fake_time.passes(500)
        await visitor.press("enter", "space")
        await visitor.type_move(game.hint("easy"))
    assert (entries(log)[-1].ms, game.winners) == (0, [])


async def test_leaving_the_table_keeps_the_time_spent(log, fake_time):
    game = log.new_game("scrabble", "a", {"clock": "1"})
    async with playing(log, game):
        fake_time.passes(15)
    fake_time.passes(500)
    assert log.open(game.id).clocks == [45_000, 60_000]


async def test_a_note_is_written_in_replay_and_stays_text(log):
    game = play_at_random(log.new_game("poker"), 2)
    async with replaying(log, game) as visitor:
        await visitor.press("right", "t", *"[/x]", "enter")
        assert "Note: [/x]" in visitor.text
        assert log.notes(game.id) == {1: "[/x]"}
        await visitor.press("t", *["backspace"] * 4, "enter")
    assert log.notes(game.id) == {}


async def test_a_word_is_looked_up_with_its_hooks(log):
    async with visiting(log) as visitor:
        await visitor.press("f3", *"tac")
        await visitor.sees("CAT  s-")
        await visitor.press("3")
        await visitor.sees('"3"')


@pytest.mark.parametrize("size", [SMALL, MEDIUM])
async def test_a_game_is_recorded_from_the_lobby(log, size):
    async with visiting(log, size=size) as visitor:
        await visitor.press("r", "A", "tab", "B", "enter")
        await visitor.press(*"8d retains", "enter", *"9f oz", "enter", "ctrl+z")
        await visitor.press(*"9f ox?", "enter")
        assert visitor.code == "bare-blank"
        await visitor.press("backspace", "enter")
        assert "9F OX" in visitor.text
    assert log.games()[0].scores == (66, 36)


async def test_recording_keeps_up_with_keys_that_come_at_once(log):
    opening = OpenRecording(log.record("scrabble", ["Ana", "Bo"]))
    async with visiting(log, opening) as visitor:
        for char in "8d retains\r9f ox\r":
            key = {"\r": "enter", " ": "space"}.get(char, char)
            visitor.app.post_message(Key(key, char))
        visitor.app.post_message(Paste("pass\r\n1a cat\npass\n"))
        await visitor.sees("1a cat")
        assert visitor.code == "not-joined"
    assert [move.split()[0] for move in moves(log)] == ["play", "play", "pass"]


@pytest.mark.parametrize("size", [SMALL, MEDIUM])
async def test_the_board_takes_a_cgp_and_stores_nothing(log, monkeypatch, size):
    faults, board = watch(monkeypatch), OpenAnalysis(Study.of_cgp(log.store))
    async with visiting(log, board, size=size) as visitor:
        visitor.app.screen.on_paste(Paste(CAT))
        await visitor.sees("Equity")
        study = visitor.app.screen.study
        await visitor.press("pagedown", "ctrl+t")
        assert study.view.scores[0] > 60
        await visitor.press("ctrl+r", *"qi", "enter")
        assert study.view.rack == "IQ"
        await visitor.press("ctrl+z", "ctrl+z")
        assert study.cgp == CAT
    assert (log.games(), faults) == ([], set())


async def test_the_lobby_opens_an_empty_board(log):
    async with visiting(log) as visitor:
        await visitor.press("b", "ctrl+r", *"qi", "enter")
        await visitor.sees("QI")
        await visitor.press(*"qi", "enter")
        assert visitor.app.screen.study.view.scores == (22, 0)


async def test_the_board_opens_from_a_replay_and_keeps_a_note_if_asked(log):
    game = played(challenging(log), "play 8H CAT", "resign")
    async with replaying(log, game) as visitor:
        await visitor.press("right", "a")
        await visitor.sees("Equity")
        assert visitor.app.screen.study.view.rack == "DEEEEGO"
        assert log.notes(game.id) == {}
        await visitor.press("ctrl+d", "escape")
        assert "Note:" in visitor.text
    assert list(log.notes(game.id)) == [1]
