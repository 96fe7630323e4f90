"""The compact form of the auction, with every seat bidding by point count."""

from dataclasses import dataclass

import numpy as np

from domain.bots.belote import bidding
from domain.bots.belote.masks import Role
from domain.bots.belote.search import tables
from domain.bots.belote.search.deals import Stakes
from domain.bots.belote.search.declarations import points_held
from domain.bots.belote.search.tables import Array, integers, suit_bytes
from domain.games.belote.contracts import DOUBLED, LADDER, REDOUBLED
from domain.games.belote.house_rules import USUAL, HouseRules
from domain.games.belote.notation import CALLS, Double, Pass, Redouble
from domain.games.belote.seats import partner_of, seat_after

NO_BID = -1
FORBIDDEN = -10_000
PASS, DOUBLE, REDOUBLE = map(CALLS.index, (Pass(), Double(), Redouble()))

_SUITS = 0b1111
_CONTRACTS = np.arange(len(LADDER))[:, np.newaxis]


class PointCount:
    """`bidding.WEIGHTS` as they are now, in arrays with a row a contract."""

    def __init__(self) -> None:
        needs = [bidding.needs_of(contract) for contract in LADDER]
        names = ("bid", "double", "redouble", *bidding.POSITIONS)
        table = integers([[own[name] for name in names] for own in needs])
        self.needs, self.positions = table[:, :3].T, table[:, 3:]
        by_role = [
            [bidding.suit_strength(h, r) for h in range(256)] for r in Role
        ]
        self._by_suit = integers(by_role)[tables.ROLE[:, ::8].T]

    def strengths(self, hands: Array) -> Array:
        """For one seat's first five cards in each deal."""
        suits = zip(self._by_suit, suit_bytes(hands), strict=True)
        cards = np.sum([own.take(held, axis=1) for own, held in suits], axis=0)
        declared = points_held(hands) // bidding.DECLARATIONS_SHARE
        return np.asarray(cards + declared * (_CONTRACTS != tables.NO_TRUMPS))


MEDIUM = PointCount()
strengths = MEDIUM.strengths


@dataclass
class Auctions:
    """Calls are numbered as in `CALLS`. A finished auction hears no more."""

    opener: int
    to_move: int
    stakes: Stakes
    passes_left: Array

    @classmethod
    def opened(
        cls,
        count: int,
        opener: int,
        hanging: int = 0,
        house: HouseRules = USUAL,
    ) -> "Auctions":
        contract, declarer, multiplier, passes, bids = (
            np.full(count, start, dtype=np.int64)
            for start in (NO_BID, 0, 1, 4, 0)
        )
        stakes = Stakes(contract, declarer, multiplier, hanging, house, bids)
        return cls(opener, opener, stakes, passes)

    def call(self, calls: Array | int) -> None:
        stakes, seat = self.stakes, self.to_move
        calls = np.where(self.passes_left > 0, calls, PASS)
        is_bid = (calls != PASS) & (calls < DOUBLE)
        stakes.contract = np.where(is_bid, calls - 1, stakes.contract)
        stakes.declarer = np.where(is_bid, seat, stakes.declarer)
        stakes.multiplier[is_bid] = 1
        stakes.multiplier[calls == DOUBLE] = DOUBLED
        stakes.multiplier[calls == REDOUBLE] = REDOUBLED
        stakes.bids |= is_bid << 8 * seat + np.maximum(calls - 1, 0)
        self.passes_left = np.where(calls == PASS, self.passes_left - 1, 3)
        self.to_move = seat_after(seat)

    def to_spare(self, strength: Array, count: PointCount = MEDIUM) -> Array:
        """A row a call: the mover's strength beyond what it needs.

        A lone auction serves for any number of hands.
        """
        standing, multiplier = self.stakes.contract, self.stakes.multiplier
        ours, theirs = self._holders()
        to_bid, to_double, to_redouble = count.needs
        bonus = count.positions @ self._position(ours, theirs)
        bids = strength + bonus - to_bid[:, np.newaxis]
        held = (strength * (standing == _CONTRACTS)).sum(axis=0)
        double = held - to_double.take(standing)
        redouble = held - to_redouble.take(standing)
        return np.vstack(
            [
                np.zeros_like(held),
                np.where(standing < _CONTRACTS, bids, FORBIDDEN),
                np.where(theirs & (multiplier == 1), double, FORBIDDEN),
                np.where(ours & (multiplier == DOUBLED), redouble, FORBIDDEN),
            ]
        )

    def finish(self, by_seat: list[Array]) -> Stakes:
        """Bids to the end, from each seat's `strengths`."""
        while (self.passes_left > 0).any():
            self.call(self.to_spare(by_seat[self.to_move]).argmax(axis=0))
        return self.stakes

    def _holders(self) -> tuple[Array, Array]:
        is_bid = self.stakes.contract != NO_BID
        is_ours = (self.stakes.declarer - self.to_move) & 1 == 0
        return is_bid & is_ours, is_bid & ~is_ours

    def _position(self, ours: Array, theirs: Array) -> Array:
        """A row for each of `bidding.POSITIONS`."""
        return np.stack(
            [
                np.full_like(ours, self.to_move == self.opener),
                ours,
                theirs,
                self.stakes.contract == tables.NO_TRUMPS,
                self.stakes.bids >> 8 * partner_of(self.to_move) & _SUITS != 0,
            ]
        )
