"""A bot's source of chance, and ranking moves by sampled results."""

import hashlib
import math
import random
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from domain.engine.contracts import BaseView, Bot, Command, OwnRules, Ranked
from domain.engine.events import to_json

POINTS_SHARE = 0.15
"""How much the margin counts beside the win, so that no game is given up."""


def random_stream(*seen: object) -> random.Random:
    """The same cards, tiles and numbers give the same stream.

    A bot names them one by one, so a new field of a view changes no move.
    """
    return random.Random(hashlib.sha256(to_json(seen)).digest())


def at_random(moves: Sequence[Command], *seen: object) -> Command:
    return random_stream(*seen, list(map(str, moves))).choice(moves)


class RandomBot(Bot[OwnRules]):
    """Any legal move. A game that names no bot of its own gets this one."""

    def choose(self, view: BaseView) -> Any:
        held = [view.held_by(seat) for seat in range(self.rules.seats)]
        return at_random(self.rules.legal(view), held)


def best_first(moves: Iterable[Ranked[Command]]) -> list[Ranked[Command]]:
    """Equal moves keep their order."""
    return sorted(moves, key=lambda move: -move.value)


def no_oversight_first(
    moves: Sequence[Ranked[Command]],
) -> list[Ranked[Command]]:
    """Samples may favour a move that forgets something. A coach never does."""
    first = next(move for move in moves if not move.oversight)
    rest = (move for move in moves if move is not first)
    return [first, *(replace(m, value=min(m.value, first.value)) for m in rest)]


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
