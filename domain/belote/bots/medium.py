"""A seasoned player: bids by a point count, and plays by maxims."""

from domain.belote.bots import bidding, maxims
from domain.belote.bots.reading import Reading
from domain.belote.commands import Command
from domain.belote.view import View, legal
from domain.play.ranking import Ranked, best_first
from domain.play.tricks import Play


def rank(view: View) -> list[Ranked[Command]]:
    """Values only order the moves."""
    moves = legal(view)
    if view.stake is None:
        calls = (move for move in moves if not isinstance(move, Play))
        return best_first(bidding.judge(call, view) for call in calls)
    table = Reading(view, view.stake.contract)
    cards = (move.card for move in moves if isinstance(move, Play))
    return best_first(maxims.judge(card, table) for card in cards)
