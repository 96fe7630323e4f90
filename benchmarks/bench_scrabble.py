"""Scrabble's move finder and bots, over the positions of whole games."""

import functools
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

import parlour
from benchmarks.measuring import Figure, cpu_seconds, ms
from domain.bots.scrabble.candidates import Candidates
from domain.bots.scrabble.endgame import Endgame
from domain.bots.scrabble.players import ScrabbleBot
from domain.engine.history import History
from domain.engine.players import Level
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.tiles import BLANK
from domain.games.scrabble.view import View

GAMES = 8
LOOP = "sum(n * n for n in range(100_000))"
LOADING = """
import time
from domain.games.scrabble.lexicon import lexicon_of
from domain.games.scrabble.tiles import tile_set
from storage.wordlists.lists import EnglishList

def peak():
    with open("/proc/self/status") as status:
        return next(int(l.split()[1]) for l in status if "VmHWM" in l) * 1024

before, started = peak(), time.process_time()
lexicon_of(EnglishList(), tile_set("english"))
print(time.process_time() - started, peak() - before)
"""


def run() -> Iterator[Figure]:
    rules = _game("bench").rules
    assert isinstance(rules, ScrabbleRules)
    views = [view for number in range(GAMES) for view in _positions(number)]
    yield _every_play(rules, [v for v in views if BLANK not in v.rack])
    full = [_with_blanks(view) for view in views if view.bag_count][::3]
    yield _two_blanks(rules, full, "medium")
    yield _two_blanks(rules, full, "hard")
    yield from _endgames(rules, [v for v in views if not v.bag_count])
    if sys.platform == "linux":
        yield from _loading()


def _game(seed: str) -> History:
    return parlour.new_game("scrabble", seed).history


def _positions(number: int) -> Iterator[View]:
    history = _game(f"bench {number}")
    while (seat := history.standing().to_move) is not None:
        view = history.view(seat)
        yield view
        bot = history.table.bot("hard" if view.bag_count else "medium")
        history.append(history.propose(str(bot.choose(view))))


def _with_blanks(view: View) -> View:
    rack = view.rack.replace(BLANK, "")[:5] + 2 * BLANK
    return replace(view, racks=tuple(own and rack for own in view.racks))


def _beside_the_loop(
    work: Callable[[View], object], views: Sequence[View]
) -> tuple[float, float]:
    """The median time of each, taken turn about."""
    times = [
        (
            cpu_seconds(functools.partial(work, view)),
            cpu_seconds(lambda: sum(n * n for n in range(100_000))),
        )
        for view in views
    ]
    ours, loop = map(statistics.median, zip(*times, strict=True))
    return ours, loop


def _every_play(rules: ScrabbleRules, views: Sequence[View]) -> Figure:
    ours, loop = _beside_the_loop(rules.plays, views)
    return Figure(
        f"Scrabble: every play without blanks, median of {len(views)}",
        ms(ours),
        f"`{LOOP}`: {ms(loop)}",
        "no longer than the loop",
        ours <= loop,
    )


def _two_blanks(
    rules: ScrabbleRules, views: Sequence[View], level: Level
) -> Figure:
    ours, loop = _beside_the_loop(ScrabbleBot(rules, level).choose, views)
    return Figure(
        f"Scrabble: `{level}`'s move with two blanks, median of {len(views)}",
        ms(ours),
        f"the same loop: {ms(loop)}",
        "15 times the loop",
        ours <= 15 * loop,
    )


def _endgames(rules: ScrabbleRules, views: Sequence[View]) -> Iterator[Figure]:
    searches: list[Endgame] = []

    def search(view: View) -> None:
        searches.append(Endgame(Candidates(rules, view)))

    times = [cpu_seconds(functools.partial(search, view)) for view in views]
    nodes = sum(endgame.search.nodes for endgame in searches) / sum(times)
    found = sum(endgame.search.positions for endgame in searches) / sum(times)
    yield Figure(
        "Scrabble: endgame nodes a second",
        f"{nodes:,.0f}, with all plays found for {found:,.0f} positions",
    )
    yield Figure(
        f"Scrabble: `hard`'s slowest endgame move of {len(views)}",
        ms(max(times)),
        target="about a second",
        met=max(times) <= 1.2,
    )


def _loading() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as cache:
        (built, building), (read, held) = _load(cache), _load(cache)
    work = "Scrabble: the English list"
    yield Figure(f"{work}, first built", ms(built), "", "2 s", built <= 2)
    yield Figure(f"{work}, from the cache", ms(read), "", "0.1 s", read <= 0.1)
    yield Figure(
        f"{work}, memory added",
        f"{held / 1e6:.0f} MB; {building / 1e6:.0f} MB while first built",
        target="60 MB",
        met=max(held, building) <= 60e6,
    )


def _load(cache: str) -> tuple[float, ...]:
    """The seconds and the peak bytes that a fresh process needs."""
    said = subprocess.check_output(
        [sys.executable, "-c", LOADING],
        env=os.environ | {"PARLOUR_CACHE": cache},
    )
    return tuple(map(float, said.split()))
