"""A beginner: bids on high cards, grabs tricks, and remembers nothing."""

from domain.bots.chance import best_first
from domain.cards.card import Card, Cards
from domain.engine.contracts import Ranked
from domain.engine.tricks import Play
from domain.games.belote.commands import Bid, Command, Pass
from domain.games.belote.contracts import Contract
from domain.games.belote.duties import top_place
from domain.games.belote.view import View, legal

_POINTS_TO_BID = {Contract.NO_TRUMPS: 36, Contract.ALL_TRUMPS: 58}
_TRUMP_POINTS_TO_BID = 31


def rank(view: View) -> list[Ranked[Command]]:
    """Values only order the moves."""
    return best_first(_judged(move, view) for move in legal(view))


def _judged(move: Command, view: View) -> Ranked[Command]:
    match move:
        case Play(card) if view.contract:
            return _play(card, view.trick.cards, view.contract)
        case Bid(contract):
            spare = _points_to_spare(view.hand, contract)
            return Ranked(move, spare / 10, why="counts on its high cards")
        case Pass():
            return Ranked(move, 0.0, why="has too few high cards to bid")
    return Ranked(move, -10.0, why="raises the stake")


def _points_to_spare(hand: Cards, contract: Contract) -> int:
    if contract.trump is None:
        return contract.points_in(hand) - _POINTS_TO_BID[contract]
    trumps = tuple(card for card in hand if card.suit is contract.trump)
    return contract.points_in(trumps) + 2 * len(trumps) - _TRUMP_POINTS_TO_BID


def _play(card: Card, played: Cards, contract: Contract) -> Ranked[Command]:
    height = (contract.strength[card] + 1) / 10
    if top_place((*played, card), contract) == len(played):
        return Ranked(Play(card), height, why="goes for the trick")
    return Ranked(Play(card), -height, why="cannot take the trick")
