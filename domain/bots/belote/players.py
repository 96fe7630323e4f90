"""Belote's bots and coach. NumPy waits until a level needs it."""

from collections.abc import Sequence

from domain.bots.belote.announcements import outspoken
from domain.bots.belote.heuristics import rank_by_heuristics
from domain.bots.belote.knowledge import seen_by
from domain.bots.chance import at_random
from domain.cards.card import Cards
from domain.engine.contracts import Bot, Evaluator, Ranked
from domain.engine.tricks import Play
from domain.games.belote.contracts import Contract
from domain.games.belote.duties import top_place
from domain.games.belote.notation import Bid, Command, Pass
from domain.games.belote.rules import BeloteRules
from domain.games.belote.view import View

_POINTS_TO_BID = {Contract.NO_TRUMPS: 36, Contract.ALL_TRUMPS: 58}
_TRUMP_POINTS_TO_BID = 31


class BeloteBot(Bot[BeloteRules]):
    def choose(self, view: View) -> Command:
        moves = outspoken(self.rules.legal(view))
        if self.level == "random" or len(moves) == 1:
            return at_random(moves, *seen_by(view))
        if self.level == "easy":
            return max(moves, key=lambda move: _beginners_liking(move, view))
        if self.level == "medium":
            return rank_by_heuristics(view)[0].command
        return BeloteEvaluator(self.rules, self.level).rank(view)[0].command


class BeloteEvaluator(Evaluator[BeloteRules]):
    grades = (2, 5, 10)

    def rank(self, view: View) -> Sequence[Ranked[Command]]:
        from domain.bots.belote import hard

        if self.level == "expert":
            from domain.bots.belote import expert

            return hard.rank(view, expert.method_for(view))
        return hard.rank(view)


def _beginners_liking(move: Command, view: View) -> int:
    """`easy` bids on high cards, grabs tricks, and remembers nothing."""
    match move:
        case Play(card) if contract := view.contract:
            played, height = view.trick.cards, contract.strength[card] + 1
            takes = top_place((*played, card), contract) == len(played)
            return height if takes else -height
        case Bid(contract):
            return _points_to_spare(view.hand, contract)
    return 0 if isinstance(move, Pass) else -100


def _points_to_spare(hand: Cards, contract: Contract) -> int:
    if contract.trump is None:
        return contract.points_in(hand) - _POINTS_TO_BID[contract]
    trumps = tuple(card for card in hand if card.suit is contract.trump)
    return contract.points_in(trumps) + 2 * len(trumps) - _TRUMP_POINTS_TO_BID
