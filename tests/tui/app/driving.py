"""Driving the real app, as a player at its keyboard and mouse would."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len

from parlour.services.settings import Settings
from parlour.text import show
from tests.playing import stacked
from tui.app.app import ParlourApp
from tui.app.app_context import AppContext
from tui.app.openings import GoBack, OpenReplay, OpenTable

SMALL, MEDIUM, LARGE = (80, 23), (120, 40), (200, 60)
STILL = Settings(reduced_motion=True)
ANA_HAS_HEARTS = "9C AH 10H AS 10S KS KH QH JH QS JS 9S AD"


def app_for(log, first=None, settings=STILL, **terminal):
    context = AppContext(log.store, settings, **terminal)
    return ParlourApp(context, first or GoBack())


def at_table(game):
    return OpenTable(game.host.seats_here(sets_pace=True))


class Visitor:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        strips = self.app.screen._compositor.render_strips()
        return [strip.text for strip in strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def aside(self):
        """The words of the panel or question beside a narrow table."""
        return " ".join(" ".join(line[-29:-1] for line in self.lines).split())

    @property
    def prompt(self):
        return show(self.app.screen.prompt.message)

    @property
    def code(self):
        """Of the message in the prompt."""
        return self.app.screen.prompt.message.code

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def type(self, text):
        await self.press(*text)

    async def type_move(self, move):
        await self.press("colon", *move, "enter")

    async def click(self, label, times=1):
        """Where the label is last seen on the screen."""
        y = max(y for y, line in enumerate(self.lines) if label in line)
        before = self.lines[y][: self.lines[y].rindex(label)]
        x = cell_len(before) + len(label) // 2
        await self.pilot.click(offset=(x, y), times=times)
        await self.pilot.pause()

    async def until(self, holds):
        for _ in range(1000):
            if holds():
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"Waited in vain at:\n{self.text}")

    async def sees(self, words):
        await self.until(lambda: words in self.text)


@asynccontextmanager
async def visiting(log, first=None, size=SMALL, **context):
    async with app_for(log, first, **context).run_test(size=size) as pilot:
        await pilot.pause()
        yield Visitor(pilot)


def playing(log, game, **more):
    return visiting(log, at_table(game), **more)


def replaying(log, game, viewer=None, **more):
    return visiting(log, OpenReplay(game.id, viewer), **more)


def two_people(log):
    deals = [stacked("santase", ANA_HAS_HEARTS)]
    return log.new_game("santase", players=["Ana", "Ivo"], deals=deals)


def entries(log, game_id="last"):
    return log.store.read(game_id).history.entries


def moves(log, game_id="last"):
    return [entry.move for entry in entries(log, game_id)[1:]]
