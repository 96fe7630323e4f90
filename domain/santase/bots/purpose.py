"""What a move does, in a few words that are true whatever the hidden cards."""

from domain.cards.card import Card
from domain.cards.patterns import spouse
from domain.play.tricks import Play, beats
from domain.play.wording import counted
from domain.santase.commands import Command, Extra
from domain.santase.values import DECK, GOAL, POINTS, STRENGTH, marriage_worth
from domain.santase.view import View


def purpose(view: View, move: Command) -> str:
    if isinstance(move, Play):
        return (_of_reply if view.trick.cards else _of_lead)(view, move.card)
    if move is Extra.EXCHANGE:
        return "takes the face-up trump"
    short = GOAL - view.points[view.trick.leader]
    return f"closes with {counted(short, 'point')} still to make"


def _of_lead(view: View, card: Card) -> str:
    kind = "trump" if card.suit is view.trump else "card"
    if spouse(card) in view.hand_to_move:
        worth = marriage_worth(card, view.trump)
        return f"declares {worth}" if view.tricks else "breaks a marriage"
    if _is_top(view, card):
        return "leads the top trump" if kind == "trump" else "tops its suit"
    if not POINTS[card]:
        return f"leads a {kind} worth nothing"
    return f"risks a {kind} worth {POINTS[card]}"


def _of_reply(view: View, card: Card) -> str:
    lead = view.trick.cards[0]
    worth = counted(POINTS[lead] + POINTS[card], "point")
    if not beats(card, lead, view.trump, STRENGTH):
        does = f"gives up {worth}"
    elif card.suit is lead.suit:
        does = f"takes {worth}"
    else:
        does = f"trumps for {worth}"
    return does + ", breaks a marriage" * (spouse(card) in view.hand_to_move)


def _is_top(view: View, card: Card) -> bool:
    played = [each for trick in view.tricks for each in trick.cards]
    seen = (*played, *view.hand_to_move, view.trump_card)
    higher = (other for other in DECK if beats(other, card, None, STRENGTH))
    return all(other in seen for other in higher)
