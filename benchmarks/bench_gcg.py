"""Importing many GCG files in one command."""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import parlour
from benchmarks.measuring import Figure, wall_seconds
from domain.engine.events import OPEN
from parlour.formats.gcg.writer import write
from parlour.formats.transcript import Transcript
from storage.log.saved import SavedGame

FEW, MANY = 100, 1000
GAMES_PLAYED = 10
TARGET = 11


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = _files(folder)
        few, many = (_import(folder, files[:count]) for count in (FEW, MANY))
        cached = [p for p in (folder / "cache").rglob("*") if p.is_file()]
    for clock, small, large in zip(("CPU", "wall"), few, many, strict=True):
        yield Figure(
            f"Import {MANY:,} GCG files, {clock} time",
            f"{large:.1f} s, {large / small:.1f} times",
            f"{FEW} files: {small:.2f} s",
            f"at most {TARGET} times",
            large <= TARGET * small,
        )
    yield Figure(
        "Word graphs built by those imports",
        str(len(cached)),
        target="0",
        met=not cached,
    )


def _files(folder: Path) -> list[Path]:
    """Whole games. Each file has its own players, so that each is stored."""
    texts = [_played(seed) for seed in range(GAMES_PLAYED)]
    paths = [folder / f"{number}.gcg" for number in range(MANY)]
    for number, path in enumerate(paths):
        text = texts[number % GAMES_PLAYED].replace("Ana", f"Ana{number}")
        path.write_text(text, encoding="utf-8")
    return paths


def _played(seed: int) -> str:
    game = parlour.new_game("scrabble", seed=str(seed), players=["Ana", "Ivo"])
    choose = random.Random(seed).choice
    while game.to_move is not None:
        game.play(choose(game.legal_moves()[:5]))
    return "".join(write([Transcript(SavedGame(game.id, game.history), OPEN)]))


def _import(folder: Path, files: list[Path]) -> tuple[float, float]:
    """The CPU and wall seconds of one command, on a new log."""
    log = folder / f"{len(files)}.db"
    command = [sys.executable, "-m", "parlour", "import", "--db", str(log)]
    command += [file.name for file in files]
    own = os.environ | {"PARLOUR_CACHE": str(folder / "cache")}
    before = _children_cpu()
    wall = wall_seconds(
        lambda: subprocess.run(
            command, cwd=folder, env=own, check=True, capture_output=True
        )
    )
    return _children_cpu() - before, wall


def _children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system
