"""A log of 10,000 games and a million moves, beside one a tenth that size.

The logs are built once, and kept in the system's temporary folder.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

import parlour
from benchmarks.measuring import Figure, cpu_seconds, medians, ms
from domain.engine.history import History
from parlour import Log, open_log
from parlour.services.parallel import core_count
from storage.local.files import replacing

SMALL, LARGE = 1_000, 10_000
MOVES_A_GAME = 100
MEMORY_LIMIT = 150
FOLDER = Path(tempfile.gettempdir()) / "parlour-benchmarks"
PEOPLE = ("Ana", "Ivo", "Zoë", "Иво")
LONGEST = {"war": 150, "santase": 150, "belote": 150, "scrabble": 40}


@dataclass(frozen=True)
class Cost:
    """Of one command. CPU time counts its worker processes too."""

    wall: float
    cpu: float
    megabytes: float
    """The peak of its largest process."""


def run() -> Iterator[Figure]:
    logs = kept_log(SMALL), kept_log(LARGE)
    with tempfile.TemporaryDirectory() as name:
        yield from _everyday(logs, Path(name))
        yield from _whole_log(logs, Path(name))
    yield _stats(logs[1])


def kept_log(games: int) -> Path:
    """Do not play in it: later runs measure the same file."""
    path = FOLDER / f"{games}.db"
    if not path.exists():
        FOLDER.mkdir(exist_ok=True)
        with replacing(path) as draft:
            build_log(draft, games)
    return path


def build_log(path: Path, games: int) -> None:
    """Forty games of all five kinds, stored again and again under new ids."""
    histories = [h for number in range(8) for h in one_of_each(number)]
    with open_log(path) as log:
        for number in range(games):
            log.store.add(histories[number % len(histories)], simulated=False)


def one_of_each(number: int) -> list[History]:
    """Poker, whose length is free, brings the five to the wanted average."""
    played = [_played(name, number, most) for name, most in LONGEST.items()]
    left = 5 * MOVES_A_GAME - sum(history.last_seq for history in played)
    return [*played, _played("poker", number, left)]


def _played(name: str, number: int, most: int) -> History:
    chance = random.Random(f"{name}{number}")
    seed, person = chance.randbytes(32).hex(), PEOPLE[number % len(PEOPLE)]
    game = parlour.new_game(name, seed=seed, players=[person])
    while game.to_move is not None and game.history.last_seq < most - 1:
        game.play(chance.choice(sorted(set(game.legal_moves()) - {"cash out"})))
    if game.to_move is not None:
        game.play("resign")
    # A mark would keep the game out of the statistics, and so flatter them.
    setup = msgspec.structs.replace(game.history.setup, chosen_seed=False)
    return History(game.history.table, setup, game.history.entries)


def _everyday(logs: tuple[Path, Path], folder: Path) -> Iterator[Figure]:
    listing = [lambda log=log: command_cost(log, "list").cpu for log in logs]
    yield _compared("`list`", *medians(*listing))
    copies = [_copy(log, folder) for log in logs]
    for work, trial in (("Opening a game", _opening), ("One move", _moving)):
        trials = [lambda log=log, trial=trial: trial(log) for log in copies]
        yield _compared(work, *medians(*trials, rounds=9))
    for log in copies:
        log.close()


def _copy(path: Path, folder: Path) -> Log:
    with open_log(path) as log:
        log.backup(folder / path.name)
    return open_log(folder / path.name)


def _opening(log: Log) -> float:
    ids = log.store.ids()[-40:]
    return cpu_seconds(lambda: [log.open(each[:12]) for each in ids]) / len(ids)


def _moving(log: Log) -> float:
    game, moves = log.new_game("poker"), ["bet 1", "stand"] * 50
    seconds = cpu_seconds(lambda: list(map(game.play, moves)))
    log.delete(game.id)
    return seconds / len(moves)


def _compared(work: str, small: float, large: float) -> Figure:
    return Figure(
        f"{work}, {LARGE:,} games (CPU)",
        ms(large),
        f"{ms(small)}: {SMALL:,} games",
        f"at most 1.3 times; is {large / small:.2f}",
        large <= 1.3 * small,
    )


def _whole_log(logs: tuple[Path, Path], folder: Path) -> Iterator[Figure]:
    files = {log: folder / f"{log.stem}.jsonl" for log in logs}
    exports = [
        command_cost(p, "export", "--all", "--output", files[p]) for p in logs
    ]
    yield _scaled("`export --all`", *exports)
    imports = [
        command_cost(f.with_suffix(".new"), "import", f) for f in files.values()
    ]
    yield _scaled("`import`", *imports)
    small, large = (command_cost(log, "audit", "--all") for log in logs)
    yield _scaled("`audit --all`", small, large)
    yield _beside_replay(large, logs[1])


def _scaled(work: str, small: Cost, large: Cost) -> Figure:
    ratio = large.cpu / small.cpu
    return Figure(
        f"{work}, {LARGE:,} games (CPU)",
        f"{large.cpu:.1f} s, {large.megabytes:.0f} MB",
        f"{small.cpu:.1f} s, {small.megabytes:.0f} MB: {SMALL:,} games",
        f"at most 11 times, under {MEMORY_LIMIT} MB; is {ratio:.1f}",
        ratio <= 11 and large.megabytes < MEMORY_LIMIT,
    )


def _beside_replay(audit: Cost, path: Path) -> Figure:
    with open_log(path) as log:
        replay = cpu_seconds(lambda: all(map(log.store.read, log.store.ids())))
    return Figure(
        f"`audit --all` on {core_count()} cores",
        f"{audit.cpu:.1f} s of CPU in {audit.wall:.1f} s",
        f"{replay:.1f} s of CPU: replaying the same games",
        f"at most 3 times; is {audit.cpu / replay:.2f}",
        audit.cpu <= 3 * replay,
    )


def _stats(log: Path) -> Figure:
    cpu = statistics.median(command_cost(log, "stats").cpu for _ in range(5))
    work = f"`stats`, {LARGE:,} games (CPU)"
    return Figure(work, f"{cpu:.2f} s", target="1 s", met=cpu <= 1)


def command_cost(log: Path, *words: str | Path) -> Cost:
    """A fresh Python starts it, since a child's peak counts its parent's."""
    command = [sys.executable, "-m", "parlour", "--db", log, *words]
    started = time.perf_counter()
    said = subprocess.check_output([sys.executable, "-c", _METER, *command])
    cpu, peak = map(float, said.split())
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(time.perf_counter() - started, cpu, peak / megabyte)


_METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""
