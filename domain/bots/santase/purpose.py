"""What a move does, in a few words that are true whatever the hidden cards."""

from domain.cards.card import Card
from domain.cards.patterns import spouse
from domain.engine.tricks import Play, beats
from domain.games.santase.commands import Command, Extra
from domain.games.santase.values import (
    DECK,
    GOAL,
    POINTS,
    STRENGTH,
    marriage_worth,
)
from domain.games.santase.view import View
from domain.play.wording import counted, spoken

_DEAR = 10


def purpose(view: View, move: Command) -> str:
    if isinstance(move, Play):
        return (_of_reply if view.trick.cards else _of_lead)(view, move.card)
    if move is Extra.EXCHANGE:
        return "takes the face-up trump"
    short = GOAL - view.points[view.trick.leader]
    return f"closes with {counted(short, 'point')} still to make"


def _of_lead(view: View, card: Card) -> str:
    is_trump = card.suit is view.trump
    if spouse(card) in view.hand_to_move:
        if not view.tricks:
            return "breaks a marriage"
        worth = marriage_worth(card, view.trump)
        return f"declares {worth}{_to_the_goal(view, worth)}"
    if _is_top(view, card):
        return f"leads the top {'trump' if is_trump else 'card of its suit'}"
    if POINTS[card] >= _DEAR:
        return f"risks a {spoken(card.rank)}"
    return "leads a low trump" if is_trump else "leads a cheap card"


def _of_reply(view: View, card: Card) -> str:
    lead = view.trick.cards[0]
    points = POINTS[lead] + POINTS[card]
    worth = counted(points, "point")
    if not beats(card, lead, view.trump, STRENGTH):
        does = f"lets a trick of {worth} go"
    else:
        does = f"{'takes' if card.suit is lead.suit else 'trumps for'} {worth}"
        if winning := _to_the_goal(view, points):
            return does + winning
    is_married = spouse(card) in view.hand_to_move
    return f"{does}, but breaks a marriage" if is_married else does


def _to_the_goal(view: View, more: int) -> str:
    reaches = view.points[view.to_move or 0] + more >= GOAL
    return f" to reach {GOAL}" if reaches else ""


def _is_top(view: View, card: Card) -> bool:
    played = [each for trick in view.tricks for each in trick.cards]
    seen = (*played, *view.hand_to_move, view.trump_card)
    higher = (other for other in DECK if beats(other, card, None, STRENGTH))
    return all(other in seen for other in higher)
