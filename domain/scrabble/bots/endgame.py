"""Two players and an empty bag: nothing is hidden, so the game is searched.

Every line is followed to the end of the game, but only through the likeliest
moves at each turn. Each round tries more of them, until the effort is spent.
A small endgame is solved outright.
"""

import itertools
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from domain.play.ranking import Ranked, best_first
from domain.scrabble.bots.equity import closing_leaves
from domain.scrabble.bots.prospects import (
    LISTED,
    Move,
    Prospects,
    Ranking,
    best_rows,
    moves_in,
)
from domain.scrabble.commands import Command, Pass
from domain.scrabble.finder import Plays
from domain.scrabble.grid import Grid, Placement, with_placement
from domain.scrabble.layout import Numbers
from domain.scrabble.racks import worth
from domain.scrabble.tiles import RACK_SIZE

ALL = sys.maxsize
Widths = tuple[int, ...]
"""How many moves to try at each later turn; beyond them, only the first."""
ROUNDS: tuple[tuple[int, Widths], ...] = (
    (32, ()),
    (12, (4, 2)),
    (12, (12, 4, 2)),
    (24, (40, 10, 4, 2)),
    (ALL, (ALL,) * 4 * RACK_SIZE),
)
"""How many of the seat's own moves each round tries, and how widely."""
FEWEST_COMPARED = 3
EFFORT = 220_000
"""Counted in plays found; the two costs below are in the same unit."""
SEARCH_COST, MOVE_COST = 500, 6
DOUBT = 2.0
"""In points, for a value that rests on a search with moves left out."""


class Ending(NamedTuple):
    """A position, for the player whose turn it is."""

    grid: Grid
    rack: str
    rival: str
    passes_left: int = 2
    """If both pass once, both would pass again until the game stalled."""

    def after(self, move: Move) -> "Ending":
        if not isinstance(move.command, Placement):
            left = self.passes_left - 1
            return Ending(self.grid, self.rival, self.rack, left)
        grid = with_placement(self.grid, move.command)
        return Ending(grid, self.rival, move.leave)


class _OutOfEffort(Exception):
    pass


class Endgame:
    """A move's value is how much the lead changes by the end of the game."""

    def __init__(self, prospects: Prospects) -> None:
        self.prospects, self.tiles = prospects, prospects.tiles
        passes = min(2, prospects.turns_to_stall)
        grid, rack = prospects.view.grid, prospects.rack
        self.root = Ending(grid, rack, prospects.unseen, passes)
        self.known: dict[tuple[Grid, str, str], Iterator[Move]] = {}
        self._effort, self._rounds, self._left_out = EFFORT, 0, False

    def ranking(self) -> Ranking:
        rows = self._likeliest(self.prospects.plays, self.root)
        waiting = self.prospects.decent(rows)
        moves = [*itertools.islice(waiting, ROUNDS[0][0] - 1)]
        moves.append(self.prospects.passing)
        ranking: list[Ranked[Command]] = []
        for count, widths in ROUNDS:
            moves += waiting if count == ALL else []
            tried = best_first(self._round(moves[:count], widths))
            if ranking and len(tried) < min(len(moves), FEWEST_COMPARED):
                break
            ranking, self._rounds = tried, self._rounds + 1
            places = {ranked.command: n for n, ranked in enumerate(ranking)}
            moves.sort(key=lambda move: places.get(move.command, ALL))
        return ranking[:LISTED]

    def ranked(self, move: Move) -> Ranked[Command]:
        """Searched as widely as `ranking` searched, where effort allows."""
        self._effort = EFFORT
        rounds = ROUNDS[: max(self._rounds, 1)]
        *_, deepest = (r for _, w in rounds for r in self._round([move], w))
        return deepest

    def _round(
        self, moves: Sequence[Move], widths: Widths
    ) -> Iterator[Ranked[Command]]:
        with suppress(_OutOfEffort):
            for move in moves:
                self._left_out = False
                value = self._after(self.root, move, widths, (-ALL, ALL))
                why = self._why(move)
                yield Ranked(move.command, value, DOUBT * self._left_out, why)
                if self._effort < 0:
                    return

    def _after(
        self, ending: Ending, move: Move, widths: Widths, window: Sequence[int]
    ) -> int:
        self._effort -= MOVE_COST
        if not move.leave:
            return move.score + 2 * worth(ending.rival, self.tiles)
        low, high = (move.score - bound for bound in reversed(window))
        return move.score - self._best(ending.after(move), widths, low, high)

    def _best(self, ending: Ending, widths: Widths, low: int, high: int) -> int:
        """Negamax with alpha-beta: exact between `low` and `high`."""
        if not ending.passes_left:
            rival, own = ending.rival, ending.rack
            return worth(rival, self.tiles) - worth(own, self.tiles)
        if widths and self._effort < 0:
            raise _OutOfEffort
        best, width = -ALL, widths[0] if widths else 1
        for tried, move in enumerate(self._moves(ending)):
            if tried == width:
                self._left_out = True
                break
            window = max(low, best), high
            best = max(best, self._after(ending, move, widths[1:], window))
            if best >= high:
                break
        return best

    def _moves(self, ending: Ending) -> Iterator[Move]:
        """The likeliest first. A position's plays are found only once."""
        key = ending.grid, ending.rack, ending.rival
        if key not in self.known:
            plays = self.prospects.plays_on(ending.grid, ending.rack)
            self._effort -= SEARCH_COST + len(plays)
            moves = moves_in(plays, self._likeliest(plays, ending))
            passing = Move(Pass(), 0, ending.rack)
            self.known[key] = itertools.chain(moves, [passing])
        self.known[key], moves = itertools.tee(self.known[key])
        return moves

    def _likeliest(self, plays: Plays, ending: Ending) -> Numbers:
        leaves = closing_leaves(plays, 2 * worth(ending.rival, self.tiles))
        return best_rows(plays.scores + leaves[plays.kept])

    def _why(self, move: Move) -> str:
        if not move.leave:
            return f"scores {move.score} and goes out"
        return f"{move.why} against {self.root.rival}"
