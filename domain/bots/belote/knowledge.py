"""What the seat to move can prove about the hands, by counting cards."""

from dataclasses import dataclass

from domain.bots.belote.masks import ALL, BIT, beating, demands, mask_of
from domain.cards.card import Card, Cards
from domain.cards.orders import spouse
from domain.engine.tricks import Trick, cards_played
from domain.games.belote.contracts import Contract
from domain.games.belote.declarations import BeloteCall, is_belote
from domain.games.belote.seats import SEATS, seat_after
from domain.games.belote.view import View


@dataclass
class Knowledge:
    """Masks of cards, one a seat."""

    dealt: list[int]
    """Those that it is known to have been dealt, played since or not."""
    lacks: list[int]
    """Those that it cannot hold now."""
    played: int = 0

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        known = cls([0 for _ in SEATS], [0 for _ in SEATS])
        known.dealt[view.to_move or 0] = mask_of(view.hand)
        if view.stake is not None:
            for trick in (*view.tricks, view.trick):
                known._count(trick, view.stake.contract, view.belotes)
        return known

    @property
    def unplaced(self) -> int:
        """The cards whose holder is not known."""
        return ALL ^ sum(self.dealt)

    def may_hold(self, seat: int) -> int:
        sure = self.dealt[seat] & ~self.played
        return sure | self.unplaced & ~self.lacks[seat]

    def _count(
        self, trick: Trick, contract: Contract, belotes: tuple[BeloteCall, ...]
    ) -> None:
        top = 0
        for place, card in enumerate(trick.cards):
            seat, best = seat_after(trick.leader, place), trick.cards[top]
            if place:
                led = trick.cards[0].suit
                asked = demands(contract, led, best, top == place - 2)
                self.lacks[seat] |= _unmet(asked, card)
            if mate := _belote_mate(card, trick.cards[:place], contract):
                called = BeloteCall(seat, card.suit) in belotes
                (self.dealt if called else self.lacks)[seat] |= mate
            if BIT[card] & beating(best, contract):
                top = place
            self.dealt[seat] |= BIT[card]
            self.played |= BIT[card]


def _unmet(asked: tuple[int, ...], card: Card) -> int:
    """The cards that would have had to be played instead."""
    lacking = 0
    for demand in asked:
        if demand & BIT[card]:
            break
        lacking |= demand
    return lacking


def _belote_mate(card: Card, before: Cards, contract: Contract) -> int:
    """The card that would have made this play a belote."""
    mate = spouse(card)
    if mate and is_belote(card, (mate,), before, contract):
        return BIT[mate]
    return 0


def seen_by(view: View) -> tuple[object, ...]:
    """What seeds a bot's chance."""
    calls = [str(called.call) for called in view.calls]
    return view.hand, view.scores, calls, cards_played(view.tricks, view.trick)
