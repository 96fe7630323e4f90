import sys

import pytest

from parlour.services import bots
from parlour.session import program
from tests.tui.app.driving import playing, visiting

ANSWERS = "import json; print(json.loads(input())['legal'][0], flush=True)"


async def test_ours_is_offered_for_a_bot_that_fails(log):
    bots.add("mine", [sys.executable, "-c", "input()"], None)
    game = log.new_game("santase", players=["bot:mine", "Ana"])
    async with playing(log, game) as visitor:
        await visitor.sees('"mine" was stopped')
        visitor.app.screen.flow.proceed()
        await visitor.until(lambda: visitor.code == "your-turn")
    assert game.history.entries[1].by == "bot:medium"


async def test_the_app_keeps_a_bot_that_a_shell_adds_meanwhile(log):
    async with visiting(log) as visitor:
        bots.add("mine", [sys.executable], None)
        visitor.app.context.keep(pace="fast")
    assert list(bots.own_bots()) == ["mine"]


@pytest.mark.parametrize("first", [ANSWERS, "input()"])
async def test_leaving_the_table_stops_a_bot_idle_or_thinking(log, first):
    bots.add("mine", [sys.executable, "-c", f"{first}; input()"], None)
    game = log.new_game("santase", players=["bot:mine", "Ana"])
    others = set(program._running)
    async with playing(log, game) as visitor:
        await visitor.until(lambda: program._running - others)
        if first == ANSWERS:
            await visitor.until(lambda: visitor.code == "your-turn")
        await visitor.press("escape")
        await visitor.until(lambda: not program._running - others)
