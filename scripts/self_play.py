"""Teaches a network to play cards, from nothing, by playing itself.

Each deal is played several times, with moves drawn by their odds. The moves of
its better games gain weight (policy gradient, with Adam). A small reward for
staying undecided keeps other moves in play, and shrinks as training goes on.
"""

import lzma
import math
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numba
import numpy as np

from domain.bots.compiler import Array, Record, compiled
from domain.bots.network import (
    OFFER,
    OWN_ROWS,
    SHARED_ROWS,
    STORED_UNIT,
    WIDTH,
    aligned,
)

DEALS, REPEATS = 512, 6
MOST_CHOICES = 32
BATCHES_DEALT = 32
RATE, DECAY = 0.01, 0.004
_SIGNS = np.repeat(np.float32([1, -1]), WIDTH // 2)


class Course(NamedTuple):
    package: ModuleType
    rows: int
    deal: Callable[[np.random.Generator, int], Array]
    """That many fresh deals, as records."""
    play: Callable[[Array, Array, Array], float]
    """Compiled: team 0's result, from a table, a line of deals and offers."""
    doubts: tuple[float, float]
    """The reward for being undecided, at first and at last."""
    line: int = 1


def learn(course: Course, steps: int) -> Array:
    chance = np.random.default_rng(0)
    table = aligned(chance.normal(0, 0.04, (course.rows, WIDTH)))
    slope, mean, square = (aligned(table * 0) for _ in range(3))
    practise = _practice(course.play)
    offers, results = (
        np.zeros((REPEATS, MOST_CHOICES), OFFER),
        np.zeros(REPEATS),
    )
    for step in range(steps):
        if step % BATCHES_DEALT == 0:
            fresh = course.deal(chance, DEALS * BATCHES_DEALT)
        deals = fresh[step % BATCHES_DEALT * DEALS :][:DEALS]
        left = 1 - step / steps
        doubt = course.doubts[1] + (course.doubts[0] - course.doubts[1]) * left
        scratch = deals[: course.line].copy(), offers, results
        practise(table, slope, deals, scratch, (step, doubt))
        moments = (it.ravel() for it in (table, slope, mean, square))
        _adam(*moments, np.float32(RATE * min(left, step / 50)))
    return table


def write(course: Course, table: Array) -> None:
    stored = np.rint(table / STORED_UNIT).clip(-127, 127).astype(np.int8)
    path = Path(course.package.__file__).with_name("network.xz")
    path.write_bytes(lzma.compress(stored.tobytes()))


def _practice(play: Callable) -> Callable:
    @numba.njit(_nrt=False, error_model="numpy")
    def practise(table, slope, deals, scratch, stage):
        (line, offers, results), (seed, doubt) = scratch, stage
        np.random.seed(seed)
        for deal in deals:
            for n in range(REPEATS):
                _clear(offers[n])
                line[0] = deal
                results[n] = play(table, line, offers[n])
            for n in range(REPEATS):
                gain = results[n] - (results.sum() - results[n]) / (REPEATS - 1)
                for offer in offers[n]:
                    _reinforce(slope, offer, gain * offer.sign, doubt)

    return practise


@compiled
def _clear(offers: Array) -> None:
    for offer in offers:
        offer.count, offer.luck = 0, 1 - np.random.random()


@compiled
def _reinforce(slope: Array, offer: Record, gain: float, doubt: float) -> None:
    if not offer.count:
        return
    usual = 0.0
    for n in range(offer.count):
        usual += offer.odds[n] * offer.appeal[n]
    for unit in range(WIDTH):
        offer.base[unit] = 0
    for n in range(offer.count):
        push = gain * ((n == offer.chosen) - offer.odds[n])
        push -= doubt * offer.odds[n] * (offer.appeal[n] - usual)
        if abs(push) > 1e-3:
            _push_move(slope, offer, n, np.float32(push))
    for place in range(SHARED_ROWS):
        _add(slope[offer.shared[place]], offer.base)


@compiled
def _push_move(slope: Array, offer: Record, n: int, push: float) -> None:
    hidden = offer.hidden[n]
    for unit in range(WIDTH):
        hidden[unit] = push * _SIGNS[unit] if hidden[unit] > 0 else 0
    _add(offer.base, hidden)
    for place in range(OWN_ROWS):
        _add(slope[offer.own[n, place]], hidden)


@compiled
def _add(total: Array, more: Array) -> None:
    for unit in range(len(total)):
        total[unit] += more[unit]


@numba.njit(fastmath=True, error_model="numpy")
def _adam(table, slope, mean, square, rate):
    tiny, floor = np.float32(1e-9), np.float32(0.3)
    for n in range(len(table)):
        mean[n] += np.float32(0.1) * (slope[n] + tiny - mean[n])
        square[n] += np.float32(0.01) * (slope[n] * slope[n] + tiny - square[n])
        pull = mean[n] / (math.sqrt(square[n]) + floor)
        table[n] += rate * (pull - np.float32(DECAY) * table[n])
        slope[n] = 0
