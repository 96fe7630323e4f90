"""Two players and an empty bag: nothing is hidden, so the game is searched.

Each promising move is first played out along one line. Then, while effort
lasts, whichever move might yet prove the best is played out more widely.
"""

import itertools
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from domain.bots.scrabble.candidates import (
    LISTED,
    Candidates,
    Move,
    Ranking,
    best_rows,
    moves_in,
)
from domain.bots.scrabble.equity import guesses, wary_guesses
from domain.engine.contracts import Ranked
from domain.games.scrabble.finder import Plays
from domain.games.scrabble.grid import Grid, Placement, with_placement
from domain.games.scrabble.layout import Numbers
from domain.games.scrabble.notation import Command, Pass
from domain.games.scrabble.tiles import RACK_SIZE, TileSet, worth
from domain.message import Letters, label

UNLIMITED = sys.maxsize
SEARCH_COST, MOVE_COST = 500, 8
"""Effort is counted in plays found. Other work is priced in the same unit."""
DECISIVE_PASSES = 2
"""If both choose to pass, both would pass again until the game stalled."""

Widths = tuple[int, ...]
"""How many moves to try at each coming turn; after those, only the first."""
Window = tuple[int, int]


class Ending(NamedTuple):
    """A position, for the player whose turn it is."""

    grid: Grid
    rack: str
    rival: str
    passes_left: int = DECISIVE_PASSES

    def after(self, move: Move) -> "Ending":
        if not isinstance(move.command, Placement):
            left = self.passes_left - 1
            return Ending(self.grid, self.rival, self.rack, left)
        grid = with_placement(self.grid, move.command)
        return Ending(grid, self.rival, move.leave)


class SearchResult(NamedTuple):
    gain: int
    """How much the mover's lead has grown by the end of the game."""
    is_exact: bool


class OutOfEffort(Exception):
    """A search that tries only the first move at each turn never raises it."""


class Lookahead:
    """Negamax with alpha-beta. Every line runs to the end of the game."""

    def __init__(
        self, tiles: TileSet, find: Callable[[Grid, str], Plays], effort: int
    ) -> None:
        self.tiles, self.find, self.effort_left = tiles, find, effort
        self._plays: dict[tuple[Grid, str], Plays] = {}
        self._lists: dict[tuple[Ending, bool], Iterator[Move]] = {}
        self.nodes, self._left_out = 0, False

    @property
    def positions(self) -> int:
        return len(self._plays)

    def outcome(
        self, ending: Ending, move: Move, widths: Widths
    ) -> SearchResult:
        self._left_out = False
        gain = self._after(ending, move, widths, (-UNLIMITED, UNLIMITED))
        return SearchResult(gain, not self._left_out)

    def gains_more(self, ending: Ending, move: Move, than: int) -> bool:
        """Exact, and far quicker than finding out by how much."""
        widths = LOOKS[SOLVED].widths
        return self._after(ending, move, widths, (than, than + 1)) > than

    def line(self, ending: Ending, move: Move, widths: Widths) -> list[Move]:
        """The move, and both sides' best after it, to the end of the game."""
        after = ending.after(move)
        if not (move.leave and after.passes_left):
            return [move]
        moves = self._moves(after, bool(widths))
        tried = itertools.islice(moves, widths[0] if widths else 1)
        reply = max(tried, key=lambda m: self.outcome(after, m, widths[1:])[0])
        return [move, *self.line(after, reply, widths[1:])]

    def plays(self, grid: Grid, rack: str) -> Plays:
        """Found once, however often the position is reached."""
        if (grid, rack) not in self._plays:
            found = self._plays[grid, rack] = self.find(grid, rack)
            self.effort_left -= SEARCH_COST + len(found)
        return self._plays[grid, rack]

    def likeliest(self, ending: Ending, is_wary: bool) -> Numbers:
        """The plays' rows. Being wary of replies takes a second search."""
        plays = self.plays(ending.grid, ending.rack)
        if not is_wary:
            return best_rows(guesses(plays, ending.rival))
        replies = self.plays(ending.grid, ending.rival)
        return best_rows(wary_guesses(plays, replies))

    def _after(
        self, ending: Ending, move: Move, widths: Widths, window: Window
    ) -> int:
        self.nodes += 1
        self.effort_left -= MOVE_COST
        if not move.leave:
            return move.score + 2 * worth(ending.rival, self.tiles)
        rivals_window = move.score - window[1], move.score - window[0]
        return move.score - self._best(
            ending.after(move), widths, rivals_window
        )

    def _best(self, ending: Ending, widths: Widths, window: Window) -> int:
        if not ending.passes_left:
            rival, own = ending.rival, ending.rack
            return worth(rival, self.tiles) - worth(own, self.tiles)
        if widths and self.effort_left < 0:
            raise OutOfEffort
        (low, high), best = window, -UNLIMITED
        for tried, move in enumerate(self._moves(ending, bool(widths))):
            if tried == (widths[0] if widths else 1):
                self._left_out = True
                break
            gain = self._after(ending, move, widths[1:], (max(low, best), high))
            best = max(best, gain)
            if best >= high:
                break
        return best

    def _moves(self, ending: Ending, is_wary: bool) -> Iterator[Move]:
        key = ending, is_wary
        if key not in self._lists:
            plays = self.plays(ending.grid, ending.rack)
            moves = moves_in(plays, self.likeliest(ending, is_wary))
            passing = Move(Pass(), 0, ending.rack)
            self._lists[key] = itertools.chain(moves, [passing])
        self._lists[key], listed = itertools.tee(self._lists[key])
        return listed


EFFORT, EXPERT_EFFORT = 180_000, 450_000
FIRST_LOOK = 1 / 4
"""The single lines' share of it. A clear choice is given no more."""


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
    widths: Widths
    """Those that were searched, which may have solved it early."""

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

    def __init__(self, candidates: Candidates, effort: int = EFFORT) -> None:
        self.candidates, self.effort = candidates, effort
        passes = min(1 + DECISIVE_PASSES, candidates.turns_to_stall)
        grid, rack = candidates.view.grid, candidates.rack
        self.root = Ending(grid, rack, candidates.unseen, passes)
        self.search = Lookahead(
            candidates.tiles, candidates.rules.plays_on, effort
        )
        self.estimates = self._first_looks()
        with suppress(OutOfEffort):
            while (place := self._most_in_doubt()) is not None:
                self.estimates[place] = self._wider(self.estimates[place])
        self.estimates.sort(key=lambda estimate: -estimate.value)

    def ranking(self) -> Ranking:
        return [self._ranked(estimate) for estimate in self.estimates[:LISTED]]

    def best_line(self) -> list[Move]:
        """Both sides' moves in turn, as the search expects them."""
        best, self.search.effort_left = self.estimates[0], UNLIMITED
        return self.search.line(self.root, best.move, best.widths)

    def ranked(self, move: Move) -> Ranked[Command]:
        """Looked at as widely as the best move was, if effort allows."""
        self.search.effort_left = self.effort
        known = (e for e in self.estimates if e.move.command == move.command)
        estimate = next(known, None) or self._estimate(move, 0)
        with suppress(OutOfEffort):
            while estimate.look < self.estimates[0].look:
                estimate = self._wider(estimate)
        return self._ranked(estimate)

    @property
    def _is_early(self) -> bool:
        return self.effort - self.search.effort_left < self.effort * FIRST_LOOK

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
        widths = LOOKS[look].widths
        gain, is_exact = self.search.outcome(self.root, move, widths)
        return Estimate(move, gain, SOLVED if is_exact else look, widths)

    def _ranked(self, estimate: Estimate) -> Ranked[Command]:
        move, best = estimate.move, self.estimates[0]
        doubt = LOOKS[min(estimate.look, best.look)].doubt
        error = 0 if estimate is best else doubt
        why = label(
            "{does} against {rack}",
            does=move.why,
            rack=Letters(self.root.rival),
        )
        if not move.leave:
            why = label("scores {n} and goes out", n=move.score)
        return Ranked(move.command, estimate.value, float(error), why)
