"""What a move does, in a few words that are true whatever the hidden cards."""

from domain.bots.santase import counting
from domain.cards.card import Card
from domain.cards.orders import spouse
from domain.engine.tricks import Play, beats
from domain.engine.units import points
from domain.games.santase.claims import shows_count
from domain.games.santase.notation import Command, Extra, is_claim
from domain.games.santase.values import (
    DECK,
    GOAL,
    POINTS,
    STRENGTH,
    marriage_worth,
)
from domain.games.santase.view import View
from domain.message import Message, label

_DEAR = 10


def purpose(view: View, move: Command) -> Message:
    """What a move does, in words that are true whatever the hidden cards."""
    if is_claim(move):
        is_true = counting.is_true(view, move)
        return label("claims with 66") if is_true else label("is a false claim")
    if isinstance(move, Play):
        return (_of_reply if view.trick.cards else _of_lead)(view, move.card)
    if move is Extra.EXCHANGE:
        return label("takes the face-up trump")
    if not shows_count(view):
        return label("stops the drawing")
    short = points(GOAL - view.points[view.trick.leader])
    return label("closes with {points} still to make", points=short)


def _of_lead(view: View, card: Card) -> Message:
    is_trump = card.suit is view.trump
    if spouse(card) in view.hand_to_move:
        if not view.tricks:
            return label("breaks a marriage")
        worth = marriage_worth(card, view.trump)
        if _reaches_goal(view, worth):
            return label("declares {n} to reach 66", n=worth)
        return label("declares {n}", n=worth)
    if _is_top(view, card):
        if is_trump:
            return label("leads the top trump")
        return label("leads the top card of its suit")
    if POINTS[card] >= _DEAR:
        return label("risks a {rank}", rank=card.rank)
    return (
        label("leads a low trump") if is_trump else label("leads a cheap card")
    )


def _of_reply(view: View, card: Card) -> Message:
    lead = view.trick.cards[0]
    worth = POINTS[lead] + POINTS[card]
    takes = beats(card, lead, view.trump, STRENGTH)
    if not takes:
        does = label("lets a trick of {points} go", points=points(worth))
    elif card.suit is lead.suit:
        does = label("takes {points}", points=points(worth))
    else:
        does = label("trumps for {points}", points=points(worth))
    if takes and _reaches_goal(view, worth):
        return label("{does} to reach 66", does=does)
    if spouse(card) in view.hand_to_move:
        return label("{does}, but breaks a marriage", does=does)
    return does


def _reaches_goal(view: View, more: int) -> bool:
    return view.points[view.to_move or 0] + more >= GOAL


def _is_top(view: View, card: Card) -> bool:
    played = [each for trick in view.tricks for each in trick.cards]
    seen = (*played, *view.hand_to_move, view.trump_card)
    higher = (other for other in DECK if beats(other, card, None, STRENGTH))
    return all(other in seen for other in higher)
