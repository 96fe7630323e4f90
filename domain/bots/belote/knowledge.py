"""What the seat to move can prove by counting cards, and its rough chances."""

import math
from dataclasses import dataclass

from domain.bots.belote.masks import (
    ALL,
    BIT,
    SUIT_MASK,
    above,
    beating,
    demands,
    mask_of,
    trumps,
)
from domain.cards.card import Card, Cards, Suit
from domain.cards.orders import spouse
from domain.engine.tricks import Trick, cards_played
from domain.games.belote.announcing import is_manual
from domain.games.belote.contracts import Contract
from domain.games.belote.declarations import BeloteCall, is_belote
from domain.games.belote.duties import top_place
from domain.games.belote.seats import SEATS, partner_of, seat_after, team_of
from domain.games.belote.view import View


@dataclass
class Knowledge:
    """Masks of cards, one a seat."""

    dealt: list[int]
    """Those that it is known to have been dealt, played since or not."""
    lacks: list[int]
    """Those that it cannot hold now."""
    uncalled: list[int]
    """Those that it holds only if it forgot to call a belote."""
    played: int = 0

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        known = cls([0 for _ in SEATS], [0 for _ in SEATS], [0 for _ in SEATS])
        known.dealt[view.to_move or 0] = mask_of(view.hand)
        if view.stake is not None:
            for trick in (*view.tricks, view.trick):
                known._count(trick, view.stake.contract, view)
        return known

    @property
    def unplaced(self) -> int:
        """The cards whose holder is not known."""
        return ALL ^ sum(self.dealt)

    def may_hold(self, seat: int) -> int:
        sure = self.dealt[seat] & ~self.played
        return sure | self.unplaced & ~self.lacks[seat]

    def _count(self, trick: Trick, contract: Contract, view: View) -> None:
        top, house = 0, view.house
        unsaid = self.uncalled if is_manual(house) else self.lacks
        for place, card in enumerate(trick.cards):
            seat, best = seat_after(trick.leader, place), trick.cards[top]
            if place:
                led = trick.cards[0].suit
                asked = demands(contract, led, best, top == place - 2, house)
                self.lacks[seat] |= _unmet(asked, card)
            if mate := _belote_mate(card, trick.cards[:place], contract):
                called = BeloteCall(seat, card.suit) in view.belotes
                (self.dealt if called else unsaid)[seat] |= mate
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


_PARTNER_HOLDS_ON = 0.7
"""How often a partner who overtakes is not overtaken in turn."""


class Reading:
    def __init__(self, view: View, contract: Contract) -> None:
        self.view, self.contract = view, contract
        self.seat, self.played = view.to_move or 0, view.trick.cards
        self.partner = partner_of(self.seat)
        self.rivals = seat_after(self.seat), seat_after(self.partner)
        known = Knowledge.of(view)
        self.hand = mask_of(view.hand)
        self.out = ALL ^ known.played ^ self.hand
        self._may_hold = [known.may_hold(seat) & self.out for seat in SEATS]
        self._may_hold[self.seat] = 0

    @property
    def is_declaring(self) -> bool:
        return team_of(self.view.declarer or 0) == team_of(self.seat)

    @property
    def rivals_may_trump(self) -> bool:
        held = (self._may_hold[rival] for rival in self.rivals)
        return any(cards & trumps(self.contract) for cards in held)

    def higher_out(self, card: Card) -> int:
        """How many higher cards of its suit the other hands hold."""
        return (self.out & above(card, self.contract)).bit_count()

    def length(self, suit: Suit | None) -> int:
        return (self.hand & SUIT_MASK[suit]).bit_count() if suit else 0

    def left_in(self, suit: Suit) -> int:
        return (self.out & SUIT_MASK[suit]).bit_count()

    def masters(self, suit: Suit) -> int:
        """How many of the hand's cards nobody can beat in that suit."""
        held = (card for card in self.view.hand if card.suit is suit)
        return sum(not self.higher_out(card) for card in held)

    def opener_of(self, suit: Suit) -> int | None:
        """The seat that first led the suit."""
        led = (t.leader for t in self.view.tricks if t.cards[0].suit is suit)
        return next(led, None)

    def partner_threw(self, suit: Suit) -> bool:
        return any(
            trick.cards[(self.partner - trick.leader) % 4].suit is suit
            for trick in self.view.tricks
            if trick.cards[0].suit is not suit
        )

    def top_of(self, suit: Suit) -> Card:
        """The hand's best card of a suit that it holds."""
        held = (card for card in self.view.hand if card.suit is suit)
        return max(held, key=self.contract.strength.__getitem__)

    def takes_lead(self, card: Card) -> bool:
        place = top_place((*self.played, card), self.contract)
        return place == len(self.played)

    def chance_of_trick(self, card: Card) -> float:
        """That our team takes this trick, if the card is played."""
        cards = (*self.played, card)
        top = top_place(cards, self.contract)
        winners, led = beating(cards[top], self.contract), cards[0].suit
        chance = float(top % 2 == len(self.played) % 2)
        for place in range(len(cards), 4):
            seat = seat_after(self.view.trick.leader, place)
            overtakes = self._chance_to_beat(seat, winners, SUIT_MASK[led])
            if seat == self.partner:
                chance += (1 - chance) * overtakes * _PARTNER_HOLDS_ON
            else:
                chance *= 1 - overtakes
        return chance

    def _chance_to_beat(self, seat: int, winners: int, led: int) -> float:
        higher = 1 - self._chance_of_none(seat, winners & led)
        ruff = 1 - self._chance_of_none(seat, winners & ~led)
        return higher + (ruff and ruff * self._chance_of_none(seat, led))

    def _chance_of_none(self, seat: int, mask: int) -> float:
        """Each card lies with a seat that may hold it, as likely as not."""
        possible = self._may_hold[seat] & mask
        bits = (bit for bit in BIT.values() if bit & possible)
        return math.prod(1 - 1 / self._holders(bit) for bit in bits)

    def _holders(self, bit: int) -> int:
        return sum(1 for cards in self._may_hold if cards & bit)
