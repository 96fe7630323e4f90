"""`parlour analyse`, and the simulation behind it."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import parlour
from benchmarks.measuring import Figure, cpu_seconds, process_seconds
from domain.analysis.scrabble.rankings import LEAST_SIMULATED
from domain.bots.scrabble.candidates import Candidates
from domain.bots.scrabble.simulation import ROUND, Simulation
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.tiles import RACK_SIZE
from parlour.formats import cgp
from parlour.services.analysis import PLAYOUTS

EVERY = 3
FOLDER = tempfile.TemporaryDirectory()
PLAYS_A_PLAYOUT = 2
"""One for each player, until the bag is so low that it runs to the end."""


def positions() -> list[Candidates]:
    """Every third of two games, as long as there is a bag to draw from."""
    found = []
    for seed in ("one", "two"):
        game = parlour.new_game("scrabble", seed=seed)
        rules = game.history.rules
        assert isinstance(rules, ScrabbleRules)
        while (view := game.history.view(game.to_move or 0)).bag_count:
            found.append(Candidates(rules, view))
            game.play(game.hint("hard"))
    return found[::EVERY]


def command(position: Candidates) -> list[str]:
    text = cgp.write(position.view, position.tiles, None)
    log = Path(FOLDER.name, "games.db")
    return ["-m", "parlour", "--db", str(log), "analyse", "--cgp", text]


def plays_a_second(position: Candidates) -> float:
    simulation = Simulation(position, best=LEAST_SIMULATED)
    rounds = islice(simulation.rounds(), PLAYOUTS // ROUND)
    seconds = cpu_seconds(lambda: list(rounds))
    playouts = sum(it.playouts for it in simulation.prospects())
    return playouts * PLAYS_A_PLAYOUT / seconds


def first_ranking_seconds(position: Candidates) -> float:
    started, words = time.perf_counter(), [sys.executable, *command(position)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as run:
        next(line for line in run.stdout or () if "Equity" in line)
        seconds = time.perf_counter() - started
        run.kill()
    return seconds


def run() -> Iterator[Figure]:
    every = positions()
    process_seconds(*command(every[0]))  # It compiles the playouts, once.
    first = statistics.median(map(first_ranking_seconds, every))
    work = f"`analyse`, until its first ranking: median of {len(every)}"
    yield Figure(work, f"{first:.2f} s", "", "1 s", first <= 1)
    whole = [process_seconds(*command(position)) for position in every]
    yield Figure(
        f"The same, ten candidates {PLAYOUTS} times each: median; slowest",
        f"{statistics.median(whole):.1f} s; {max(whole):.1f} s",
        target="10 s",
        met=max(whole) <= 10,
    )
    early = [it for it in every if it.view.bag_count > 2 * RACK_SIZE]
    speed = statistics.median(map(plays_a_second, early))
    work = f"Simulated plays a second, on one core: median of {len(early)}"
    yield Figure(work, f"{speed:,.0f}")
