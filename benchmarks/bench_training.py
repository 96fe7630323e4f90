"""How soon a puzzle is on the screen, with a large log."""

import shutil
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench_app import UNHURRIED, app_in
from benchmarks.bench_scale import LARGE, kept_log
from benchmarks.measuring import Figure, ms

FIRST_SECONDS, NEXT_SECONDS = 2.0, 0.2
LAUNCHES, PUZZLES = 3, 3
SKIP = "\x0b"
_PANEL = "Puzzle"


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copyfile(kept_log(LARGE), folder / "games.db")
        with app_in(folder) as lobby:
            lobby.shows("Library")  # An older log is upgraded here.
        firsts, nexts = zip(
            *(_train(folder) for _ in range(LAUNCHES)), strict=True
        )
    yield _figure(
        f"The first puzzle ever, {LARGE:,} games", firsts[0], FIRST_SECONDS
    )
    later = statistics.median(firsts[1:])
    yield _figure("The first puzzle of a later run", later, FIRST_SECONDS)
    waits = [seconds for launch in nexts for seconds in launch]
    work = f"The next puzzle, median of {len(waits)}"
    yield _figure(work, statistics.median(waits), NEXT_SECONDS)


def _train(folder: Path) -> tuple[float, list[float]]:
    with app_in(folder, "train") as app:
        first = app.shows(_PANEL)
        skips = (app.press(SKIP, after=UNHURRIED) for _ in range(PUZZLES))
        return first, [skipped.shows(_PANEL) for skipped in skips]


def _figure(work: str, seconds: float, most: float) -> Figure:
    return Figure(work, ms(seconds), "", ms(most), seconds <= most)
