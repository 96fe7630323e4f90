"""The rules of a deal on integers, for thousands of deals in step."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from domain.bots.santase import bits
from domain.bots.santase.bits import TRUMP_NINE, Flags, Ints
from domain.bots.santase.memory import Sight
from domain.games.santase.legality import LEAST_STOCK
from domain.games.santase.values import (
    GOAL,
    HALFWAY,
    LAST_TRICK,
    MOST_GAME_POINTS,
    TRICKS,
)


@dataclass
class Deals:
    """Fields with two rows have the leader's first, then the follower's."""

    number: Ints
    """Each deal's place in the batch that it began in."""
    leader: Ints
    hands: Ints
    possible: Ints
    """What each hand might hold, as far as the public knows."""
    shown: Ints
    points: Ints
    tricks: Ints
    at_stake: Ints
    """What a closer loses by failing; 0 for a player who has not closed."""
    face_up: Ints
    stock: Ints
    """A row for each face-down card, top first. None are left by a close."""
    lead: Ints
    """No rows, or one once a card has been led."""
    is_unclaimed: bool = False
    """The card was led without a claim, so the trick is played out.

    At any other time, a leader who has 66 is taken to stop the deal.
    """

    def __len__(self) -> int:
        return len(self.number)

    @staticmethod
    def joined(batches: Sequence["Deals"]) -> "Deals":
        columns = zip(*(batch._arrays() for batch in batches), strict=True)
        return batches[0]._with(np.concatenate(it, axis=-1) for it in columns)

    def only(self, places: Ints) -> "Deals":
        arrays = (array.take(places, axis=-1) for array in self._arrays())
        return self._with(arrays)

    def repeated(self, times: int) -> "Deals":
        copies = Deals.joined([self] * times)
        return replace(copies, number=np.arange(len(copies)))

    @property
    def stock_size(self) -> int:
        return len(self.stock) + 1 if len(self.stock) else 0

    @property
    def allows_extras(self) -> bool:
        return not len(self.lead) and LEAST_STOCK <= self.stock_size < TRICKS

    @property
    def are_over(self) -> Flags:
        over: Flags = self.hands[1] == 0
        return over if self.is_unclaimed else over | (self.points[0] >= GOAL)

    def sight(self) -> Sight:
        own = len(self.lead)
        return Sight(
            hand=self.hands[own],
            theirs=self.possible[1 - own] & ~self.hands[own],
            shown=self.shown[1 - own],
            points=self.points[own],
            their_points=self.points[1 - own],
            face_up=self.face_up,
            lead=self.lead[0] if own else None,
            stock=self.stock_size,
        )

    def exchange(self) -> None:
        """Wherever the leader holds the nine of trumps."""
        does = self.hands[0] & TRUMP_NINE
        taken, given = self.face_up * does, does
        self.hands[0] ^= taken | given
        self.possible &= ~given
        self._show(0, taken)
        self.face_up ^= taken | given

    def close(self, failed_close: int) -> None:
        has_trick = self.tricks[1] > 0
        self.at_stake[0] = np.where(has_trick, failed_close, MOST_GAME_POINTS)
        self.stock = self.stock[:0]

    def play(self, card: Ints, may_claim: bool = True) -> None:
        own = len(self.lead)
        self.is_unclaimed = not (own or may_claim)
        self.hands[own] ^= card
        self.possible &= ~card
        self.shown &= ~card
        if own:
            self._finish_trick(self.lead[0], card)
        else:
            self._lead(card)

    def game_points(self) -> Ints:
        """Seat 0's less seat 1's, for deals that are over."""
        played_out = self.tricks.sum(axis=0) == TRICKS
        ours, theirs = self.points[0] + LAST_TRICK * played_out, self.points[1]
        least, no_trick = np.minimum(ours, theirs), self.tricks.min(axis=0) == 0
        winner = np.where(self.hands[1], 1, np.sign(ours - theirs))
        won = winner * (1 + (least < HALFWAY) + no_trick)
        lost = self.at_stake * (self.points < GOAL)
        for_leader = np.where(lost.any(axis=0), lost[1] - lost[0], won)
        for_seat_0: Ints = for_leader * (1 - 2 * self.leader)
        return for_seat_0

    def _lead(self, card: Ints) -> None:
        self.lead = card[np.newaxis]
        if self.stock_size < TRICKS:
            other_half = self.hands[0] & bits.spouses(card)
            self.points[0] += bits.marriage_worth(other_half)
            self._show(0, other_half)

    def _finish_trick(self, lead: Ints, reply: Ints) -> None:
        if not self.stock_size:
            self.possible[1] &= ~bits.ruled_out(lead, reply)
        self._pass_the_lead(reply & bits.takers(lead) != 0)
        self.points[0] += bits.points_of(lead | reply)
        self.tricks[0] += 1
        self.lead = self.lead[:0]
        self._draw()

    def _pass_the_lead(self, taken: Flags) -> None:
        """Swaps rows by exclusive or, which is far quicker than `np.where`."""
        known = self.possible, self.shown, self.points, self.tricks
        for rows in (self.hands, *known, self.at_stake):
            rows ^= (rows[0] ^ rows[1]) * taken
        self.leader ^= taken

    def _draw(self) -> None:
        drawn, self.stock = self.stock[:2], self.stock[2:]
        self.hands[: len(drawn)] |= drawn
        if len(drawn) == 1:
            self.hands[1] |= self.face_up
            self._show(1, self.face_up)
            self.face_up = np.zeros_like(self.face_up)

    def _show(self, row: int, cards: Ints) -> None:
        self.shown[row] |= cards
        self.possible[row] |= cards
        self.possible[1 - row] &= ~cards

    def _arrays(self) -> list[Ints]:
        return [getattr(self, field.name) for field in fields(self)[:-1]]

    def _with(self, arrays: Iterable[Ints]) -> "Deals":
        columns: list[Any] = [*arrays, self.is_unclaimed]
        return Deals(*columns)
