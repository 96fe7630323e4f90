"""Estimates, how far to trust them, and how they are written."""

import math
import statistics
from collections.abc import Sequence
from fractions import Fraction

from domain.engine.spec import Unit
from domain.message import Figure, Message

Interval = tuple[float, float]

Z_95 = statistics.NormalDist().inv_cdf(0.975)
"""Standard errors to either side of an estimate, for a 95% interval."""


def figure(value: float | Fraction) -> str:
    """`1,250`, `36.4`, `2.68`, `0.004`: never a 0 for what is not nothing."""
    size = abs(float(value))
    places = 2 if size < 10 else 1
    if 1e-6 < size < 0.01:
        places = -math.floor(math.log10(size))
    text = f"{float(value):z,.{places}f}"
    return Figure(text.rstrip("0").rstrip("."))


def amount(value: float | Fraction, unit: Unit, error: float = 0.0) -> Message:
    """`1 point`, `2.68 credits`, or with its 95% margin `12.5 ± 3 points`."""
    text = figure(value)
    if error:
        margin = float(f"{Z_95 * error:.2g}")
        both = Figure(f"{text} ± {figure(margin)}")
        return unit(0.5, both)  # In the form that follows a fraction.
    return unit(float(text.replace(",", "")), text)


def share_interval(hits: float, tries: int) -> Interval:
    """Wilson's 95% interval, which stays honest near none and near all."""
    spread = Z_95 * math.sqrt(hits * (tries - hits) / tries + Z_95**2 / 4)
    middle, weight = hits + Z_95**2 / 2, tries + Z_95**2
    low, high = (middle - spread) / weight, (middle + spread) / weight
    return max(low, 0.0), min(high, 1.0)


def mean_interval(batches: Sequence[Sequence[float]]) -> Interval | None:
    """A 95% interval for the mean of values that come in related batches.

    A batch counts as one observation, so a single batch gives no interval.
    """
    if len(batches) < 2:
        return None
    size = sum(map(len, batches))
    mean = sum(map(sum, batches)) / size
    squares = sum((sum(batch) - mean * len(batch)) ** 2 for batch in batches)
    error = math.sqrt(squares * len(batches) / (len(batches) - 1)) / size
    return mean - Z_95 * error, mean + Z_95 * error
