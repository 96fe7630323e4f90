"""What a player notices about each card on offer, without seeing other hands.

A *feature* is a few traits taken together, such as a card's rank, its suit's
role and whether it is the highest left. It has a weight for each combination.
"""

import math

import numpy as np

from domain.bots.belote.search import tables
from domain.bots.belote.search.deals import Deals
from domain.bots.belote.search.tables import Array, key_of

LEVELS = {
    "role": 4,  # of its suit under the contract
    "rank": 8,
    "dear": 2,  # worth ten or more
    "above": 3,  # higher cards of its suit in other hands
    "beatable": 2,
    "own_above": 2,  # the hand holds a higher one
    "leaders": 3,  # how many of the suit's top two cards left the hand holds
    "length": 4,  # of its suit in the hand, less one
    "left": 5,  # of its suit in other hands
    "belote": 2,
    "side": 3,  # declarer, partner or defender
    "stage": 3,  # early, middle or late
    "trumps": 4,  # in the hand
    "has_trumps": 2,
    "rival_trumps": 4,  # that the other team may hold
    "rivals_ruff": 2,
    "rivals_void": 3,  # in its suit
    "partner_void": 2,
    "partner_ruffs": 2,
    "act": 4,  # follows or not, and takes the lead or not
    "stance": 5,  # place in the trick, and which team is winning
    "ours": 2,  # partner is winning
    "threat": 4,  # to the best card, once this one is played
    "safe": 2,
    "pot": 4,
}
LEADING = (
    "role rank above length own_above",
    "role above leaders length left own_above",
    "role side above rival_trumps trumps dear",
    "role beatable rivals_void partner_void rivals_ruff partner_ruffs dear",
    "role side rank beatable stage belote",
)
FOLLOWING = (
    "role act stance rank threat",
    "role act above leaders length own_above ours",
    "role act stance pot beatable safe",
    "role act side beatable left stage",
    "role act rank belote has_trumps",
    "role act length has_trumps rivals_ruff ours dear",
)

Traits = dict[str, Array | int]


def _size(feature: str) -> int:
    return math.prod(LEVELS[trait] for trait in feature.split())


_SIZES = [_size(feature) for feature in (*LEADING, *FOLLOWING)]
_STARTS = {f: sum(_SIZES[:n]) for n, f in enumerate((*LEADING, *FOLLOWING))}
WEIGHT_COUNT = sum(_SIZES)


def features(deals: Deals, cards: Array, rows: Array) -> list[Array]:
    """For each feature, the number of the weight that applies to each card."""
    offer = _Offer(deals, cards, rows)
    more = offer.following() if deals.place else offer.leading()
    traits = offer.always() | more
    return [_number(f, traits) for f in (FOLLOWING if deals.place else LEADING)]


def _number(feature: str, traits: Traits) -> Array:
    first, *rest = feature.split()
    number = np.array(traits[first], dtype=np.int16)
    for trait in rest:
        number *= LEVELS[trait]
        number += traits[trait]
    return number + _STARTS[feature]


def _count(masks: Array, most: int) -> Array:
    return np.asarray(np.minimum(np.bitwise_count(masks), most))


def _top_two() -> Array:
    """By contract, suit and the suit's byte: its two highest cards."""
    held = np.arange(256) << 8 * np.arange(4)[:, np.newaxis]
    higher = tables.ABOVE.reshape(-1, 4, 1, 8) & held[..., np.newaxis]
    bits = (1 << np.arange(32)).reshape(4, 1, 8) & held[..., np.newaxis]
    return np.asarray((bits * (np.bitwise_count(higher) < 2)).sum(axis=-1))


_TOP_TWO = _top_two()
_RANKS, _ROLES = tables.STRENGTH.astype(np.int16), tables.ROLE.astype(np.int16)
_SIDES = np.array([0, 2, 1, 2], dtype=np.int16)
_POTS = np.digitize(np.arange(100), [4, 12, 22]).astype(np.int16)
_STAGES = (0, 0, 1, 1, 1, 2, 2, 2)


class _Offer:
    """The legal cards of many deals. `rows` says which deal each is from."""

    def __init__(self, deals: Deals, cards: Array, rows: Array) -> None:
        self.deals, self.cards, self.rows = deals, cards, rows
        own = deals.hands[deals.place]
        self.unseen = deals.hands.sum(axis=0) - own
        self.trumps = tables.TRUMPS.take(deals.stakes.contract)
        self.contract = deals.stakes.contract.take(rows)
        self.key = key_of(self.contract, cards)
        self.hand, self.out = own.take(rows), self.unseen.take(rows)
        self.suit = tables.SUIT_OF.take(cards)

    def may_hold(self, places_on: int) -> Array:
        place = (self.deals.place + places_on) % 4
        return np.asarray(self.unseen & ~self.deals.lacks[place])

    def always(self) -> Traits:
        deals, rows, hand = self.deals, self.rows, self.hand
        higher = tables.ABOVE.take(self.key)
        above = _count(self.out & higher, 2)
        rivals = _count((self.may_hold(1) | self.may_hold(3)) & self.trumps, 3)
        trumps = _count(deals.hands[deals.place] & self.trumps, 3).take(rows)
        side = _SIDES.take((deals.to_move - deals.stakes.declarer) & 3)
        return {
            "role": _ROLES.take(self.key),
            "rank": _RANKS.take(self.key),
            "dear": (tables.POINTS >= 10).take(self.key),
            "above": above,
            "beatable": above > 0,
            "own_above": hand & higher != 0,
            "leaders": self._leaders(),
            "length": _count(hand & self.suit, 4) - 1,
            "left": _count(self.out & self.suit, 4),
            "belote": hand & tables.BELOTE_MATE.take(self.key) != 0,
            "side": side.take(rows),
            "stage": _STAGES[deals.played // 4],
            "trumps": trumps,
            "has_trumps": trumps > 0,
            "rival_trumps": rivals.take(rows),
            "rivals_ruff": (rivals > 0).take(rows),
        }

    def leading(self) -> Traits:
        rows, partner = self.rows, self.may_hold(2)
        left, right = (self.may_hold(n).take(rows) & self.suit for n in (1, 3))
        return {
            "rivals_void": (left == 0).view(np.uint8) + (right == 0),
            "partner_void": partner.take(rows) & self.suit == 0,
            "partner_ruffs": (partner & self.trumps != 0).take(rows),
        }

    def following(self) -> Traits:
        deals, rows, cards = self.deals, self.rows, self.cards
        led, best, top, pot = deals.trick
        ours = (top == deals.place - 2).take(rows)
        winners = tables.BEATING.take(key_of(deals.stakes.contract, best))
        winners = winners.take(rows)
        wins = (winners >> cards & 1).astype(np.uint8)
        threat = self._threat(
            np.where(wins, tables.BEATING.take(self.key), winners)
        )
        return {
            "act": (cards >> 3 != led.take(rows)).view(np.uint8) * 2 + wins,
            "stance": ours.view(np.uint8) + (0, 0, 1, 3)[deals.place],
            "ours": ours,
            "threat": threat,
            "safe": threat == 0,
            "pot": _POTS.take(pot).take(rows),
        }

    def _leaders(self) -> Array:
        live = (self.hand | self.out) >> (self.cards & 24) & 0xFF
        tops = _TOP_TWO.take(self.key >> 3 << 8 | live)
        return _count(self.hand & tops, 2)

    def _threat(self, winners: Array) -> Array:
        """From the next seat: none, a ruff perhaps, a higher card, a ruff."""
        if self.deals.place == 3:
            return np.zeros(len(winners), dtype=np.uint8)
        suit = 0xFF << 8 * self.deals.trick[0]
        held = self.may_hold(1)
        following = np.bitwise_count(held & suit).take(self.rows)
        dangers = held.take(self.rows) & winners
        is_higher = dangers & suit.take(self.rows) != 0
        ruff = (following < 4).view(np.uint8) + (following == 0) * np.uint8(2)
        return np.where(is_higher, np.uint8(2), ruff * (dangers != 0))
