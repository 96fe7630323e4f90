"""Santase's puzzles: endings in which one card alone wins."""

from collections.abc import Sequence
from typing import ClassVar

from domain.bots.santase.players import SantaseEvaluator
from domain.cards.card import Cards
from domain.engine import units
from domain.engine.trainer import Solution, Trainer
from domain.engine.tricks import Play, cards_played
from domain.games.santase.notation import Command
from domain.games.santase.rules import SantaseRules
from domain.games.santase.values import DECK, GOAL, POINTS, in_hand_order
from domain.games.santase.view import View
from domain.message import Message, Names, label

LEAST_CHOICES = 3
"""With fewer, a guess does too well."""
_NEAR = 4


class SantaseTrainer(Trainer[SantaseRules]):
    themes: ClassVar = {
        "ending": label("One card alone wins this deal. Which?")
    }
    phases: ClassVar = {
        "leads": label("leads"),
        "replies": label("replies"),
        "endgame": label("the endgame"),
    }
    dealt_to = "easy"  # It never closes, so its deals often use up the stock.
    moves_searched = 22

    def solve(self, view: View, theme: str) -> Solution | None:
        """With the stock gone, the coach knows both hands and is exact."""
        if view.stock_size or len(self.rules.legal(view)) < LEAST_CHOICES:
            return None
        ranked = SantaseEvaluator(self.rules).rank(view)
        if not ranked[0].value > 0 > ranked[1].value:
            return None
        if _is_cashing_in(view, ranked[0].command):
            return None
        reasons = {move.command: move.why for move in ranked}
        return Solution([ranked[0].command], reasons)

    def clues(self, view: View, names: Names) -> Sequence[Message]:
        cards, seat = _unseen(view), 1 - (view.to_move or 0)
        rival, taken = names[seat], units.points(view.points[seat])
        has = label("{who}: {points}.", who=rival, points=taken)
        if view.stock_size:
            cards = tuple(c for c in cards if c not in sum(view.shown, ()))
            return [label("Not yet seen: {cards}.", cards=cards), has]
        return [label("{who} must hold {cards}.", who=rival, cards=cards), has]

    def phase_of(self, view: View) -> str:
        if view.strict:
            return "endgame"
        return "replies" if view.trick.cards else "leads"


def _is_cashing_in(view: View, move: Command) -> bool:
    """A card that all but reaches 66 by itself leaves nothing to work out."""
    if not isinstance(move, Play):
        return False
    reply = sum(POINTS[card] for card in view.trick.cards) or _NEAR
    return view.points[view.to_move or 0] + POINTS[move.card] + reply >= GOAL


def _unseen(view: View) -> Cards:
    played = cards_played(view.tricks, view.trick)
    seen = {*played, *view.hand_to_move, view.trump_card}
    return in_hand_order(tuple(c for c in DECK if c not in seen), view.trump)
