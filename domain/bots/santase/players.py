"""Santase's bots and coach. NumPy waits until a level needs it."""

from collections.abc import Sequence

from domain.bots.chance import at_random, no_oversight_first
from domain.bots.santase import counting
from domain.cards.card import Card
from domain.cards.orders import spouse
from domain.engine.contracts import Bot, Evaluator, Ranked
from domain.engine.tricks import Play, beats, cards_played
from domain.games.santase.notation import Command, Extra
from domain.games.santase.rules import SantaseRules
from domain.games.santase.values import POINTS, STRENGTH, TWENTY
from domain.games.santase.view import View

TRUMP_COST = 12
"""A trump is spent as unwillingly as a card with this many more points."""


class SantaseBot(Bot[SantaseRules]):
    def choose(self, view: View) -> Command:
        moves = counting.sound(view, self.rules.legal(view))
        if self.level == "random" or len(moves) == 1:
            played = cards_played(view.tricks, view.trick)
            return at_random(moves, view.hand_to_move, played)
        if self.level == "easy":
            return _as_a_beginner(view, moves)
        if self.level in ("hard", "expert"):
            return (
                SantaseEvaluator(self.rules, self.level).rank(view)[0].command
            )
        from domain.bots.santase import medium

        return medium.in_order(view, moves)[0]


class SantaseEvaluator(Evaluator[SantaseRules]):
    grades = (0.15, 0.5, 1)

    def rank(self, view: View) -> Sequence[Ranked[Command]]:
        from domain.bots.santase import hard, medium

        if not (moves := self.rules.legal(view)):
            return []
        method = hard.HARD
        if self.level == "expert":
            from domain.bots.santase import expert

            method = expert.method_for(view)
        ranked = hard.search(view, medium.in_order(view, moves), method)
        return no_oversight_first(ranked)


def _as_a_beginner(view: View, moves: Sequence[Command]) -> Command:
    """`easy` remembers nothing, always exchanges, and never closes."""
    if Extra.EXCHANGE in moves:
        return Extra.EXCHANGE
    plays = (move for move in moves if isinstance(move, Play))
    return max(plays, key=lambda play: _liking(view, play.card))


def _liking(view: View, card: Card) -> int:
    """It leads a marriage or a cheap card, and takes what is worth taking."""
    cost = POINTS[card] + TRUMP_COST * (card.suit is view.trump)
    if not view.trick.cards:
        declares = bool(view.tricks) and spouse(card) in view.hand_to_move
        return TWENTY * declares - cost
    lead = view.trick.cards[0]
    takes = beats(card, lead, view.trump, STRENGTH)
    return takes * (2 * POINTS[lead] + POINTS[card]) - cost
