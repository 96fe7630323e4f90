"""`easy` plays like a beginner: it remembers nothing, and never closes."""

from collections.abc import Sequence

from domain.cards.card import Card
from domain.cards.patterns import spouse
from domain.engine.tricks import Play, beats
from domain.games.santase.commands import Command, Extra
from domain.games.santase.values import POINTS, STRENGTH, TWENTY
from domain.games.santase.view import View

TRUMP_COST = 12
"""A trump is spent as unwillingly as a card with this many more points."""


def in_order(view: View, moves: Sequence[Command]) -> list[Command]:
    plays = [move for move in moves if isinstance(move, Play)]
    plays.sort(key=lambda play: -_liking(view, play.card))
    order: list[Command] = [Extra.EXCHANGE, *plays, Extra.CLOSE]
    return [move for move in order if move in moves]


def _liking(view: View, card: Card) -> int:
    """It leads a marriage or a cheap card, and takes what is worth taking."""
    cost = POINTS[card] + TRUMP_COST * (card.suit is view.trump)
    if not view.trick.cards:
        declares = bool(view.tricks) and spouse(card) in view.hand_to_move
        return TWENTY * declares - cost
    lead = view.trick.cards[0]
    takes = beats(card, lead, view.trump, STRENGTH)
    return takes * (2 * POINTS[lead] + POINTS[card]) - cost
