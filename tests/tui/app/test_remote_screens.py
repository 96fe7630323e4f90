import asyncio
from pkgutil import resolve_name

import pytest

from parlour.net import wire
from parlour.net.dialling import ask_club
from parlour.net.tables import join_table
from tests.remote import play_out, request
from tests.tui.app.driving import MEDIUM, moves, visiting
from tui.app.openings import OpenClub, OpenRemote
from tui.app.playing.screen import PlayScreen
from tui.app.playing.waiting import Wait
from tui.app.remote.play_screen import RemotePlayScreen
from tui.app.tables.catalogue import TABLES


def as_guest(evening, name="Ana", agrees=True, watch=False, **more):
    log = evening.log_of(name)
    sitting = join_table(log.store, evening.invitation, name, watch=watch)
    return visiting(log, OpenRemote(sitting.connect(agrees)), **more)


async def prompted(visitor, code):
    await visitor.until(
        lambda: hasattr(visitor.app.screen, "prompt") and visitor.code == code
    )


async def test_a_host_invites_arranges_and_begins_from_the_lobby(
    evening, log, monkeypatch
):
    monkeypatch.setattr("parlour.net.listening.DEFAULT_PORT", 0)
    async with visiting(log) as visitor:
        await visitor.click("Invite friends")
        await visitor.press("right", "right", "enter")
        await visitor.sees("Waiting for 3 players")
        await visitor.press("c")
        ana = await asyncio.to_thread(
            evening.join, "Ana", visitor.app.clipboard
        )
        await visitor.sees("2 Ana")
        await visitor.press("down", "m")
        await visitor.sees("3 Ana")
        await visitor.press("b")
        await visitor.sees("Waiting for 1 player")
        await visitor.press("up", "b")
        await visitor.sees("Everybody is here")
        await visitor.press("enter")
        await prompted(visitor, "your-turn")
    bots = [
        player.bot for player in log.store.read("last").history.table.players
    ]
    assert (ana.seat, bots) == (2, [None, "medium", None, "medium"])


async def test_a_guest_joins_from_the_lobby_and_agrees_first(
    evening, other_log
):
    hosting = evening.host("santase", ["guest", "bot:easy"])
    async with visiting(other_log) as visitor:
        await visitor.press("j", "x", "enter")
        await visitor.sees("not a whole invitation")
        visitor.app.screen.focused.value = str(evening.invitation)
        await visitor.press("enter")
        await visitor.sees("press Enter to agree")
        assert "No take-backs" in visitor.text
        assert not hosting.guest.room.started
        await asyncio.sleep(1)  # Or it would pass for a key that is held.
        await visitor.press("enter")
        await prompted(visitor, "your-turn")
        offered = {
            b.binding.action
            for b in visitor.app.screen.active_bindings.values()
        }
        assert not offered & {
            "hint",
            "replay",
            "export",
            "score_sheet",
            "move('take back')",
        }


async def test_chat_the_bell_and_who_is_away(evening, monkeypatch):
    evening.host()
    bo, rings = evening.join("Bo"), []
    async with as_guest(evening) as visitor:
        monkeypatch.setattr(visitor.app, "bell", lambda: rings.append(1))
        await prompted(visitor, "thinking")
        bo.chat("[b]hello")
        await visitor.sees("Bo: [b]hello")
        await visitor.press("ctrl+s", *"hi", "enter")
        await visitor.until(lambda: "Ana: hi" in bo.messages())
        assert not rings
        play_out(bo, 1)
        await prompted(visitor, "your-turn")
        bo.close()
        await visitor.sees("Bo (away)")
        assert rings == [1]
        await visitor.press("ctrl+f")
        await visitor.sees("A bot now plays for Bo.")


async def test_a_take_back_is_asked_for_and_given(evening, log):
    evening.host(take_backs=True)
    bo = evening.join("Bo")
    async with as_guest(evening) as visitor:
        await prompted(visitor, "thinking")
        play_out(bo, 1)
        await prompted(visitor, "your-turn")
        bo._guest.send(wire.Move(1, "take back"))
        await prompted(visitor, "take-back")
        await visitor.press("ctrl+y")
        await prompted(visitor, "thinking")
    assert moves(log)[-1] == "take back"


async def test_the_end_says_what_was_proved_and_one_key_plays_again(evening):
    evening.host()
    bo = evening.join("Bo")
    async with as_guest(evening, size=MEDIUM) as visitor:
        await prompted(visitor, "thinking")
        first = bo.id
        bo.play("resign")
        await visitor.sees("nobody chose the deal")
        await asyncio.sleep(0.3)
        await visitor.press("n")
        await visitor.until(lambda: bo.proposal)
        bo.vote(True)
        await prompted(visitor, "thinking")
        assert visitor.app.screen.game_id == bo.id != first


async def test_a_lost_line_is_said(evening):
    hosting = evening.host("santase", ["guest", "bot:easy"])
    async with as_guest(evening) as visitor:
        await prompted(visitor, "your-turn")
        await asyncio.to_thread(hosting.close)
        await prompted(visitor, "line-lost")


@pytest.mark.parametrize("game", ["war", "santase", "belote"])
async def test_each_player_sits_at_the_bottom(evening, game):
    evening.host(
        game, ["guest", "guest", *["bot:easy"] * 2 * (game == "belote")]
    )
    evening.join("Bo")
    async with as_guest(evening) as visitor:
        await prompted(visitor, "thinking")
        table = visitor.lines[1:-2]
        bo, ana = (
            [y for y, row in enumerate(table) if n in row]
            for n in ("Bo", "Ana")
        )
        assert max(ana) > max(bo)


async def test_a_host_adjourns_and_continues_from_the_lobby(evening, log):
    hosting = evening.host("santase", ["Host", "guest"])
    bo = evening.join("Bo")
    async with visiting(log, OpenRemote(hosting)) as visitor:
        await prompted(visitor, "your-turn")
        await visitor.press("escape")
        await visitor.sees("Adjourn")
        await visitor.press("y")
        await visitor.sees("Continue Santase")
        assert hosting.is_closed
        await visitor.press("enter")
        await prompted(visitor, "your-turn")
        await visitor.until(lambda: bo._guest.is_connected)
        assert visitor.app.screen.flow.wait is Wait.PLAYER


async def test_a_member_picks_one_of_a_clubs_tables(evening, other_log):
    club = evening.club().invitation()
    await asyncio.to_thread(
        ask_club, club, request("santase", ["guest", "bot:easy"])
    )
    async with visiting(other_log, OpenClub(club, "Ana")) as visitor:
        await visitor.sees("Santase: (free), Easy bot")
        await visitor.press("enter")
        await visitor.sees("press Enter to agree")
        assert "1 Ana" in visitor.text


@pytest.mark.parametrize("game", TABLES)
def test_no_table_takes_the_keys_for_chat_and_consent(game):
    def keys(kind):
        owners = (c for c in kind.__mro__ if c.__module__.startswith("tui"))
        bindings = (b for c in owners for b in vars(c).get("BINDINGS", ()))
        return {key for binding in bindings for key in binding.key.split(",")}

    own = {binding.key for binding in RemotePlayScreen.BINDINGS}
    assert not own & (keys(resolve_name(TABLES[game].table)) | keys(PlayScreen))


async def test_a_guest_can_read_every_rule_before_agreeing(evening):
    options = {"capot": "flat"}
    evening.host("belote", ["guest", *["bot:easy"] * 3], options)
    async with as_guest(evening, agrees=False) as visitor:
        await visitor.sees("capot=flat")
        assert "undertrump=no" not in visitor.text
        await visitor.press(*["pagedown"] * 5)
        assert "undertrump=no" in visitor.text
