"""A move's worth without a search: its score, and the tiles that it keeps."""

from functools import cached_property

import numpy as np

from domain.bots.scrabble.closing import closing_leaves
from domain.bots.scrabble.leaves import TENTHS, kept_places, leaves_for
from domain.bots.scrabble.prospects import (
    LISTED,
    Move,
    Prospects,
    Ranking,
    best_rows,
    first_few,
)
from domain.engine.contracts import Ranked
from domain.games.scrabble.commands import Command, Pass
from domain.games.scrabble.layout import Numbers
from domain.games.scrabble.racks import worth

DOUBT = 1.5
"""In points: leaves are estimates, and what a play opens is not counted."""
CLOSING_DOUBT = 3.0
"""The same, once the bag is too low for an exchange."""
CROSSWORD_SHARE = 8
"""Without bingos or premiums, a leave counts for one part in this many."""
THROWN_GAME = 100
"""The cost of the last scoreless turn, to a player who is not ahead."""


class Equity:
    def __init__(self, prospects: Prospects) -> None:
        self.prospects, self.view = prospects, prospects.view

    def ranking(self) -> Ranking:
        prospects, plays = self.prospects, self.prospects.plays
        rows = best_rows(plays.scores * TENTHS + self._leaves[plays.kept])
        moves = first_few(prospects.decent(rows)) + prospects.exchanges()
        best, *rest = sorted(
            moves or [prospects.passing], key=self.value, reverse=True
        )[:LISTED]
        return [best.ranked(self.value(best)), *map(self.ranked, rest)]

    def ranked(self, move: Move) -> Ranked[Command]:
        is_late = self.view.bag_count < len(self.prospects.rack)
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
        prospects, rack = self.prospects, self.prospects.rack
        if not self.view.bag_count:
            stake = worth(prospects.unseen, prospects.tiles)
            stake += stake // (prospects.rules.seats - 1)
            return closing_leaves(prospects.plays, stake) * TENTHS
        leaves = leaves_for(prospects.tiles)
        used = len(rack) - kept_places(len(rack)).sum(axis=1)
        drawn = np.minimum(used, self.view.bag_count)
        worths: Numbers = drawn * leaves.next_tile(rack, prospects.unseen)
        worths += leaves.of(rack)
        return worths // (
            1 if prospects.rules.has_premiums else CROSSWORD_SHARE
        )

    @cached_property
    def _stalling_loses(self) -> bool:
        others = list(self.view.scores)
        own = others.pop(self.view.to_move or 0)
        return self.prospects.turns_to_stall == 1 and own <= max(others)

    def _kept(self, leave: str) -> int:
        kept, place = 0, -1
        for tile in leave:
            place = self.prospects.rack.index(tile, place + 1)
            kept |= 1 << place
        return kept
