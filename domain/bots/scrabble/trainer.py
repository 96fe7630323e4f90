"""Scrabble's puzzles: find the bingo, and win the endgame."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import ClassVar

import numpy as np

from domain.bots.scrabble.candidates import (
    Candidates,
    Move,
    best_rows,
    moves_in,
)
from domain.bots.scrabble.endgame import (
    DECISIVE_PASSES,
    LOOKS,
    SOLVED,
    Ending,
    Lookahead,
    OutOfEffort,
)
from domain.bots.scrabble.players import vocabulary
from domain.engine.trainer import Solution, Trainer
from domain.games.scrabble.grid import Placement, new_tiles
from domain.games.scrabble.notation import Command
from domain.games.scrabble.rules import ScrabbleRules
from domain.games.scrabble.tiles import BLANK, RACK_SIZE
from domain.games.scrabble.view import View
from domain.message import Letters, Message, Names, label

OPENING_TURNS = 4
MOST_WINNERS = 3
LIKELY_WINNERS = 6
"""If none of so many likeliest moves wins, the rest are not searched."""
MOST_TILES = 6
"""On both racks together, for an endgame that a person can work out."""
WIDEST_MARGIN = 40
EFFORT = 120_000
_LINE_WIDTHS = 3, *LOOKS[SOLVED].widths
"""The best of the three likeliest replies, and then best play."""


class ScrabbleTrainer(Trainer[ScrabbleRules]):
    themes: ClassVar = {
        "bingo": label("Find a bingo: a play of all seven tiles."),
        "endgame": label("Find a move that wins, whatever the reply."),
    }
    phases: ClassVar = {
        "opening": label("the opening"),
        "middle": label("the middle game"),
        "endgame": label("the endgame"),
    }
    moves_searched = 60

    def solve(self, view: View, theme: str) -> Solution | None:
        candidates = Candidates(self.rules, view)
        return (_bingos if theme == "bingo" else _endgame)(candidates)

    def clues(self, view: View, names: Names) -> Sequence[Message]:
        candidates = Candidates(self.rules, view)
        if not candidates.is_open:
            return ()
        who, tiles = names[1 - view.own_seat], Letters(candidates.unseen)
        return [label("{who} must hold {tiles}.", who=who, tiles=tiles)]

    def check_answer(self, view: View, command: Command) -> None:
        """A false word is legal where there are challenges."""
        if isinstance(command, Placement):
            play = self.rules.judged(command, view.grid, view.rack)
            self.rules.check_words(play)

    def essence(self, command: Command, view: View) -> Hashable:
        """One tile may be spelt across or down."""
        if isinstance(command, Placement):
            return frozenset(new_tiles(command, view.grid).items())
        return command

    def phase_of(self, view: View) -> str:
        if view.bag_count < RACK_SIZE:
            return "endgame"
        return "opening" if len(view.sheet) < OPENING_TURNS else "middle"


def _bingos(candidates: Candidates) -> Solution | None:
    """With a blank there are too many to be a puzzle."""
    if BLANK in candidates.rack or len(candidates.view.sheet) < OPENING_TURNS:
        return None
    plays = candidates.plays
    rows = best_rows(plays.scores)
    rows = rows[np.flatnonzero(plays.counts[rows] == RACK_SIZE)]
    moves = _everyday_first(candidates, list(moves_in(plays, rows)))
    reasons = {move.command: move.why for move in moves}
    return Solution(list(reasons), reasons) if moves else None


def _endgame(candidates: Candidates) -> Solution | None:
    view = candidates.view
    lead = view.scores[view.own_seat] - view.scores[1 - view.own_seat]
    is_small = len(candidates.rack) > 1 and sum(view.rack_sizes) <= MOST_TILES
    if not (candidates.is_open and is_small and abs(lead) <= WIDEST_MARGIN):
        return None
    passes = min(1 + DECISIVE_PASSES, candidates.turns_to_stall)
    ending = Ending(view.grid, candidates.rack, candidates.unseen, passes)
    search = Lookahead(candidates.tiles, candidates.rules.plays_on, EFFORT)
    with suppress(OutOfEffort):
        winners = _winners(candidates, search, ending, lead)
        if moves := _everyday_first(candidates, winners):
            reasons = {
                m.command: _why_it_wins(search, ending, m) for m in moves
            }
            return Solution(list(reasons), reasons)
    return None


def _winners(
    candidates: Candidates, search: Lookahead, ending: Ending, lead: int
) -> list[Move]:
    """Every move that wins, or none if they are too many to be a puzzle.

    Two tiles that can go out in several places are no puzzle at all.
    """
    most = MOST_WINNERS if len(candidates.rack) > 2 else 1
    plays, found = candidates.plays, []
    rows = search.likeliest(ending, is_wary=False)[:LIKELY_WINNERS]
    if not any(
        search.gains_more(ending, m, -lead) for m in moves_in(plays, rows)
    ):
        return []
    for move in [*moves_in(plays, best_rows(plays.scores)), candidates.passing]:
        if search.gains_more(ending, move, than=-lead):
            found.append(move)
        if len(found) > most:
            return []
    return found


def _why_it_wins(search: Lookahead, ending: Ending, move: Move) -> Message:
    """A move that keeps tiles is explained by what comes after it."""
    search.effort_left = EFFORT
    with suppress(OutOfEffort):
        _, *rest = search.line(ending, move, _LINE_WIDTHS)
        if rest:
            return label(
                "{does}; wins with best play, such as {moves:, }",
                does=move.why,
                moves=tuple(it.with_score for it in rest),
            )
    return label("{does}; wins with best play", does=move.why)


def _everyday_first(candidates: Candidates, moves: list[Move]) -> list[Move]:
    """No moves, unless one is made of words that anybody may know."""
    is_known = vocabulary(candidates.rules.words)
    if not all(map(candidates.is_decent, moves)):
        return []
    plain = [m for m in moves if all(map(is_known, candidates.words(m)))]
    return plain and [*plain, *(move for move in moves if move not in plain)]
