"""Plays an endgame out, for two players who know each other's racks."""

import itertools
import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

from domain.bots.scrabble.candidates import Move, best_rows, moves_in
from domain.bots.scrabble.closing import guesses, wary_guesses
from domain.games.scrabble.finder import Plays
from domain.games.scrabble.grid import Grid, Placement, with_placement
from domain.games.scrabble.layout import Numbers
from domain.games.scrabble.notation import Pass
from domain.games.scrabble.tiles import TileSet, worth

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
