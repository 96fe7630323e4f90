"""The small network by which a player in a playout chooses a move.

A game describes the position, and each move on offer, as rows of one table.
A move's rows and the position's are added up into one hidden layer. Its
*appeal*, in log-odds, is the layer's first half less its second, each cut off
at zero. The sums keep one order, so every machine gets the same figures.
"""

import functools
import lzma
import math
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from domain.bots.compiler import Array, Record, compiled, struct

WIDTH = 32
SHARED_ROWS, OWN_ROWS = 12, 10
MOST_MOVES = 8
STORED_UNIT = 1 / 48
"""A stored weight is a signed byte of these."""
_CACHE_LINE = 64
OFFER = struct(
    count="i8",
    chosen="i8",
    moves=("i8", MOST_MOVES),
    shared=("i4", SHARED_ROWS),
    own=("i4", (MOST_MOVES, OWN_ROWS)),
    zeros=("f4", WIDTH),
    base=("f4", WIDTH),
    hidden=("f4", (MOST_MOVES, WIDTH)),
    appeal=("f4", MOST_MOVES),
)


class Rows:
    """Shares out a table: a feature has a row for each mix of its traits."""

    def __init__(self, taken: int = 0) -> None:
        self.count = taken

    def take(self, *levels: int) -> tuple[int, ...]:
        """The feature's first row, and each trait's step."""
        steps = (math.prod(levels[n + 1 :]) for n in range(len(levels)))
        first, self.count = self.count, self.count + math.prod(levels)
        return first, *steps


@intrinsic  # type: ignore[untyped-decorator]
def _row(typing: Any, feature: Any, traits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        total = builder.extract_value(args[0], 0)
        for n, kind in enumerate(traits):
            trait = builder.extract_value(args[1], n)
            trait = context.cast(builder, trait, kind, numba.int64)
            step = builder.extract_value(args[0], n + 1)
            total = builder.add(total, builder.mul(trait, step))
        return total

    is_whole = len(feature) == len(traits) + 1
    return (numba.int64(feature, traits), emit) if is_whole else None


row: Callable[[tuple[int, ...], tuple[int, ...]], int] = _row
"""The row of a feature from `Rows.take`, for these traits."""


@functools.cache
def learnt_table(package: str) -> Array:
    packed = files(package).joinpath("network.xz").read_bytes()
    stored = np.frombuffer(lzma.decompress(packed), np.int8)
    return aligned(stored * STORED_UNIT)


def aligned(weights: Array) -> Array:
    """As a table whose rows lie on as few cache lines as they can."""
    room = np.zeros(weights.size + _CACHE_LINE, np.float32)
    skipped = -room.ctypes.data % _CACHE_LINE // room.itemsize
    table = room[skipped:][: weights.size]
    table[:] = weights.ravel()
    return table.reshape(-1, WIDTH)


def _adder(count: int) -> Callable[[Array, Array, Array, Array], float]:
    """Sets `out` to `start` plus `count` rows, and gives its appeal.

    It is written in vectors, which the compiler does not find by itself.
    """

    def add(typing: Any, table: Any, rows: Any, start: Any, out: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            pairs = zip(signature.args, args, strict=True)
            arrays = (
                context.make_array(t)(context, builder, a) for t, a in pairs
            )
            return _emit_sum(builder, count, *(it.data for it in arrays))

        return numba.float32(table, rows, start, out), emit

    return intrinsic(add)  # type: ignore[no-any-return]


def _emit_sum(builder: Any, count: int, *pointers: Any) -> Any:
    layer = ir.VectorType(ir.FloatType(), WIDTH)
    table, rows, start, out = pointers
    table, start, out = (
        builder.bitcast(it, layer.as_pointer()) for it in (table, start, out)
    )
    total = builder.load(start, align=4)
    for n in range(count):
        number = builder.load(builder.gep(rows, [ir.IntType(32)(n)]))
        weights = builder.load(builder.gep(table, [number]), align=4)
        total = builder.fadd(total, weights)
    builder.store(total, out, align=4)
    is_on = builder.fcmp_ordered(">", total, layer(None))
    total = builder.fsub(
        *_halves(builder, builder.select(is_on, total, layer(None)))
    )
    while total.type.count > 1:
        total = builder.fadd(*_halves(builder, total))
    return builder.extract_element(total, ir.IntType(32)(0))


def _halves(builder: Any, vector: Any) -> list[Any]:
    half = vector.type.count // 2
    places = ir.VectorType(ir.IntType(32), half)
    return [
        builder.shuffle_vector(vector, vector, places([*range(n, n + half)]))
        for n in (0, half)
    ]


_add_shared, _add_own = _adder(SHARED_ROWS), _adder(OWN_ROWS)


@compiled
def choose(table: Array, offer: Record) -> int:
    """One of `offer.moves`, once its rows are filled in."""
    _add_shared(table, offer.shared, offer.zeros, offer.base)
    best = 0
    for n in range(offer.count):
        appeal = _add_own(table, offer.own[n], offer.base, offer.hidden[n])
        offer.appeal[n] = appeal
        best = n if appeal > offer.appeal[best] else best
    offer.chosen = best
    return int(offer.moves[best])


@compiled
def odds_of(offer: Record, move: int, temperature: float, whim: float) -> float:
    """After `choose`: how likely a player was to make that move.

    The warmer, the more alike the moves are. `whim` is the share of odd ones.
    """
    top, total, own = offer.appeal[offer.chosen], 0.0, 0.0
    for n in range(offer.count):
        odds = math.exp((offer.appeal[n] - top) / temperature)
        total, own = total + odds, own + odds * (offer.moves[n] == move)
    return float(whim / offer.count + (1 - whim) * own / total)
