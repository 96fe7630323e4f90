"""Where players claim for themselves, every bot counts to 66 without fail."""

from collections.abc import Sequence

from domain.engine.tricks import Play
from domain.games.santase.claims import is_manual
from domain.games.santase.notation import Command, Extra, is_claim
from domain.games.santase.rules import verdict
from domain.games.santase.state import plus
from domain.games.santase.values import GOAL, marriage_worth
from domain.games.santase.view import View
from domain.message import NOTHING, Message


def points_with(view: View, claim: Command) -> int:
    """The claimer's, with the marriage that is led, if one is."""
    own = view.points[view.trick.leader]
    if isinstance(claim, Play):
        return own + marriage_worth(claim.card, view.trump)
    return own


def is_true(view: View, move: Command) -> bool:
    return is_claim(move) and points_with(view, move) >= GOAL


def sound(view: View, moves: Sequence[Command]) -> Sequence[Command]:
    """The first true claim, or else every move that claims nothing."""
    if not is_manual(view):
        return moves
    true = [move for move in moves if is_true(view, move)]
    return true[:1] or [move for move in moves if not is_claim(move)]


def gain(view: View, claim: Command) -> int:
    """The claimer's game points less the opponent's."""
    seat = view.trick.leader
    married = points_with(view, claim) - view.points[seat]
    winner, points, _ = verdict(view, plus(view.points, seat, married), seat)
    return points if winner == seat else -points


def oversight(view: View, move: Command, moves: Sequence[Command]) -> Message:
    if is_true(view, move):
        return NOTHING
    if is_claim(move):
        return Message("false-claim", "The claim was short of 66.")
    if move is not Extra.EXCHANGE and any(
        is_true(view, other) for other in moves
    ):
        return Message("forgot-claim", "There were 66 points to claim.")
    return NOTHING
