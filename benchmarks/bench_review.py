"""Reviews: the first verdict, one player's whole game, and a cached one."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

from benchmarks.measuring import (
    Figure,
    cpu_seconds,
    medians,
    ms,
    process_seconds,
    wall_seconds,
)
from domain.play.steps import all_steps
from storage.log import Log, open_log
from storage.reviews import Review

GAMES = ("belote", "scrabble")
FIRST_SECONDS, WHOLE_SECONDS = 2, 60
CACHED_SLACK = 0.016
"""One frame of a screen, which nobody can see."""

_FIRST_VERDICT = """
from storage.log import open_log
from storage.reviews import Review
with open_log() as log:
    next(Review(log, log.read("last"), 0).run())
"""


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        cache = Path(folder, "cache")
        places = {"PARLOUR_DB": f"{folder}/log.db", "PARLOUR_CACHE": str(cache)}
        with patch.dict(os.environ, places), open_log() as log:
            for name in GAMES:
                _play(log, name)
                yield _first_verdict(name, cache / "reviews")
                yield _whole_game(name, log)
                yield _cached(name, log)


def _play(log: Log, name: str) -> None:
    game = log.new_game(name, seed="bench")
    while game.to_move is not None:
        game.play(game.hint("medium"))


def _first_verdict(name: str, verdicts: Path) -> Figure:
    def afresh() -> float:
        spent = process_seconds("-c", _FIRST_VERDICT)
        shutil.rmtree(verdicts)
        return spent

    (spent,) = medians(afresh, rounds=3)
    return Figure(
        f"Review of {name}: the first verdict, whole process",
        f"{ms(spent)} of CPU",
        target=f"{FIRST_SECONDS} s",
        met=spent <= FIRST_SECONDS,
    )


def _whole_game(name: str, log: Log) -> Figure:
    command, cpu = ("-m", "parlour", "review", "last", "--as", "0"), []
    wall = wall_seconds(lambda: cpu.append(process_seconds(*command)))
    moves = len(Review(log, log.read("last"), 0).cached())
    return Figure(
        f"Review of {name}: one player's {moves} choices in a whole game",
        f"{wall:.1f} s ({cpu[0]:.1f} s of CPU)",
        target=f"{WHOLE_SECONDS} s on two cores",
        met=wall <= WHOLE_SECONDS,
    )


def _cached(name: str, log: Log) -> Figure:
    def open_game(with_review: bool) -> None:
        saved = log.read("last")
        all_steps(saved.history)
        if with_review:
            Review(log, saved, 0).cached()

    review, replay = medians(
        partial(cpu_seconds, partial(open_game, True)),
        partial(cpu_seconds, partial(open_game, False)),
        rounds=15,
    )
    return Figure(
        f"Review of {name}: opening a replay with its cached verdicts",
        ms(review),
        f"without them: {ms(replay)}",
        f"at most {ms(CACHED_SLACK)} more",
        review - replay <= CACHED_SLACK,
    )
