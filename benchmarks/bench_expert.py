"""The experts: their playouts beside Colver's, and the time of their moves."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import colver
import numpy as np

import parlour
from benchmarks.bench_app import app_in
from benchmarks.measuring import (
    Figure,
    cpu_seconds,
    medians,
    ms,
    process_seconds,
)
from benchmarks.terminal import Terminal
from domain.bots.belote.fast.deal import legal, play, records_of
from domain.bots.belote.fast.playouts import play_out
from domain.bots.belote.search.deals import PLAYS
from domain.bots.compiler import Array, count_bits, lowest_bit, recursive
from domain.bots.scrabble.fast.playouts import play_best
from domain.bots.scrabble.fast.position import search_of
from scripts.learn_belote_playouts import bid_deals

DEALS = 100_000
RIGHT, LEFT = "\x1b[C", "\x1b[D"
GAMES = {"santase": (120, 0.25), "belote": (200, 0.25), "scrabble": (40, 1)}
"""The moves to time, and the seconds that the median one may take."""


def run() -> Iterator[Figure]:
    yield from _playouts()
    yield _best_play()
    for name in GAMES:
        yield _moves(name)
        yield _first_use(name)
        yield _repaint(name)


@recursive
def _at_random(deals: Array, luck: int) -> None:
    """As Colver's rollouts play."""
    for deal in deals:
        while deal.played < PLAYS:
            cards, luck = legal(deal), luck * 1103515245 + 12345 & 0x7FFFFFFF
            for _ in range(luck * count_bits(cards) >> 31):
                cards &= cards - 1
            play(deal, lowest_bit(cards))


def _colvers_deal() -> colver.Env:
    """At the first card, after an auction that did not pass out."""
    while True:
        env = colver.Env()
        env.reset()
        while env.phase() == 0:
            env.step(env.bid_improved())
        if not env.is_terminal():
            return env


def _playouts() -> Iterator[Figure]:
    deals = bid_deals(2 * DEALS, np.random.default_rng(1)).take(
        np.arange(DEALS)
    )
    records, peers = records_of(deals), [_colvers_deal() for _ in range(100)]
    theirs, at_random, learnt = medians(
        lambda: cpu_seconds(lambda: [e.rollout(DEALS // 100) for e in peers]),
        lambda: cpu_seconds(lambda: _at_random(records.copy(), 1)),
        lambda: cpu_seconds(lambda: play_out(deals.take(np.arange(DEALS)))),
    )
    for how, ours in {"at random": at_random, "by the network": learnt}.items():
        yield Figure(
            f"Belote, compiled playouts of a whole deal, {how}",
            f"{DEALS / ours:,.0f} a second",
            f"Colver, at random: {DEALS / theirs:,.0f} a second",
            "half the peer",
            ours <= 2 * theirs,
        )


def _best_play() -> Figure:
    times = []
    for seed in range(8):
        game = parlour.new_game("scrabble", f"bench {seed}")
        while (view := game.history.view(game.to_move)).bag_count:
            search = search_of(game.history.rules, view.grid, view.rack)
            times.append(cpu_seconds(lambda it=search: play_best(it)))
            game.play(game.hint("hard"))
    work = f"Scrabble, one best play from Python, median of {len(times)}"
    return Figure(work, ms(statistics.median(times)))


def _moves(name: str) -> Figure:
    (count, limit), times, games = GAMES[name], [], 0
    while len(times) <= count:
        game, games = parlour.new_game(name, f"bench {games}"), games + 1
        while game.to_move is not None and len(times) <= count:
            if len(game.legal_moves()) > 1:
                times.append(cpu_seconds(lambda it=game: it.hint("expert")))
            game.play(game.hint("medium"))
    median, longest = statistics.median(times[1:]), max(times[1:])
    return Figure(
        f"An expert's move in {name}, of {count}",
        f"median {ms(median)}, at most {ms(longest)}",
        target=f"{limit} s; 3 s",
        met=median <= limit and longest <= 3,
    )


def _first_use(name: str) -> Figure:
    program = f"import parlour; parlour.new_game({name!r}, 'x').hint('expert')"
    with (
        tempfile.TemporaryDirectory() as cache,
        mock.patch.dict("os.environ", PARLOUR_CACHE=cache),
    ):
        first, later = (process_seconds("-c", program) for _ in range(2))
    return Figure(
        f"A whole process for one expert's move in {name}",
        f"{first:.1f} s with compiling, and then {later:.1f} s",
    )


def _repaint(name: str) -> Figure:
    """Steps through a replay, and then again under a first deep review."""
    with tempfile.TemporaryDirectory() as scratch:
        with parlour.open_log(Path(scratch, "games.db")) as log:
            game = log.new_game(name, "bench")
            while game.to_move is not None:
                game.play(game.hint("medium"))
        with app_in(Path(scratch), "replay", "last") as app:
            app.shows("0/")
            idle, _ = _steps(app), app.press("e").shows("being compiled")
            compiling, _ = _steps(app), app.shows("Judged 3 of")
            thinking, memory = _steps(app), app.megabytes()
    return Figure(
        f"A key's repaint while the expert thinks at {name}",
        f"{ms(thinking)}; {ms(compiling)} while it compiles; {memory:.0f} MB",
        f"{ms(idle)} with no expert",
        "20 ms; 400 MB",
        thinking <= 0.02 and memory <= 400,
    )


def _steps(app: Terminal) -> float:
    keys = [(RIGHT, " 1/"), (LEFT, " 0/")] * 10
    return statistics.median(app.press(k, 0.03).shows(it) for k, it in keys)
