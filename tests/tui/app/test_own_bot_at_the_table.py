import sys

from parlour.services import bots
from tests.tui.app.driving import playing, visiting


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
