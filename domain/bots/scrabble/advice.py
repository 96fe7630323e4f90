"""A ranking as hints: each play once, and no two with the same reason."""

from collections import Counter
from collections.abc import Hashable
from string import ascii_uppercase
from typing import Any

from msgspec.structs import replace

from domain.bots.scrabble.candidates import Candidates, Ranking
from domain.engine.contracts import Ranked
from domain.games.scrabble.grid import Grid, Placement, new_tiles
from domain.message import Letters, label


def as_advice(ranking: Ranking, candidates: Candidates) -> Ranking:
    distinct: dict[Hashable, Ranked[Any]] = {}
    for move in ranking:
        distinct.setdefault(_essence(move.command, candidates.view.grid), move)
    uses = Counter(move.why for move in distinct.values())
    return [
        _with_place(move, candidates) if uses[move.why] > 1 else move
        for move in distinct.values()
    ]


def _essence(command: Hashable, grid: Grid) -> Hashable:
    """Where the board is its own mirror, a play and its mirror are one."""
    if not isinstance(command, Placement):
        return command
    laid = new_tiles(command, grid)
    guises = [frozenset(laid.items())]
    if list(map("".join, zip(*grid, strict=True))) == list(grid):
        guises.append(frozenset(((y, x), it) for (x, y), it in laid.items()))
    return frozenset(guises)


def _with_place(move: Ranked[Any], candidates: Candidates) -> Ranked[Any]:
    if not isinstance(play := move.command, Placement):
        return move
    x, y = [*play.fields][-1]
    why = label(
        "{does}; makes {words:, }, ending on {square}",
        does=move.why,
        words=tuple(Letters(w.text) for w in candidates.counted(play).words),
        square=f"{ascii_uppercase[x]}{y + 1}",
    )
    return replace(move, why=why)
