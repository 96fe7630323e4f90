"""First guesses at a play's worth once the bag is empty, in points."""

from collections import Counter

import numpy as np

from domain.bots.scrabble.leaves import kept_places
from domain.games.scrabble.finder import Plays
from domain.games.scrabble.layout import CROSSING, SQUARES, Numbers
from domain.games.scrabble.tiles import worth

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
