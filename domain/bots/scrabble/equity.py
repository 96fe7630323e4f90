"""A move's worth without a search: its score, and the tiles that it keeps."""

from functools import cached_property

import numpy as np

from domain.bots.scrabble.candidates import (
    LISTED,
    Candidates,
    Move,
    Ranking,
    best_rows,
    first_few,
)
from domain.bots.scrabble.closing import closing_leaves
from domain.bots.scrabble.leaves import TENTHS, kept_places, leaves_for
from domain.engine.contracts import Ranked
from domain.games.scrabble.layout import Numbers
from domain.games.scrabble.notation import Command, Pass
from domain.games.scrabble.tiles import worth

DOUBT = 1.5
"""In points: leaves are estimates, and what a play opens is not counted."""
CLOSING_DOUBT = 3.0
"""The same, once the bag is too low for an exchange."""
CROSSWORD_SHARE = 8
"""Without bingos or premiums, a leave counts for one part in this many."""
THROWN_GAME = 100
"""The cost of the last scoreless turn, to a player who is not ahead."""


class Equity:
    def __init__(self, candidates: Candidates) -> None:
        self.candidates, self.view = candidates, candidates.view

    def ranking(self) -> Ranking:
        candidates, plays = self.candidates, self.candidates.plays
        rows = best_rows(plays.scores * TENTHS + self._leaves[plays.kept])
        moves = first_few(candidates.decent(rows)) + candidates.exchanges()
        best, *rest = sorted(
            moves or [candidates.passing], key=self.value, reverse=True
        )[:LISTED]
        return [best.ranked(self.value(best)), *map(self.ranked, rest)]

    def ranked(self, move: Move) -> Ranked[Command]:
        is_late = self.view.bag_count < len(self.candidates.rack)
        doubt = CLOSING_DOUBT if is_late else DOUBT
        return move.ranked(self.value(move), doubt)

    def value(self, move: Move) -> float:
        """In points, where a fresh rack is worth nothing."""
        tenths = move.score * TENTHS + int(self._leaves[self._kept(move.leave)])
        if isinstance(move.command, Pass):
            tenths = min(tenths, int(self._leaves[:-1].max()))
        if not move.score and self._stalling_loses:
            tenths -= THROWN_GAME * TENTHS
        return tenths / TENTHS

    @cached_property
    def _leaves(self) -> Numbers:
        """In tenths. Tiles drawn count for what the unseen ones promise."""
        candidates, rack = self.candidates, self.candidates.rack
        if not self.view.bag_count:
            stake = worth(candidates.unseen, candidates.tiles)
            stake += stake // (candidates.rules.seats - 1)
            return closing_leaves(candidates.plays, stake) * TENTHS
        leaves = leaves_for(candidates.tiles)
        used = len(rack) - kept_places(len(rack)).sum(axis=1)
        drawn = np.minimum(used, self.view.bag_count)
        worths: Numbers = drawn * leaves.next_tile(rack, candidates.unseen)
        worths += leaves.of(rack)
        return worths // (
            1 if candidates.rules.has_premiums else CROSSWORD_SHARE
        )

    @cached_property
    def _stalling_loses(self) -> bool:
        others = list(self.view.scores)
        own = others.pop(self.view.to_move or 0)
        return self.candidates.turns_to_stall == 1 and own <= max(others)

    def _kept(self, leave: str) -> int:
        kept, place = 0, -1
        for tile in leave:
            place = self.candidates.rack.index(tile, place + 1)
            kept |= 1 << place
        return kept
