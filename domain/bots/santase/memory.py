"""What the player to move knows, at any moment of the deal so far."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
import numpy as np

from domain.bots.santase import bits
from domain.bots.santase.bits import TRUMP_NINE, TRUMPS, Ints
from domain.cards.card import Card
from domain.cards.orders import spouse
from domain.games.santase.values import GOAL, HAND_SIZE, POINTS, TRICKS
from domain.games.santase.view import View


@dataclass
class Sight:
    hand: Ints
    theirs: Ints
    """The cards that the opponent may hold."""
    shown: Ints
    """The cards that the opponent has been seen to hold."""
    points: Ints
    their_points: Ints
    face_up: Ints
    lead: Ints | None
    stock: int
    """How many cards can still be drawn: none after a close."""

    @property
    def is_first_trick(self) -> bool:
        return self.stock == TRICKS

    @property
    def playable(self) -> Ints:
        if self.lead is None or self.stock:
            return self.hand
        return bits.strict_replies(self.hand, self.lead)

    @cached_property
    def needed(self) -> Ints:
        return GOAL - self.points

    @cached_property
    def married(self) -> Ints:
        return self.hand & bits.spouses(self.hand)

    @cached_property
    def marriage(self) -> Ints:
        """What the best marriage in the hand is worth."""
        return bits.marriage_worth(self.married)

    @cached_property
    def tops(self) -> Ints:
        """The cards held that the opponent cannot beat in their suit."""
        return self.hand & ~bits.below(self.theirs)

    @cached_property
    def top_trump_points(self) -> Ints:
        return bits.points_of(self.tops & TRUMPS)

    @cached_property
    def top_points(self) -> Ints:
        return bits.points_of(self.tops)

    @cached_property
    def trumps(self) -> Ints:
        return bits.count(self.hand & TRUMPS)

    @cached_property
    def trumps_out(self) -> Ints:
        return bits.count(self.theirs & TRUMPS)

    @cached_property
    def singletons(self) -> Ints:
        return self.hand & ~bits.suits_of(bits.but_the_best(self.hand))


class Moment(msgspec.Struct, frozen=True):
    """What everybody knew as `seat` was about to play, after any extras."""

    seat: int
    trick: int
    possible: tuple[int, ...]
    """The cards that each seat might hold."""
    shown: tuple[int, ...]
    points: tuple[int, ...]
    face_up: int
    lead: int
    stock: int
    played: int
    """The card that came next; 0 for the present moment."""

    def sight(self, hand: Ints) -> Sight:
        """What the seat knew, for each hand that it might have held."""
        other = 1 - self.seat
        return Sight(
            hand=hand,
            theirs=self.possible[other] & ~hand,
            shown=np.full_like(hand, self.shown[other]),
            points=np.full_like(hand, self.points[self.seat]),
            their_points=np.full_like(hand, self.points[other]),
            face_up=np.full_like(hand, self.face_up),
            lead=np.full_like(hand, self.lead) if self.lead else None,
            stock=self.stock,
        )


def moments(view: View) -> list[Moment]:
    """One for each card played, and then the present."""
    memory, found = _Memory(view), []
    for number, trick in enumerate((*view.tricks, view.trick)):
        memory.begin(number)
        for place, card in enumerate((*trick.cards, None)[:2]):
            found.append(memory.moment(trick.leader ^ place, card))
            if card is not None:
                memory.see(trick.leader ^ place, card)
        if trick.taker is not None:
            memory.finish(trick.taker, sum(POINTS[c] for c in trick.cards))
    return found


def closing_trick(view: View) -> int | None:
    return None if view.close is None else sum(view.close.tricks_won)


class _Memory:
    def __init__(self, view: View) -> None:
        self.view, self.trick, self.lead, self.stock = view, 0, 0, TRICKS
        self.face_up = self._bit(view.turned_up)
        self.possible = [bits.EVERY_CARD ^ self.face_up] * 2
        self.shown, self.points = [0, 0], [0, 0]

    def moment(self, seat: int, card: Card | None) -> Moment:
        return Moment(
            seat,
            self.trick,
            tuple(self.possible),
            tuple(self.shown),
            tuple(self.points),
            self.face_up,
            self.lead,
            self.stock,
            played=self._bit(card),
        )

    def begin(self, trick: int) -> None:
        self.trick, exchange = trick, self.view.exchange
        if exchange is not None and exchange.trick == trick:
            self._show(exchange.seat, self.face_up)
            self._remove(TRUMP_NINE)
            self.face_up = TRUMP_NINE
        if closing_trick(self.view) == trick:
            self.stock = 0

    def see(self, seat: int, card: Card) -> None:
        self._remove(self._bit(card))
        if not self.lead:
            self._see_lead(seat, card)
        elif not self.stock:
            self.possible[seat] &= ~bits.ruled_out(self.lead, self._bit(card))

    def finish(self, taker: int, points: int) -> None:
        self.points[taker] += points
        if self.stock and self.trick == HAND_SIZE - 1:
            self._show(1 - taker, self.face_up)
            self.face_up = 0
        self.lead, self.stock = 0, max(self.stock - 2, 0)

    def _see_lead(self, seat: int, card: Card) -> None:
        self.lead = self._bit(card)
        for marriage in self.view.marriages:
            if marriage.trick == self.trick:
                self.points[seat] += marriage.points
                self._show(seat, self._bit(spouse(card)))

    def _show(self, seat: int, card: int) -> None:
        self._remove(card)
        self.shown[seat] |= card
        self.possible[seat] |= card

    def _remove(self, card: int) -> None:
        self.possible = [cards & ~card for cards in self.possible]
        self.shown = [cards & ~card for cards in self.shown]

    def _bit(self, card: Card | None) -> int:
        return bits.bits_of([card], self.view.trump)
