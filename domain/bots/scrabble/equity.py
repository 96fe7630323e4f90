"""A move's worth without a search: its score, and the tiles that it keeps."""

from collections import Counter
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
from domain.bots.scrabble.leaves import TENTHS, kept_places, leaves_for
from domain.engine.contracts import Ranked
from domain.games.scrabble.finder import Plays
from domain.games.scrabble.layout import CROSSING, SQUARES, Numbers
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
        best, *rest = self.best_moves()
        return [best.ranked(self.value(best)), *map(self.ranked, rest)]

    def best_moves(self, count: int = LISTED) -> list[Move]:
        candidates, plays = self.candidates, self.candidates.plays
        rows = best_rows(plays.scores * TENTHS + self._leaves[plays.kept])
        moves = first_few(candidates.decent(rows), count)
        moves += candidates.exchanges()
        moves = moves or [candidates.passing]
        return sorted(moves, key=self.value, reverse=True)[:count]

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


RIVAL_TURN = 12
"""What a rival makes of a late turn that going out would have denied them."""
THREATS = 60
"""How many of the rival's plays are watched: a bit each, in one number."""


def closing_leaves(plays: Plays, stake: int) -> Numbers:
    """Each leave's worth, where going out wins the `stake`.

    A leave that could all be played on this board may well go out next turn,
    and any other may never be played.
    """
    kinds = kept_places(len(plays.rack)) @ _kind_steps(plays.rack)
    finishes = np.full(len(kinds), -1)
    np.maximum.at(finishes, kinds[-1] - kinds[plays.kept], plays.scores)
    finish, stuck = finishes[kinds], _face_values(plays)
    worths = np.where(finish < 0, -stuck, (3 * finish + stake) // 4)
    worths[0] = stake + RIVAL_TURN
    return worths


def guesses(plays: Plays, rival: str) -> Numbers:
    stake = 2 * worth(rival, plays.layout.tiles)
    leaves: Numbers = closing_leaves(plays, stake)[plays.kept]
    return plays.scores + leaves


def wary_guesses(plays: Plays, replies: Plays) -> Numbers:
    """Less the best of the rival's present plays that each leaves standing."""
    own = guesses(plays, replies.rack)
    if not len(replies):
        return own
    theirs = guesses(replies, "")
    threats = np.lexsort((-theirs, replies.kept > 0))[:THREATS]
    reply = threats[_first_unblocked(plays, replies, threats)]
    caught = plays.scores - 2 * _face_values(plays)[plays.kept]
    answered = np.where(
        replies.kept[reply] > 0,
        own - theirs[reply],
        caught - replies.scores[reply],
    )
    return np.where(plays.kept > 0, answered, own - RIVAL_TURN)


def _first_unblocked(plays: Plays, replies: Plays, threats: Numbers) -> Numbers:
    """A tile blocks a play if it lies on it, beside it or at either end."""
    bits = 1 << np.arange(len(threats))
    laid = replies.squares(threats)
    near = np.concatenate(
        (laid, replies.ends(threats), CROSSING[laid] - 1, CROSSING[laid] + 1)
    )
    blocks = np.zeros_like(SQUARES)
    np.bitwise_or.at(blocks, near, np.broadcast_to(bits, near.shape))
    blocks |= blocks[CROSSING]
    blocked = np.bitwise_or.reduce(blocks[plays.squares(slice(None))])
    first = np.bitwise_count(blocked & ~(blocked + 1)).astype(np.int64)
    watched: Numbers = first.clip(max=len(threats) - 1)
    return watched


def _face_values(plays: Plays) -> Numbers:
    values = np.array([*map(plays.layout.tiles.value, plays.rack)], np.int64)
    return kept_places(len(plays.rack)) @ values


def _kind_steps(rack: str) -> list[int]:
    """Numbers whose sum is the same only for leaves with the same tiles."""
    steps, step = {}, 1
    for tile, count in Counter(rack).items():
        steps[tile], step = step, step * (count + 1)
    return [steps[tile] for tile in rack]
