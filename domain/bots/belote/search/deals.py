"""The compact form of the play: many deals, all at the same card."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

import numpy as np

from domain.bots.belote.search import tables
from domain.bots.belote.search.declarations import points_scored
from domain.bots.belote.search.tables import Array, key_of
from domain.games.belote.declarations import BELOTE_POINTS
from domain.games.belote.house_rules import USUAL, HouseRules
from domain.games.belote.scoring import CAPOT, undoubled_capot
from domain.games.belote.seats import SEATS

PLAYS = 32
_PLACES = np.arange(4)[:, np.newaxis]
_TEAMS = np.arange(2)[:, np.newaxis]
_BOTH_TEAMS = 0b11
_COLUMNS = (
    "hands",
    "lacks",
    "raw",
    "declared",
    "leader",
    "takers",
    "trick",
    "discards",
)

Worth = Callable[[Array, Array | bool], Array]
"""To team 0, of what each team writes, and of whether it was a capot."""


def lead(written: Array, is_capot: Array | bool) -> Array:
    return np.asarray(written[0] - written[1])


@dataclass
class Stakes:
    """One column a deal, as everywhere in the search."""

    contract: Array
    declarer: Array
    multiplier: Array
    hanging: int = 0
    house: HouseRules = USUAL
    bids: Array | int = 0
    """A byte a seat, with a bit for each contract that it has bid."""
    worth: Worth = lead

    def take(self, rows: Array) -> "Stakes":
        columns = self.contract, self.declarer, self.multiplier
        contract, declarer, multiplier = (c.take(rows) for c in columns)
        bids = np.broadcast_to(self.bids, len(self.contract)).take(rows)
        return replace(
            self,
            contract=contract,
            declarer=declarer,
            multiplier=multiplier,
            bids=bids,
        )

    def margin(self, raw: Array, is_capot: Array | bool = False) -> Array:
        """What these raw points are worth to team 0."""
        return self.worth(self.written(raw, is_capot), is_capot)

    def written(self, raw: Array, is_capot: Array | bool) -> Array:
        """A row a team."""
        team = self.declarer & 1
        ours, theirs = np.where(team, raw[::-1], raw)
        big = 10 - tables.BIG_ROUNDS_UP.take(self.contract)
        small = 10 - tables.SMALL_ROUNDS_UP.take(self.contract)
        pool = (ours + theirs + 5) // 10 * self.multiplier + self.hanging
        if flat := undoubled_capot(self.house):
            pool -= flat * (self.multiplier - 1) * is_capot
        is_made, is_plain = ours > theirs, self.multiplier == 1
        made = np.where(is_plain, (ours + big) // 10 + self.hanging, pool)
        kept = (theirs + np.where(is_made, small, big)) // 10 * is_plain
        written = np.array(
            [made * is_made, np.where(ours < theirs, pool, kept)]
        )
        return np.asarray(np.where(team, written[::-1], written))


@dataclass
class Deals:
    stakes: Stakes
    hands: Array
    """A row a seat, in playing order from this trick's leader."""
    lacks: Array
    """Likewise, the cards that each seat has been seen not to hold."""
    raw: Array
    """A row a team."""
    declared: Array
    """The part of `raw` that runs and carres make."""
    leader: Array
    takers: Array
    """A bit for each team that has taken a trick."""
    trick: Array
    """Four rows: the suit led, the best card, its place, and the points."""
    discards: Array
    """A byte a seat, with a bit for each suit that it has thrown away."""
    played: int = 0

    @classmethod
    def dealt(
        cls,
        hands: Array,
        stakes: Stakes,
        opener: int,
        silent: Collection[int] = (),
    ) -> "Deals":
        """`hands` has a row a seat, from 0. The `silent` declare nothing."""
        declared = _declared(hands, stakes, silent)
        return cls(
            stakes,
            np.roll(hands, -opener, axis=0),
            np.zeros_like(hands),
            declared.astype(np.int64),
            declared,
            np.full_like(hands[0], opener),
            np.zeros_like(hands[0]),
            np.zeros_like(hands),
            np.zeros_like(hands[0]),
        )

    def __len__(self) -> int:
        return len(self.leader)

    @property
    def place(self) -> int:
        """That of the next card in its trick, from 0."""
        return self.played % 4

    @property
    def to_move(self) -> Array:
        return np.asarray((self.leader + self.place) & 3)

    def take(self, rows: Array) -> "Deals":
        """A copy of those deals."""
        columns = {n: getattr(self, n).take(rows, axis=-1) for n in _COLUMNS}
        return replace(self, stakes=self.stakes.take(rows), **columns)

    def silence(self, silent: Collection[int], hands: Array) -> None:
        """As if they had been `dealt` with just these seats silent."""
        declared = _declared(hands, self.stakes, silent)
        self.raw += declared - self.declared
        self.declared = declared

    def legal(self) -> Array:
        hand: Array = self.hands[self.place]
        allowed = hand
        for demand in self._demands()[::-1] if self.place else ():
            meeting = hand & demand
            allowed = np.where(meeting, meeting, allowed)
        return allowed

    def watch(self, cards: Array) -> None:
        """Notes the duties that these cards, played next, leave unmet."""
        if self.place:
            bits, is_unmet = 1 << cards, np.True_
            for demand in self._demands():
                is_unmet = is_unmet & (demand & bits == 0)
                self.lacks[self.place] |= demand * is_unmet

    def note_discards(self, cards: Array) -> None:
        if self.place:
            is_trump = tables.TRUMPS.take(self.stakes.contract) >> cards & 1
            is_thrown = (cards >> 3 != self.trick[0]) * (1 - is_trump)
            self.discards |= is_thrown << 8 * self.to_move + (cards >> 3)

    def play(self, cards: Array, calls_belote: Array | bool = True) -> None:
        key = key_of(self.stakes.contract, cards)
        self.hands[self.place] ^= 1 << cards
        self._join_trick(cards, tables.POINTS.take(key))
        mates = tables.BELOTE_MATE.take(key)
        if calls_belote is not True:
            mates *= calls_belote
        self._call_belotes(cards, mates)
        self.played += 1
        if self.place == 0:
            self._take_trick()

    def reckon(self) -> None:
        """Once the last trick is taken: its own points, and a capot's."""
        last = tables.LAST_TRICK_POINTS.take(self.stakes.contract)
        last += CAPOT * (self.takers != _BOTH_TEAMS)
        self.raw += last * (self.leader & 1 == _TEAMS)
        if self.stakes.house.trickless == "lose":
            self.raw -= self.declared * (self.takers >> _TEAMS & 1 == 0)

    def margin(self) -> Array:
        return self.stakes.margin(self.raw, self.takers != _BOTH_TEAMS)

    def _demands(self) -> Array:
        led, best, top, _ = self.trick
        key = key_of(self.stakes.contract, best) << 3 | led << 1
        key |= top == self.place - 2
        return np.asarray(tables.demands(self.stakes.house).take(key, axis=1))

    def _join_trick(self, cards: Array, points: Array) -> None:
        led, best, top, pot = self.trick
        if self.place == 0:
            led[:], best[:], top[:], pot[:] = cards >> 3, cards, 0, points
            return
        winners = tables.BEATING.take(key_of(self.stakes.contract, best))
        wins = winners >> cards & 1
        best += (cards - best) * wins
        np.maximum(top, self.place * wins, out=top)
        pot += points

    def _call_belotes(self, cards: Array, mates: Array) -> None:
        rows = np.flatnonzero(self.hands[self.place] & mates != 0)
        follows = cards[rows] >> 3 == self.trick[0, rows]
        rows = rows[follows | (self.stakes.contract[rows] != tables.ALL_TRUMPS)]
        self.raw[(self.leader[rows] + self.place) & 1, rows] += BELOTE_POINTS

    def _take_trick(self) -> None:
        _, _, top, pot = self.trick
        self.leader = (self.leader + top) & 3
        team = self.leader & 1
        self.takers |= 1 << team
        self.raw += pot * (team == _TEAMS)
        if self.played == PLAYS:
            self.reckon()
        else:
            order = (top + _PLACES & 3) * len(self) + np.arange(len(self))
            self.hands = self.hands.take(order)
            self.lacks = self.lacks.take(order)


def _declared(hands: Array, stakes: Stakes, silent: Collection[int]) -> Array:
    heard = hands * [[seat not in silent] for seat in SEATS]
    may_declare = stakes.contract != tables.NO_TRUMPS
    scored = points_scored(heard, stakes.house) * may_declare
    return np.asarray(scored, dtype=np.int16)
