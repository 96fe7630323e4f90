import pytest

from domain.catalogue import GAMES
from tests.playing import play_at_random
from tests.tui.app.driving import MEDIUM, SMALL, playing, replaying, visiting


@pytest.mark.parametrize("size", [SMALL, MEDIUM])
@pytest.mark.parametrize("name", GAMES)
async def test_a_move_is_seen_as_it_is_typed(log, name, size):
    async with playing(log, log.new_game(name), size=size) as visitor:
        await visitor.press("colon", *"zq7")
        assert "zq7" in visitor.lines[-2]
        await visitor.press("enter")
        await visitor.until(lambda: visitor.prompt[:12] in visitor.text)
        assert visitor.app.screen.prompt.display


async def test_the_move_to_go_to_is_seen(log):
    async with replaying(
        log, play_at_random(log.new_game("santase", seed="s"), 8)
    ) as visitor:
        await visitor.press("g", *"765")
        assert visitor.lines[-2].split() == ["Go", "to:", "765"]


async def test_a_search_is_seen_with_its_help(log):
    play_at_random(log.new_game("santase", seed="s"), 8)
    async with visiting(log) as visitor:
        await visitor.press("slash", *"zq7")
        assert "zq7" in visitor.lines[-2]
        assert "Esc clears it" in visitor.lines[-3]
