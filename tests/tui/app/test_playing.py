import asyncio
import threading

import pytest
from textual import events

from domain.bots.santase.players import SantaseBot
from domain.catalogue import GAMES
from domain.errors import ParlourError
from parlour import open_log
from parlour.services.settings import Settings
from storage.db.journal import LogJournal
from tests.playing import play_at_random, stacked
from tests.tui.app.driving import (
    LARGE,
    MEDIUM,
    SMALL,
    entries,
    moves,
    playing,
    two_people,
)


@pytest.mark.parametrize("name", GAMES)
async def test_every_table_names_players_as_typed_and_has_help(log, name):
    game = log.new_game(name, seed="friday", players=["[/x][b]"])
    async with playing(log, game) as visitor:
        for size in (SMALL, MEDIUM, LARGE):
            await visitor.pilot.resize_terminal(*size)
            await visitor.pilot.pause()
            assert name == "poker" or "[/x][b]" in visitor.text
            assert visitor.prompt in visitor.lines[-2]
            assert "F1 Help" in visitor.lines[-1]
        await visitor.press("f1")
        await visitor.sees("Type a move")
        help_page = visitor.app.screen
        await visitor.until(lambda: help_page.query("MarkdownH1"))
        assert help_page.query_one("Markdown").source.startswith("# ")


async def test_a_refused_move_names_the_rule_and_saves_nothing(log):
    async with playing(log, log.new_game("poker")) as visitor:
        await visitor.type_move("bet 9")
        assert visitor.code == "bet-size"
        assert "A bet is 1 to 5 credits" in visitor.text
        await visitor.type_move("bet 2")
    assert moves(log) == ["bet 2"]


async def test_a_bot_replies(log):
    async with playing(log, log.new_game("santase", seed="friday")) as visitor:
        await visitor.press("1", "enter")
        await visitor.until(lambda: len(moves(log)) >= 2)
    assert [entry.seat for entry in entries(log, "last")[1:3]] == [
        0,
        1,
    ]


async def test_quitting_does_not_wait_for_a_bot(log, monkeypatch):
    thinking, released = threading.Event(), threading.Event()

    def choose(*_):
        thinking.set()
        released.wait()
        raise ParlourError("late", "Too late.")

    monkeypatch.setattr(SantaseBot, "choose", choose)
    game = log.new_game("santase", players=["bot:hard", "Ana"])
    async with playing(log, game) as visitor:
        await visitor.until(thinking.is_set)
        await visitor.press("ctrl+l")
        assert "Log" in visitor.lines[1]
        await visitor.pilot.press("ctrl+q")
    assert not released.is_set()
    assert visitor.app.return_code == 0
    released.set()


async def test_a_curtain_hides_each_hand_from_the_other_person(log):
    async with playing(log, two_people(log)) as visitor:
        assert "♥" not in visitor.text
        await visitor.type_move("play 9C")
        assert moves(log) == []
        await visitor.press("space")
        assert "A♥" in visitor.text
        await visitor.type_move("play 9C")
        await visitor.press("ctrl+l")
        assert "Ivo" in visitor.prompt
        assert not {"♥", "♠"} & {*visitor.text}
        await visitor.press("ctrl+l", "space")
        assert "A♠" in visitor.text
        assert "♥" not in visitor.text


async def test_only_the_first_take_back_asks_and_resigning_always_does(log):
    async with playing(log, log.new_game("poker")) as visitor:
        await visitor.press("enter", "ctrl+z", "escape")
        assert moves(log) == ["bet 5"]
        await visitor.press("ctrl+z", "enter")
        await visitor.press("enter", "ctrl+z")
        await visitor.type_move("resign")
        assert moves(log) == ["bet 5", "take back"] * 2
        await visitor.press("y")
        assert visitor.code == "resigned"
        assert "left the table" in visitor.prompt


async def test_a_failed_commit_is_told_and_the_move_has_not_happened(
    log, monkeypatch
):
    def full(*_):
        raise ParlourError("disk-full", "The disk is full.")

    game = log.new_game("poker")
    async with playing(log, game) as visitor:
        with monkeypatch.context() as patch:
            patch.setattr(LogJournal, "write", full)
            await visitor.press("enter")
        assert visitor.prompt == "The disk is full. The move was not made."
        assert (game.scores, moves(log)) == ([200], [])
        await visitor.press("enter")
    assert moves(log) == ["bet 5"]


async def test_the_table_catches_up_with_another_window(log):
    game = log.new_game("poker")
    async with playing(log, game) as visitor:
        with open_log(log.path) as other:
            other.open(game.id).play("bet 1")
        await visitor.press("enter")
        assert visitor.code == "caught-up"
        await visitor.press("enter")
    assert moves(log) == ["bet 1", "swap 1 2 3 4 5"]


async def test_a_held_key_acts_once(log, monkeypatch):
    monkeypatch.setattr("tui.app.keys.REPEAT_DELAY", 0.8)
    async with playing(log, log.new_game("poker")) as visitor:
        for moment in [10, *(10.5 + 0.03 * n for n in range(20))]:
            key = events.Key("enter", "\r")
            key.time = moment
            visitor.app.post_message(key)
        await asyncio.sleep(0.3)
        await visitor.pilot.pause()
    assert moves(log) == ["bet 5"]


async def test_a_key_pressed_as_the_turn_arrives_does_not_bid(log, monkeypatch):
    monkeypatch.setattr("tui.app.playing.screen.TOO_EARLY_SECONDS", 600)
    game = log.new_game("belote", seed="x", players=["bot:easy", "Ana"])
    async with playing(log, game) as visitor:
        await visitor.sees("Your turn")
        await visitor.press("enter", "p")
    assert len(moves(log)) == 1


async def test_a_score_sheet_waits_and_leads_to_the_open_deal(log):
    game = log.new_game("belote", seed="friday", players=[*"ABCD"])
    for _ in range(3):
        game.play("pass")
    async with playing(log, game) as visitor:
        await visitor.press("space", "p")
        assert "thrown in" in visitor.text
        await visitor.press("ctrl+r")
        assert "All open" in visitor.text
        assert "▒" not in visitor.text
        await visitor.press("end")
        assert "Public view" in visitor.text
        await visitor.press("escape", "enter")
        assert "Pass the keyboard" in visitor.text


async def test_a_hint_is_no_move_and_goes_with_the_turn(log):
    game = log.new_game("poker", deals=[stacked("poker", "AS KS QS JS 2D")])
    async with playing(log, game) as visitor:
        await visitor.press("enter", "ctrl+t")
        await visitor.sees("★ swap 2♦")
        assert visitor.text.count("★ hold") == 4
        assert moves(log) == ["bet 5"]
        await visitor.press("enter")
        assert "★ hold" not in visitor.text


async def test_a_win_is_celebrated_and_another_game_is_one_key_away(log):
    game = log.new_game("poker", deals=[stacked("poker", "AS KS QS JS 10S")])
    play_at_random(game, 1).play("stand")
    async with playing(log, game, settings=Settings()) as visitor:
        await visitor.press("c")
        assert "You won!" in visitor.text
        await visitor.press("n")
    assert [listed.moves for listed in log.games()] == [0, 3]


async def test_export_asks_before_it_replaces_a_file(log, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text("mine")
    async with playing(log, log.new_game("poker")) as visitor:
        await visitor.press("ctrl+e")
        visitor.app.screen.query_one("Input").value = str(file)
        await visitor.press("enter")
        assert file.read_text() == "mine"
        await visitor.press("enter")
        await visitor.sees("Exported to")
        assert visitor.code == "exported"
    assert "sat down with 200 credits" in file.read_text("utf-8")


async def test_a_small_terminal_is_told_so_and_plays_nothing_unseen(log):
    async with playing(log, log.new_game("poker"), size=(50, 12)) as visitor:
        await visitor.press("enter")
        assert "80 columns and 23 rows" in visitor.text
        await visitor.pilot.resize_terminal(*SMALL)
        await visitor.sees("Royal flush")
    assert moves(log) == []


async def test_the_palette_reaches_a_key_that_cannot_be_typed(log):
    async with playing(log, log.new_game("poker")) as visitor:
        await visitor.press("ctrl+p", *"End the")
        await visitor.until(lambda: "Bet more" not in visitor.text)
        await visitor.sees("End the sitting")
        await visitor.press("enter")
        await visitor.until(lambda: moves(log) == ["cash out"])


async def test_a_terminal_without_unicode_or_colour_gets_neither(log):
    game = two_people(log)
    async with playing(log, game, has_unicode=False, colours=0) as visitor:
        await visitor.press("space")
        assert visitor.text.isascii()
        assert "AH" in visitor.text
        strips = visitor.app.screen._compositor.render_strips()
        styles = [segment.style for strip in strips for segment in strip]
        assert all(s.color.is_default and s.bgcolor.is_default for s in styles)
