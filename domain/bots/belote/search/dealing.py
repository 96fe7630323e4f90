"""Dealing the unseen cards in ways that the rules allow, given the view."""

from itertools import groupby

import numpy as np

from domain.bots.belote.knowledge import Knowledge
from domain.bots.belote.masks import BIT, CARDS, cards_in, mask_of
from domain.bots.belote.search.declaring import signature, signatures
from domain.bots.belote.search.tables import Array, integers
from domain.games.belote.contracts import TRICKS, Contract
from domain.games.belote.declarations import CARRE_ORDER, KINDS, Declaration
from domain.games.belote.seats import SEATS, seat_after
from domain.games.belote.view import View

Chance = np.random.Generator


def deal_unseen(view: View, count: int, chance: Chance) -> tuple[Array, Array]:
    """Up to `count` deals, as each seat's eight cards, and their weights.

    Dealing round what is known favours some deals. The weights undo that.
    """
    dealer = _Dealer(Knowledge.of(view), count, chance)
    for declared in view.declarations:
        if declared.seat != view.to_move:
            dealer.lay(declared)
    dealer.deal_the_rest()
    rows = np.flatnonzero(dealer.weights * _declare_alike(dealer.hands, view))
    return dealer.hands.take(rows, axis=1), dealer.weights.take(rows)


def _declare_alike(hands: Array, view: View) -> Array:
    """Would each seat have declared just what it did, and no more?"""
    alike = np.ones(hands.shape[1], dtype=bool)
    if view.stake is None or view.contract is Contract.NO_TRUMPS:
        return alike
    for turn in range(4 if view.tricks else len(view.trick.cards)):
        seat = seat_after(view.opener, turn)
        said = signature(own for own in view.declarations if own.seat == seat)
        alike &= signatures(hands[seat]) == said
    return alike


def _shapes(declared: Declaration) -> list[int]:
    """The fewest cards that could make a declaration of that kind."""
    if declared.kind == "carre":
        return [mask_of(c for c in CARDS if c.rank is r) for r in CARRE_ORDER]
    length = KINDS.index(declared.kind) + 3
    suits = (list(suit) for _, suit in groupby(CARDS, lambda card: card.suit))
    return [
        mask_of(suit[low : low + length])
        for suit in suits
        for low in range(len(suit) - length + 1)
    ]


class _Dealer:
    def __init__(self, known: Knowledge, count: int, chance: Chance) -> None:
        self.known, self.chance = known, chance
        self.hands = integers(known.dealt)[:, np.newaxis].repeat(count, axis=1)
        self.weights = np.ones(count)

    def lay(self, declared: Declaration) -> None:
        """Gives the seat a run or carre, since chance seldom would."""
        seat, hand = declared.seat, self.hands[declared.seat]
        within = self.known.dealt[seat] | self.known.may_hold(seat)
        fitting = [shape for shape in _shapes(declared) if not shape & ~within]
        shapes = integers(fitting or [0])[:, np.newaxis]
        is_free = shapes & (self.hands.sum(axis=0) - hand) == 0
        fits = np.bitwise_count(shapes | hand) <= TRICKS
        needed = np.bitwise_count(shapes & self.known.unplaced)
        hand |= shapes.take(self._choose(is_free * fits * 0.3**needed))

    def deal_the_rest(self) -> None:
        """The cards that the fewest seats can hold go first."""
        cards = cards_in(self.known.unplaced)
        offers = [(self._takers(BIT[card]), BIT[card]) for card in cards]
        room = TRICKS - np.bitwise_count(self.hands).astype(np.int8)
        laid = self.hands.sum(axis=0)
        for seats, bit in sorted(offers, key=lambda offer: len(offer[0])):
            self._give(bit, seats, room, is_free=laid & bit == 0)
        self.weights *= (room == 0).all(axis=0)

    def _takers(self, bit: int) -> list[int]:
        known = self.known
        return [
            seat
            for seat in SEATS
            if known.may_hold(seat) & bit
            and known.dealt[seat].bit_count() < TRICKS
        ]

    def _give(
        self, bit: int, seats: list[int], room: Array, is_free: Array
    ) -> None:
        """To one of the seats, each as likely as it has room."""
        total = room[seats].sum(axis=0, dtype=np.int8)
        draw = (self.chance.random(len(total)) * total).astype(np.int8)
        chosen = np.zeros_like(total)
        for seat in seats:
            gets = (draw >= 0) & (draw < room[seat]) & is_free
            draw -= room[seat]
            chosen += room[seat] * gets
            room[seat] -= gets
            self.hands[seat] |= gets * bit
        self.weights *= np.where(chosen, total / np.maximum(chosen, 1), 1)

    def _choose(self, odds: Array) -> Array:
        """A row for each deal, by its odds."""
        steps = odds.cumsum(axis=0)
        draw = self.chance.random(steps.shape[1]) * steps[-1]
        rows = np.minimum((steps <= draw).sum(axis=0), len(odds) - 1)
        chosen = np.take_along_axis(odds, rows[np.newaxis], axis=0)[0]
        self.weights *= steps[-1] / np.where(chosen, chosen, 1)
        return np.asarray(rows)
