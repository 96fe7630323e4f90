"""`medium` adds up the weights of each card's features, with no search."""

import json
from collections.abc import Sequence
from importlib.resources import files

import numpy as np

from domain.bots.santase import bits, counting
from domain.bots.santase.bits import Ints
from domain.bots.santase.features import (
    OUTRIGHT,
    features_of,
    signs_for_closing,
)
from domain.bots.santase.memory import Sight, moments
from domain.engine.tricks import Play
from domain.games.santase.notation import Command, Extra, is_claim
from domain.games.santase.view import View

WEIGHTS: dict[str, dict[str, int]] = json.loads(
    files(__package__).joinpath("weights.json").read_bytes()
)
"""By decision and feature, as scripts/learn_santase.py learnt them."""
ODDS_UNIT = 10
"""A card's weight of this much multiplies its odds by e."""
POINT_UNIT = 100
"""A game point, in the weights for closing."""
_NO_CARD, _OVERRIDING = -20_000, 5000


def in_order(view: View, moves: Sequence[Command]) -> list[Command]:
    """A true claim comes first, and a false one last."""
    true = [move for move in moves if counting.is_true(view, move)]
    false = [move for move in moves if is_claim(move) and move not in true]
    others = [move for move in moves if not is_claim(move)]
    return [*true, *_by_liking(view, others), *false]


def _by_liking(view: View, moves: Sequence[Command]) -> list[Command]:
    """It always exchanges, and before anything else."""
    hand = bits.bits_of(view.hand_to_move, view.trump)
    sight = moments(view)[-1].sight(np.array([hand], np.int32))
    plays = {
        bits.bits_of([move.card], view.trump): move
        for move in moves
        if isinstance(move, Play)
    }
    cards, liking = (rows[:, 0] for rows in appeal(sight))
    order: list[Command] = [
        plays[card] for card in cards[np.argsort(-liking, kind="stable")]
    ]
    if Extra.CLOSE in moves:
        closes = urge_to_close(sight)[0] > 0
        order.insert(0 if closes else len(order), Extra.CLOSE)
    return [Extra.EXCHANGE, *order] if Extra.EXCHANGE in moves else order


def appeal(sight: Sight) -> tuple[Ints, Ints]:
    """A row for each playable card, and how much `medium` likes it."""
    cards, (decision, features) = (
        bits.spread(sight.playable),
        features_of(sight),
    )
    weights = WEIGHTS[decision] | dict.fromkeys(OUTRIGHT, _OVERRIDING)
    liking: Ints = (cards == 0) * np.int16(_NO_CARD)
    for name, these in features.items():
        liking += (cards & these != 0) * np.int16(weights[name])
    return cards, liking


def choose(sight: Sight) -> Ints:
    """Of cards that it likes equally, the first."""
    cards, liking = appeal(sight)
    best = np.bitwise_or.reduce(cards * (liking == liking.max(axis=0)))
    first: Ints = best & -best
    return first


def urge_to_close(sight: Sight) -> Ints:
    """It closes when this is above 0, unless a marriage wins at once."""
    urge = np.zeros_like(sight.hand)
    for name, amount in signs_for_closing(sight).items():
        urge += amount * np.int32(WEIGHTS["close"][name])
    return np.where(sight.marriage < sight.needed, urge, -POINT_UNIT)
