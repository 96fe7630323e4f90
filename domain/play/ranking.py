"""Moves with their values: what bots, hints and reviews are made of."""

import hashlib
import math
import random
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Generic, TypeVar

import msgspec

from domain.play.events import to_json

Command = TypeVar("Command")


class Ranked(msgspec.Struct, Generic[Command], frozen=True):
    """A move, and what it is worth in the game's own unit."""

    command: Command
    value: float | Fraction
    error: float = 0.0
    """The standard error of its distance from the best; 0 when exact."""
    why: str = ""
    """A short phrase for a hint, such as "keeps the marriage"."""


def stream(view: object) -> random.Random:
    """A bot's only source of chance: the same view, the same numbers."""
    return random.Random(hashlib.sha256(to_json(view)).digest())


def best_first(moves: Iterable[Ranked[Command]]) -> list[Ranked[Command]]:
    """Equal moves keep their order."""
    return sorted(moves, key=lambda move: -move.value)


def at_random(
    commands: Sequence[Command], view: object
) -> list[Ranked[Command]]:
    order = stream(view).sample(commands, len(commands))
    return [Ranked(command, 0.0) for command in order]


def from_samples(
    results: Mapping[Command, Sequence[float]],
) -> list[Ranked[Command]]:
    """Ranks moves that were each tried on the same sampled deals.

    Pairing by deal cancels the luck that the moves share, so the error is
    that of the difference from the best move.
    """
    best = max(results.values(), key=math.fsum)
    return best_first(
        Ranked(command, math.fsum(own) / len(own), _paired_error(best, own))
        for command, own in results.items()
    )


def _paired_error(best: Sequence[float], own: Sequence[float]) -> float:
    gaps = [a - b for a, b in zip(best, own, strict=True)]
    mean = math.fsum(gaps) / len(gaps)
    squares = math.fsum((gap - mean) ** 2 for gap in gaps)
    return math.sqrt(squares / max(len(gaps) - 1, 1) / len(gaps))
