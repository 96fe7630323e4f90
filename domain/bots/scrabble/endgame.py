"""Two players and an empty bag: nothing is hidden, so the game is searched.

Each promising move is first played out along one line. Then, while effort
lasts, whichever move might yet prove the best is played out more widely.
"""

import itertools
from contextlib import suppress
from typing import NamedTuple

from domain.bots.scrabble.candidates import LISTED, Candidates, Move, Ranking
from domain.bots.scrabble.lookahead import (
    DECISIVE_PASSES,
    UNLIMITED,
    Ending,
    Lookahead,
    OutOfEffort,
    Widths,
)
from domain.engine.contracts import Ranked
from domain.games.scrabble.notation import Command
from domain.games.scrabble.tiles import RACK_SIZE
from domain.message import label

EFFORT = 180_000
FIRST_LOOK = EFFORT // 4
"""What the single lines may take. A clear choice is given no more."""


class Look(NamedTuple):
    widths: Widths
    doubt: int
    """In points. A narrow look misses good replies, and so flatters a move."""
    reach: int
    """How far a wider look may well move the value, either way."""


LOOKS = (
    Look((), doubt=4, reach=20),
    Look((3, 1), doubt=3, reach=11),
    Look((10, 3, 1), doubt=2, reach=6),
    Look((30, 8, 3, 1), doubt=1, reach=2),
    Look((UNLIMITED,) * 4 * RACK_SIZE, doubt=0, reach=0),
)
SOLVED = len(LOOKS) - 1


class Estimate(NamedTuple):
    move: Move
    gain: int
    look: int

    @property
    def value(self) -> int:
        return self.gain - LOOKS[self.look].doubt

    @property
    def hope(self) -> int:
        return self.gain + LOOKS[self.look].reach

    @property
    def fear(self) -> int:
        return self.gain - LOOKS[self.look].reach


class Endgame:
    """A move's value is how much the lead changes by the end of the game."""

    def __init__(self, candidates: Candidates) -> None:
        self.candidates = candidates
        passes = min(1 + DECISIVE_PASSES, candidates.turns_to_stall)
        grid, rack = candidates.view.grid, candidates.rack
        self.root = Ending(grid, rack, candidates.unseen, passes)
        self.search = Lookahead(candidates.tiles, candidates.plays_on, EFFORT)
        self.estimates = self._first_looks()
        with suppress(OutOfEffort):
            while (place := self._most_in_doubt()) is not None:
                self.estimates[place] = self._wider(self.estimates[place])
        self.estimates.sort(key=lambda estimate: -estimate.value)

    def ranking(self) -> Ranking:
        return [self._ranked(estimate) for estimate in self.estimates[:LISTED]]

    def ranked(self, move: Move) -> Ranked[Command]:
        """Looked at as widely as the best move was, if effort allows."""
        self.search.effort_left = EFFORT
        known = (e for e in self.estimates if e.move.command == move.command)
        estimate = next(known, None) or self._estimate(move, 0)
        with suppress(OutOfEffort):
            while estimate.look < self.estimates[0].look:
                estimate = self._wider(estimate)
        return self._ranked(estimate)

    @property
    def _is_early(self) -> bool:
        return EFFORT - self.search.effort_left < FIRST_LOOK

    def _first_looks(self) -> list[Estimate]:
        candidates = self.candidates
        plays = candidates.decent(
            self.search.likeliest(self.root, is_wary=True)
        )
        affordable = itertools.takewhile(lambda _: self._is_early, plays)
        moves = itertools.chain(affordable, [candidates.passing])
        return [self._estimate(move, 0) for move in moves]

    def _most_in_doubt(self) -> int | None:
        """The place of the move to look at again, unless all is settled."""
        estimates = self.estimates
        best = max(estimates, key=lambda estimate: estimate.value)
        hopes = (other.hope for other in estimates if other is not best)
        if not self._is_early and all(hope <= best.fear for hope in hopes):
            return None
        unsolved = (n for n, e in enumerate(estimates) if e.look != SOLVED)
        return max(unsolved, key=lambda n: estimates[n].hope, default=None)

    def _wider(self, estimate: Estimate) -> Estimate:
        return self._estimate(estimate.move, estimate.look + 1)

    def _estimate(self, move: Move, look: int) -> Estimate:
        outcome = self.search.outcome(self.root, move, LOOKS[look].widths)
        return Estimate(
            move, outcome.gain, SOLVED if outcome.is_exact else look
        )

    def _ranked(self, estimate: Estimate) -> Ranked[Command]:
        move, best = estimate.move, self.estimates[0]
        doubt = LOOKS[min(estimate.look, best.look)].doubt
        error = 0 if estimate is best else doubt
        why = label(
            "{does} against {rack}", does=move.why, rack=self.root.rival
        )
        if not move.leave:
            why = label("scores {n} and goes out", n=move.score)
        return Ranked(move.command, estimate.value, float(error), why)
