"""A stray key, a double click or a fault never moves or shows a thing."""

import asyncio
import itertools

from domain.errors import ParlourError
from domain.santase.rules import Santase
from storage.journal import LogJournal
from tests.playing import play_at_random, stacked
from tests.tui.driving import (
    ANA_HAS_HEARTS,
    moves,
    playing,
    replaying,
    two_people,
    visiting,
)


def refuse(*_):
    raise ParlourError("The disk is full.")


async def test_neither_enter_nor_a_second_click_lifts_a_curtain(log):
    async with playing(log, two_people(log)) as visitor:
        await visitor.press("enter")
        assert "Pass the keyboard" in visitor.text
        await visitor.click("Pass the keyboard")
        await visitor.press("1")
        await visitor.click("Enter Play", times=2)
        assert len(moves(log)) == 1
        assert "Pass the keyboard" in visitor.text


async def test_space_skips_no_pause_that_ends_at_a_curtain(log, monkeypatch):
    monkeypatch.setattr("tui.playing.director.TRICK_SECONDS", 600)
    game = two_people(log)
    game.play("play 9C")
    async with playing(log, game) as visitor:
        await visitor.press("space", "1", "enter", "space", "space")
        assert "took the trick" in visitor.prompt
        await visitor.press("enter")
        assert "Press Space" in visitor.prompt


async def test_a_new_deal_at_a_shared_keyboard_begins_behind_the_curtain(log):
    for seed in itertools.count():
        game = log.new_game("santase", seed=str(seed), players=["Ana", "Ivo"])
        while not any(game.scores):
            seat, move = game.to_move, game.hint("medium")
            game.play(move)
        if game.to_move == seat:
            break
    before = log.fork(game.id, game.history.last_seq - 1, open=True)
    async with playing(log, before) as visitor:
        await visitor.press("space")
        await visitor.type_move(move)
        await visitor.sees("next deal")
        await visitor.press("enter")
        assert "Pass the keyboard" in visitor.text


async def test_at_a_curtain_it_is_the_next_player_who_resigns(log):
    game = two_people(log)
    game.play("play 9C")
    async with playing(log, game) as visitor:
        await visitor.press("ctrl+g")
        assert "Ivo will resign" in visitor.text


async def test_a_double_click_deals_and_does_not_draw(log):
    async with playing(log, log.new_game("poker")) as visitor:
        await visitor.click("Enter Deal", times=2)
    assert moves(log) == ["bet 5"]


async def test_a_double_click_starts_one_game(log):
    async with visiting(log) as visitor:
        await visitor.click("War", times=2)
        await visitor.sees("Autoplay")
    assert len(log.games()) == 1


async def test_a_click_as_the_turn_arrives_does_not_pass(log, monkeypatch):
    monkeypatch.setattr("tui.playing.screen.TOO_EARLY_SECONDS", 600)
    game = log.new_game("belote", seed="x", players=["bot:easy", "Ana"])
    async with playing(log, game) as visitor:
        await visitor.sees("Your turn")
        await visitor.click("p Pass")
    assert len(moves(log)) == 1


async def test_a_bot_that_fails_can_be_asked_again(log, monkeypatch):
    game = log.new_game("santase", players=["bot:easy", "Ana"])
    with monkeypatch.context() as patch:
        patch.setattr(Santase, "rank", refuse)
        async with playing(log, game) as visitor:
            await visitor.sees("The disk is full. Press Enter to try again.")
            patch.undo()
            await visitor.press("enter")
            await visitor.sees("Your turn")


async def test_a_hint_that_fails_closes_its_panel(log, monkeypatch):
    monkeypatch.setattr(Santase, "rank", refuse)
    async with playing(log, log.new_game("santase")) as visitor:
        await visitor.press("ctrl+t")
        await visitor.sees("The disk is full.")
        assert "Thinking" not in visitor.text


async def test_a_failed_resignation_leaves_the_curtain_down(log, monkeypatch):
    async with playing(log, two_people(log)) as visitor:
        monkeypatch.setattr(LogJournal, "write", refuse)
        await visitor.press("ctrl+g", "y")
        assert visitor.prompt == "The disk is full. The move was not made."
        assert "Pass the keyboard" in visitor.text


async def test_the_game_waits_while_help_is_read(log):
    deals = [stacked("santase", ANA_HAS_HEARTS)]
    game = log.new_game("santase", players=["Ana", "bot:easy"], deals=deals)
    async with playing(log, game) as visitor:
        director = visitor.app.screen.director
        await visitor.press("f1")
        director.make(lead := game.legal_moves()[0])
        await asyncio.sleep(0.3)
        assert moves(log) == [lead]
        await visitor.press("escape")
        await visitor.until(lambda: len(moves(log)) > 1)


async def test_war_offers_no_battle_after_a_resignation(log):
    async with playing(log, log.new_game("war")) as visitor:
        await visitor.press("ctrl+g", "y")
        assert "Autoplay" not in visitor.text


async def test_autoplay_in_a_replay_stops_behind_a_dialog(log, monkeypatch):
    monkeypatch.setattr("tui.replay.screen.AUTOPLAY_SECONDS", 0.05)
    game = play_at_random(log.new_game("war", seed="friday"), 200)
    async with replaying(log, game) as visitor:
        reel = visitor.app.screen.reel
        await visitor.press("space", "f1")
        place = reel.place
        await asyncio.sleep(0.3)
        assert 0 < reel.place == place
