"""Poker's puzzles: hands in which the tempting hold is wrong."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from domain.analysis.estimates import amount
from domain.analysis.poker.odds import holds_at, return_at
from domain.bots.poker.players import HIGH_CARDS, name_of_hold, reason_for
from domain.cards.card import Card, Cards
from domain.engine import units
from domain.engine.trainer import Solution, Trainer
from domain.games.poker.notation import Swap
from domain.games.poker.paytables import paytable_named
from domain.games.poker.rules import PokerRules, View
from domain.message import Message, label

LEAST_GAP = 0.03
"""Of the bet. Nobody can be asked to tell closer holds apart."""
_LONG_SUIT = 4


class PokerTrainer(Trainer[PokerRules]):
    themes: ClassVar = {
        "hold": label("The tempting hold is wrong. Which is best?")
    }
    moves_searched = 1
    has_exact_coach = True

    @property
    def _paytable(self) -> str:
        return str(self.rules.options["paytable"])

    def solve(self, view: View, theme: str) -> Solution | None:
        if not view.drawing:
            return None
        holds = holds_at(view.hand, self._paytable, view.bet)
        best = [hold for hold in holds if hold.value == holds[0].value]
        is_clear = holds[0].value - holds[len(best)].value >= LEAST_GAP
        tempting = next(filter(None, _temptations(view.hand)), ())
        is_trap = tempting and all(h.cards != tempting for h in best)
        if not (is_clear and is_trap and _is_striking(view, best[0].cards)):
            return None
        reasons = {
            hold.swap: label(
                "{why}; worth {value}",
                why=reason_for(hold.cards, self.rules.paytable),
                value=amount(hold.value * view.bet, units.credits),
            )
            for hold in holds
        }
        return Solution([hold.swap for hold in best], reasons)

    def error_of(self, view: View, chosen: Swap, best: Swap) -> str:
        fault = "extra" if set(best.held) < set(chosen.held) else "broke"
        cards = (view.hand[place - 1].code for place in best.held)
        return " ".join([fault, self._paytable, *cards])

    @classmethod
    def name_error(cls, code: str) -> Message:
        fault, paytable, *codes = code.split()
        if not (held := tuple(map(Card.parse, codes))):
            return label("Held cards when five new ones were better")
        if not (hold := name_of_hold(held, paytable_named(paytable))):
            return label("Held the wrong cards of a poor hand")
        if fault == "extra":
            return label("Held more than {hold}", hold=hold)
        return label("Broke up {hold}", hold=hold)

    def best_return(self, view: View) -> float:
        return float(return_at(self._paytable, view.bet))


def _temptations(hand: Cards) -> Iterator[Cards]:
    """What a beginner holds: matched cards, a long suit, or high cards."""
    ranks = Counter(card.rank for card in hand)
    suits = Counter(card.suit for card in hand)
    yield tuple(card for card in hand if ranks[card.rank] > 1)
    yield tuple(card for card in hand if suits[card.suit] >= _LONG_SUIT)
    yield tuple(card for card in hand if card.rank.short in HIGH_CARDS)


def _is_striking(view: View, best: Cards) -> bool:
    """To stand on a hand that is made already is no discovery."""
    return len(best) < len(view.hand)
