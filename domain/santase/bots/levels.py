"""Each level's ranking of the moves."""

from domain.cards.patterns import spouse
from domain.play.players import Level
from domain.play.ranking import Ranked, best_first
from domain.play.tricks import Play, beats
from domain.santase.commands import Command, Extra
from domain.santase.legality import legal
from domain.santase.values import POINTS, STRENGTH
from domain.santase.view import View


def rank(view: View, level: Level) -> list[Ranked[Command]]:
    moves = legal(view, view.hand_to_move)
    return best_first(Ranked(move, _worth(view, move)) for move in moves)


def _worth(view: View, move: Command) -> float:
    if not isinstance(move, Play):
        return 99 if move is Extra.EXCHANGE else -99
    card = move.card
    cost = POINTS[card] + 12 * (card.suit is view.trump)
    if not view.trick.cards:
        return 40 * (spouse(card) in view.hand_to_move) - cost
    lead = view.trick.cards[0]
    takes = beats(card, lead, view.trump, STRENGTH)
    return takes * (2 * POINTS[lead] + POINTS[card] + 2) - cost
