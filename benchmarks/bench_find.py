"""Searching a log of 10,000 games and a million moves, and what that costs."""

import asyncio
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest import mock

from benchmarks.bench_scale import LARGE, command_cost, kept_log, one_of_each
from benchmarks.measuring import Figure, cpu_seconds, medians, ms
from domain.engine.history import History
from parlour import Log, open_log
from parlour.services.settings import Settings
from tui.app.app import ParlourApp
from tui.app.app_context import AppContext
from tui.app.lobby.screen import LobbyScreen
from tui.app.lobby.sources import Filters
from tui.app.openings import GoBack

SEARCHES = ("capot", "pair", "Ana closed", "royal flush", "nothing")


def run() -> Iterator[Figure]:
    path = kept_log(LARGE)
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name) / "copy.db"
        with open_log(path) as log:
            log.backup(copy)
        yield _first_search(copy)
        yield from (_beside_list(copy, text) for text in SEARCHES)
        yield _beside_list(copy, "capot", "--json")
        with open_log(copy) as log:
            yield asyncio.run(_in_the_app(log))
        yield _size(copy)
        with open_log(Path(name) / "moves.db") as log:
            yield from (_moves(log, game) for game in one_of_each(0))


def _first_search(path: Path) -> Figure:
    """As after an upgrade, with a search that has to read every game."""
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM deal_index")
    cost = command_cost(path, "find", "nothing")
    return Figure("Indexing the whole log, once (CPU)", f"{cost.cpu:.0f} s")


def _beside_list(path: Path, text: str, *flags: str) -> Figure:
    find, listing = medians(
        lambda: command_cost(path, "find", text, *flags).cpu,
        lambda: command_cost(path, "list", *flags).cpu,
    )
    return Figure(
        f"`{' '.join(['find', text, *flags])}` (CPU)",
        ms(find),
        f"{ms(listing)}: `{' '.join(['list', *flags])}`",
        f"at most 1.5 times; is {find / listing:.2f}",
        find <= 1.5 * listing,
    )


async def _in_the_app(log: Log) -> Figure:
    app = ParlourApp(AppContext(log.store, Settings()), GoBack())
    async with app.run_test(size=(80, 23)) as pilot:
        await pilot.press("slash")
        assert isinstance(app.screen, LobbyScreen)
        times = [
            statistics.median(
                [await _answer(app.screen, text) for _ in range(5)]
            )
            for text in SEARCHES
        ]
    work = "The library's search, until its rows are drawn: slowest of five"
    return Figure(work, ms(max(times)), "", "100 ms", max(times) <= 0.1)


async def _answer(lobby: LobbyScreen, text: str) -> float:
    lobby.games.narrow(Filters())
    await asyncio.sleep(0.2)
    started = time.perf_counter()
    lobby.games.narrow(Filters(search=text))
    lobby.games.render_lines(lobby.games.size.region)
    return time.perf_counter() - started


def _size(path: Path) -> Figure:
    def packed() -> int:
        connection.execute("VACUUM")
        (pages,) = connection.execute("PRAGMA page_count").fetchone()
        return int(pages * connection.execute("PRAGMA page_size").fetchone()[0])

    with closing(sqlite3.connect(path)) as connection:
        indexed = packed()
        connection.execute("DROP TABLE deal_index")
        bare = packed()
    return Figure(
        "The log's size",
        f"{indexed / 2**20:.1f} MB",
        f"{bare / 2**20:.1f} MB: without the index",
        f"at most 25% more; is {indexed / bare - 1:.1%}",
        indexed <= 1.25 * bare,
    )


def _moves(log: Log, game: History) -> Figure:
    """A whole game, since its last move pays for all of the indexing."""

    def unindexed() -> float:
        with mock.patch("storage.db.rows.tags_of", return_value=None):
            return _replayed(log, game)

    ours, bare = medians(partial(_replayed, log, game), unindexed, rounds=41)
    return Figure(
        f"A move of {game.setup.game}, over a whole game (CPU)",
        ms(ours),
        f"{ms(bare)}: without the index",
        f"at most 10% more; is {ours / bare - 1:.1%}",
        ours <= 1.1 * bare,
    )


def _replayed(log: Log, game: History) -> float:
    again = log.new_game(game.setup.game, seed=game.setup.seed)
    moves = [entry.move or "" for entry in game.entries[1:]]
    return cpu_seconds(lambda: list(map(again.play, moves))) / len(moves)
