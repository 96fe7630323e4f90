"""What every benchmark shares: a figure beside its peer, and timers."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """One measurement. Each module's `run()` yields these."""

    work: str
    ours: str
    peer: str = ""
    target: str = ""
    met: bool | None = None
    """None where there is no target."""


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def wall_seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def medians(*trials: Callable[[], float], rounds: int = 5) -> list[float]:
    """Each trial's median. They take turns, so that noise hits them alike."""
    results = [[trial() for trial in trials] for _ in range(rounds)]
    return [statistics.median(row) for row in zip(*results, strict=True)]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds > 0.002 else 2}f} ms"


def process_seconds(*arguments: str) -> float:
    """The CPU time of a whole Python process, and of those that it starts."""
    before = os.times()
    subprocess.run(
        [sys.executable, *arguments], check=True, capture_output=True
    )
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system
