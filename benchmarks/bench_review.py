"""Reviews: how long they take, and how often they fault a good move."""

import itertools
import os
import random
import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

import parlour
from benchmarks.measuring import (
    Figure,
    cpu_seconds,
    medians,
    ms,
    process_seconds,
    wall_seconds,
)
from domain.analysis.review import judge
from domain.analysis.verdicts import Verdict
from parlour import Log, open_log
from parlour.api.game import Game
from parlour.services.replay import open_replay
from parlour.services.review import Review

GAMES = ("belote", "scrabble")
SAMPLED_GAMES = ("santase", "belote")
SECOND_OPINIONS = 300
FIRST_SECONDS, WHOLE_SECONDS = 2, 60
CACHED_SLACK = 0.016
"""One frame of a screen, which nobody can see."""

_FIRST_VERDICT = """
from parlour import open_log
from parlour.services.replay import open_replay
from parlour.services.review import Review
with open_log() as log:
    next(Review(log.store, open_replay(log.store, "last", 0)).run())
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
    yield from map(_false_alarms, SAMPLED_GAMES)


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
    moves = len(Review(log.store, open_replay(log.store, "last", 0)).cached())
    return Figure(
        f"Review of {name}: one player's {moves} choices in a whole game",
        f"{wall:.1f} s ({cpu[0]:.1f} s of CPU)",
        target=f"{WHOLE_SECONDS} s on two cores",
        met=wall <= WHOLE_SECONDS,
    )


def _cached(name: str, log: Log) -> Figure:
    def open_game(with_review: bool) -> None:
        replay = open_replay(log.store, "last", 0)
        replay.update(replay.moments[0], 0)
        if with_review:
            Review(log.store, replay).cached()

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


def _false_alarms(name: str) -> Figure:
    """The judge gets other samples, or the bot would agree with itself."""
    games = (
        parlour.new_game(name, seed=f"alarm {n}") for n in itertools.count()
    )
    opinions = itertools.chain.from_iterable(map(_second_opinions, games))
    verdicts = list(itertools.islice(opinions, SECOND_OPINIONS))
    differ = sum(verdict.best != verdict.played for verdict in verdicts)
    return Figure(
        f"Review of {name}: {len(verdicts)} choices of the hard bot, judged on "
        "other samples",
        f"{sum(verdict.mistake for verdict in verdicts)} called mistakes, "
        f"{sum(verdict.cost > 0 for verdict in verdicts)} given a cost",
        f"another move came first in {differ}",
    )


def _second_opinions(game: Game) -> Iterator[Verdict]:
    bot = f"domain.bots.{game.history.setup.game}.hard.random_stream"
    while game.to_move is not None:
        had_choice = len(game.legal_moves()) > 1
        game.play(game.hint("hard"))
        seq = game.history.last_seq
        with patch(bot, return_value=random.Random(seq)):
            verdict = judge(game.history, seq) if had_choice else None
        if verdict:
            yield verdict
