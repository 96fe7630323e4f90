"""Announcements, claims and the two shortcuts, at the real tables."""

import pytest

from parlour.services.settings import Settings
from tests.domain.games.belote.dealing import ONE_SUIT_EACH, play
from tests.tui.app import scenes
from tests.tui.app.driving import MEDIUM, entries, moves, playing
from tui.app.tables.table import Scene

FORCING = Settings(reduced_motion=True, plays_only_card=True)
PEOPLE = ["Ana", "Ivo", "Eva", "Max"]


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr("tui.app.tables.shortcuts.FORCED_SECONDS", 0.01)


def own_moves(log):
    return [entry.move for entry in entries(log)[5:] if entry.seat == 0]


async def test_keys_declare_and_call_a_belote(log):
    async with playing(log, scenes.declaring(log)) as visitor:
        assert "d to declare, b for belote" in visitor.prompt
        await visitor.press("d", "b")
        assert "d to declare" not in visitor.prompt
        assert own_moves(log) == ["declare"]
        await visitor.press("right", "b")
    assert own_moves(log) == ["declare", "play QH belote"]


async def test_clicks_declare_and_call_a_belote(log):
    async with playing(log, scenes.declaring(log)) as visitor:
        for button in ("  Declare  ", "  Belote  ", "  Belote  "):
            await visitor.click(button)
    assert own_moves(log) == ["declare", "play KH belote"]


@pytest.mark.parametrize("key", "db")
async def test_the_keys_tell_the_rule_where_all_is_announced(log, key):
    async with playing(log, scenes.declaring(log, options={})) as visitor:
        assert "Declare" not in visitor.text
        await visitor.press(key)
        assert visitor.code == "announced-for-you"


async def test_a_claim_asks_first_and_no_count_shows(log):
    async with playing(log, scenes.claiming(log), size=MEDIUM) as visitor:
        assert "of 66" not in visitor.text
        assert "47" not in "".join(visitor.lines[1:])
        await visitor.press("s", "escape")
        await visitor.click("  Claim  ")
        await visitor.press("enter")
        assert "only 47 of 66" in visitor.text
    assert moves(log)[6:] == ["claim"]


async def test_a_marriage_claims_by_key_or_click(log):
    async with playing(log, scenes.claiming(log)) as visitor:
        await visitor.press("m", "enter")
    assert moves(log)[6:] == ["play KH claim"]
    async with playing(log, scenes.claiming(log)) as visitor:
        await visitor.click("Q♥")
        await visitor.click(" Q♥ claim ")
        await visitor.press("enter")
    assert moves(log)[6:] == ["play QH claim"]


async def test_one_key_plays_out_a_winning_hand_with_all_announced(log):
    async with playing(log, scenes.winning(log)) as visitor:
        await visitor.press("end")
        await visitor.sees("Capot")
        ranks = ["JS", "9S", "AS", "10S", "KS belote", "QS", "8S", "7S"]
        assert own_moves(log) == ["declare", *(f"play {it}" for it in ranks)]
        assert visitor.app.screen.widget.paced(1) == 1


async def test_it_is_not_offered_in_a_puzzle(log):
    async with playing(log, scenes.winning(log)) as visitor:
        table = visitor.app.screen.widget
        assert table.can_play_out
        table.show(Scene(table.view, 0, active=True))
        assert not table.can_play_out


async def test_it_is_not_offered_while_a_trick_may_be_lost(log):
    async with playing(log, scenes.declaring(log)) as visitor:
        await visitor.press("end")
        assert "Play out" not in visitor.text
    assert own_moves(log) == []


@pytest.mark.parametrize("keys", ["escape", "ctrl+z enter"])
async def test_esc_or_a_take_back_stops_it(log, monkeypatch, keys):
    game = scenes.winning(log)
    play(game, "declare, JS, 7H, 7D, 7C")
    monkeypatch.setattr("tui.app.tables.shortcuts.FORCED_SECONDS", 600)
    async with playing(log, game) as visitor:
        await visitor.click("  Play out ")
        assert visitor.code == "playing-out"
        await visitor.press(*keys.split())
        await visitor.until(lambda: visitor.code == "your-turn")
    assert "play 9S" not in own_moves(log)


async def test_it_plays_no_other_persons_card(log):
    async with playing(log, scenes.winning(log, PEOPLE)) as visitor:
        await visitor.press("space", "end")
        await visitor.until(lambda: visitor.code == "curtain")
    assert moves(log)[4:] == ["declare", "play JS"]


def with_a_forced_card(log, players, options=None):
    """East must follow with the seven of hearts."""
    game = scenes.declaring(log, options=options or {}, players=players)
    game.play("JH")
    return game


async def test_the_setting_plays_the_only_legal_card(log):
    game = with_a_forced_card(log, ["bot:easy", "Ana"])
    async with playing(log, game) as visitor:
        assert visitor.code == "your-turn"
    async with playing(log, game, settings=FORCING) as visitor:
        await visitor.until(lambda: moves(log)[5:])
    assert moves(log)[5] == "play 7H"


async def test_but_not_behind_a_curtain(log):
    game = with_a_forced_card(log, PEOPLE)
    async with playing(log, game, settings=FORCING) as visitor:
        assert visitor.code == "curtain"


async def test_nor_while_there_is_something_to_declare(log):
    hands = [
        ONE_SUIT_EACH[0].replace("7S", "7H"),
        ONE_SUIT_EACH[1].replace("7H", "7S"),
        *ONE_SUIT_EACH[2:],
    ]
    game = scenes.declaring(log, hands, players=["bot:easy", "Ana"])
    game.play("AS")
    assert game.legal_moves() == ["play 7S", "declare"]
    async with playing(log, game, settings=FORCING) as visitor:
        assert visitor.code == "your-turn"
        await visitor.press("d")
        await visitor.until(lambda: "play 7S" in moves(log))


async def test_help_has_the_rules_of_this_table(log):
    async with playing(log, scenes.claiming(log), size=MEDIUM) as visitor:
        await visitor.press("f1")
        assert "claim=manual" in visitor.text
