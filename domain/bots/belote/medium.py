"""A seasoned player: bids by a point count, and plays by maxims."""

from domain.bots.belote import bidding, maxims
from domain.bots.belote.reading import Reading
from domain.bots.chance import best_first
from domain.engine.contracts import Ranked
from domain.engine.tricks import Play
from domain.games.belote.commands import Command
from domain.games.belote.view import View, legal


def rank(view: View) -> list[Ranked[Command]]:
    """Values only order the moves."""
    moves = legal(view)
    if view.stake is None:
        calls = (move for move in moves if not isinstance(move, Play))
        return best_first(bidding.judge(call, view) for call in calls)
    table = Reading(view, view.stake.contract)
    cards = (move.card for move in moves if isinstance(move, Play))
    return best_first(maxims.judge(card, table) for card in cards)
