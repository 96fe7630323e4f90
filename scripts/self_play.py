"""Teaches a network to play cards, from nothing, by playing itself.

At each choice in a deal, it tries some of the moves that it passed over, and
plays the same deal out after each. The gap in appeal between two moves is
drawn toward the gap in their results (least squares, with Adam). The closer a
move is to the favourite, the more often it is tried.
"""

import lzma
import math
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numba
import numpy as np

from domain.bots.compiler import Array, Record, compiled, recursive
from domain.bots.network import (
    OFFER,
    OWN_ROWS,
    SHARED_ROWS,
    STORED_UNIT,
    WIDTH,
    aligned,
    choose,
)

DEALS, BATCHES_DEALT = 768, 32
RATE, DECAY = 0.01, 0.004
TRIES_EQUAL, TRIES_WORST = 0.7, 0.01
"""How often a move is tried: one as good as the favourite, and any."""
STRAYS = 0.04
"""How often a deal goes on from a tried move, to meet unusual positions."""
_SIGNS = np.repeat(np.float32([1, -1]), WIDTH // 2)


class Course(NamedTuple):
    package: ModuleType
    rows: int
    deal: Callable[[np.random.Generator, int], Array]
    """That many fresh deals, as records."""
    next_choice: Callable[[Record, Record], float]
    """Compiled, like the rest: plays on to a choice and describes it. It gives
    the weight of team 0's result to the mover, or 0 if no choice is left."""
    make: Callable[[Record, int], None]
    result: Callable[[Array], float]
    """Team 0's, from a line of deals whose first has no choice left."""
    units: tuple[float, float]
    """The result that 1 of appeal stands for, at first and at last."""
    line: int = 1


def learn(course: Course, steps: int) -> Array:
    chance = np.random.default_rng(0)
    table = aligned(chance.normal(0, 0.04, (course.rows, WIDTH)))
    slope, mean, square = (aligned(table * 0) for _ in range(3))
    practise, is_met = _practice(course), np.zeros(course.rows, bool)
    for step in range(steps):
        if step % BATCHES_DEALT == 0:
            fresh = course.deal(chance, DEALS * BATCHES_DEALT)
            is_met |= square.max(axis=1) > 1e-8
        deals = fresh[step % BATCHES_DEALT * DEALS :][:DEALS]
        scratch = deals[: course.line].copy(), np.zeros(2, OFFER)
        unit = np.interp(step, (0, steps), course.units)
        practise(table, slope, deals, scratch, (step, unit))
        moments = (it.ravel() for it in (table, slope, mean, square))
        _adam(*moments, np.float32(RATE * min(1 - step / steps, step / 50)))
    return table * is_met[:, np.newaxis]


def write(course: Course, table: Array) -> None:
    stored = np.rint(table / STORED_UNIT).clip(-127, 127).astype(np.int8)
    path = Path(course.package.__file__).with_name("network.xz")
    path.write_bytes(lzma.compress(stored.tobytes()))


def _practice(course: Course) -> Callable:
    next_choice, make, result = course.next_choice, course.make, course.result

    @recursive
    def play_out(table, line, offer):
        while next_choice(line[0], offer):
            make(line[0], choose(table, offer))
        return result(line)

    @recursive
    def practise(table, slope, deals, scratch, stage):
        (line, offers), (seed, unit) = scratch, stage
        offer, other = offers[0], offers[1]
        np.random.seed(seed)
        for deal in deals:
            line[0] = deal
            outcome = play_out(table, line, other)
            weight = next_choice(deal, offer)
            while weight:
                move, usual = choose(table, offer), outcome
                for n in range(offer.count):
                    if _is_tried(offer, n):
                        line[0] = deal
                        make(line[0], offer.moves[n])
                        tried = play_out(table, line, other)
                        _pull(slope, offer, n, weight * (tried - usual), unit)
                        if np.random.random() < STRAYS:
                            move, outcome = offer.moves[n], tried
                make(deal, move)
                weight = next_choice(deal, offer)

    return practise


@compiled
def _gap(offer: Record, n: int) -> float:
    return offer.appeal[n] - offer.appeal[offer.chosen]


@compiled
def _is_tried(offer: Record, n: int) -> bool:
    share = TRIES_EQUAL * math.exp(_gap(offer, n) / 2) + TRIES_WORST
    return n != offer.chosen and np.random.random() < share


@compiled
def _pull(
    slope: Array, offer: Record, n: int, gain: float, unit: float
) -> None:
    push = np.float32(gain - unit * _gap(offer, n))
    _push(slope, offer, n, push)
    _push(slope, offer, offer.chosen, -push)


@compiled
def _push(slope: Array, offer: Record, n: int, push: float) -> None:
    pushes, hidden = offer.base, offer.hidden[n]
    for unit in range(WIDTH):
        pushes[unit] = push * _SIGNS[unit] if hidden[unit] > 0 else 0
    for place in range(SHARED_ROWS):
        _add(slope[offer.shared[place]], pushes)
    for place in range(OWN_ROWS):
        _add(slope[offer.own[n, place]], pushes)


@compiled
def _add(total: Array, more: Array) -> None:
    for unit in range(WIDTH):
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
