"""What the network is told of the play: only what the mover knows.

It hears who bid and who threw away each suit, so partners learn to signal.
"""

from typing import NamedTuple

import numpy as np

from domain.bots.belote.fast.deal import is_partners, mover_of
from domain.bots.belote.search import tables
from domain.bots.compiler import Array, Record, compiled, count_bits, lowest_bit
from domain.bots.network import Rows, row

_ROLES, _KINDS, _SIDES, _TRICKS, _PLACES, _RANKS = 4, 3, 3, 8, 4, 8
_TOPS, _ACTS, _POTS = 32, 5, 6
_LEADS, _FOLLOWS, _DISCARDS = 0, 1, 3
"""What a card does. Beating the best card so far adds 1."""

ROWS = Rows()
_SUIT = ROWS.take(_ROLES, _TOPS, 5, 5)
_STAGE = ROWS.take(_KINDS, _SIDES, _TRICKS, _PLACES)
_STANDING = ROWS.take(_KINDS, _SIDES, 16, 4)
_POT = ROWS.take(_ROLES, _PLACES, 2, _POTS)
_TRUMPS_HELD = ROWS.take(_SIDES, 8, 5, 6)
_MASTERS = ROWS.take(_KINDS, 9, _TRICKS)
_BEST_CARD = ROWS.take(_ROLES, _PLACES, 2, _RANKS, 2)
_SUIT_LED = ROWS.take(_ROLES, _PLACES, 8, 5)
_PARTNERS_BID = ROWS.take(_KINDS, _SIDES, 2, 4)

_BY_TOPS = ROWS.take(_ROLES, _ACTS, _TOPS, 3, 3)
_BY_PLACE = ROWS.take(_ROLES, _ACTS, _RANKS, _PLACES, 2)
_BY_LENGTH = ROWS.take(_ROLES, _ACTS, 5, 5, 3, 2)
_BY_VOIDS = ROWS.take(_ROLES, 2, 8, 8, 2)
_BY_BIDS = ROWS.take(_ROLES, 2, 8, _SIDES, 3, 2)
_BY_DISCARDS = ROWS.take(_ROLES, 2, 8, 2, 2, 2)
_BY_THREAT = ROWS.take(_ROLES, _ACTS, 4, _PLACES, 2, 3)
_BY_TRICK = ROWS.take(_ROLES, _ACTS, _RANKS, 2, _TRICKS)
_BY_TRUMPS = ROWS.take(_ROLES, _ACTS, _SIDES, 2, 4, 4)
_BY_GUARDS = ROWS.take(_ROLES, _ACTS, _RANKS, 3, 3, 2)
CARD_ROWS = ROWS.count


def _in_order() -> Array:
    """By role and a suit's byte: the same cards, the strongest highest."""
    held = np.arange(256)[:, np.newaxis] >> np.arange(_RANKS) & 1
    orders = dict(
        zip(tables.ROLE[:, 0], tables.STRENGTH[:, :_RANKS], strict=True)
    )
    return np.array(
        [held @ (1 << orders[role]) for role in range(_ROLES)], "i2"
    )


def _top_four() -> Array:
    """By a suit's live cards and those held: a 1, then who has each top one."""
    live, held = np.ogrid[:256, :256]
    found = np.ones((256, 256), int)
    for rank in reversed(range(_RANKS)):
        counts = (live >> rank & 1 == 1) & (found < _TOPS // 2)
        found = np.where(counts, 2 * found + (held >> rank & 1), found)
    return found.astype(np.int8)


_IN_ORDER, _TOP_FOUR = _in_order(), _top_four()
_ROLE, _STRENGTH, _POINTS = tables.ROLE, tables.STRENGTH, tables.POINTS
_BEATING, _ABOVE, _MATES = tables.BEATING, tables.ABOVE, tables.BELOTE_MATE
_TRUMPS, _NO_TRUMPS = tables.TRUMPS, tables.NO_TRUMPS
CONTRACT_OF = np.argsort(_TRUMPS[:4])
_SIDE = np.array([0, 2, 1, 2])
"""By the seats from the declarer: the declarer, its partner or a defender."""


class _Sight(NamedTuple):
    seat: int
    side: int
    hand: int
    out: int
    """The cards in other hands."""
    left: int
    """Those that the next player may hold."""
    partner: int
    right: int
    trumps: int
    ours: bool
    """Partner is taking the trick."""


@compiled
def describe(deal: Record, cards: int, offer: Record) -> None:
    sight, offer.count = _sight_of(deal), 0
    _describe_position(deal, sight, offer)
    while cards:
        offer.moves[offer.count] = lowest_bit(cards)
        _describe_card(deal, sight, lowest_bit(cards), offer.own[offer.count])
        offer.count += 1
        cards &= cards - 1


@compiled
def _sight_of(deal: Record) -> _Sight:
    seat, hands, lacks = mover_of(deal), deal.hands, deal.lacks
    out = (hands[0] | hands[1] | hands[2] | hands[3]) ^ hands[seat]
    return _Sight(
        seat,
        _SIDE[seat - deal.declarer & 3],
        hands[seat],
        out,
        out & ~lacks[seat + 1 & 3],
        out & ~lacks[seat + 2 & 3],
        out & ~lacks[seat + 3 & 3],
        _TRUMPS[deal.contract],
        is_partners(deal),
    )


@compiled
def _up_to(most: int, cards: int) -> int:
    return min(count_bits(cards), most)


@compiled
def _holders(sight: _Sight, cards: int) -> int:
    """A bit for each other seat that may hold one of these."""
    left, right = sight.left & cards != 0, sight.right & cards != 0
    return left + 2 * (sight.partner & cards != 0) + 4 * right


@compiled
def _shown_by(sight: _Sight, marks: int, suit: int) -> int:
    """Bits for the mover, its partner and the rivals. `marks` has a byte a
    seat."""
    marks = (marks | marks << 32) >> 8 * sight.seat + suit
    return marks & 1 | marks >> 15 & 2 | (marks >> 6 | marks >> 22) & 4


@compiled
def _tops(sight: _Sight, role: int, suit: int) -> int:
    held = _IN_ORDER[role, sight.hand >> 8 * suit & 0xFF]
    out = _IN_ORDER[role, sight.out >> 8 * suit & 0xFF]
    return int(_TOP_FOUR[held | out, held])


@compiled
def _masters(sight: _Sight, role: int, suit: int) -> int:
    """The suit's cards held that no other hand can beat in it."""
    out = int(_IN_ORDER[role, sight.out >> 8 * suit & 0xFF])
    out |= out >> 1
    out |= out >> 2
    held = _IN_ORDER[role, sight.hand >> 8 * suit & 0xFF]
    return count_bits(held & ~(out | out >> 4))


@compiled
def _describe_position(deal: Record, sight: _Sight, offer: Record) -> None:
    rows, masters, side = offer.shared, 0, sight.side
    for suit in range(4):
        role, cards = _ROLE[deal.contract, 8 * suit], 0xFF << 8 * suit
        held, out = _up_to(4, sight.hand & cards), _up_to(4, sight.out & cards)
        rows[suit] = row(_SUIT, (role, _tops(sight, role, suit), held, out))
        masters += _masters(sight, role, suit)
    kind, trick = max(deal.contract - _NO_TRUMPS + 1, 0), deal.played >> 2
    rows[4] = row(_STAGE, (kind, side, trick, deal.played & 3))
    team = sight.seat & 1
    lead = (deal.raw[team] - deal.raw[1 - team]) * (trick > 0)
    takers = (deal.takers | deal.takers << 2) >> team & 3
    rows[5] = row(
        _STANDING, (kind, side, min(max(lead + 128 >> 4, 0), 15), takers)
    )
    held, out = sight.hand & sight.trumps, sight.out & sight.trumps
    trumps = side, _holders(sight, out), _up_to(4, held), _up_to(5, out)
    rows[6] = row(_TRUMPS_HELD, trumps)
    rows[7] = row(_MASTERS, (kind, masters, trick))
    bids = deal.bids >> 8 * (sight.seat ^ 2)
    rows[8] = row(_PARTNERS_BID, (kind, side, bids & 15 != 0, bids >> 4 & 3))
    _describe_trick(deal, sight, rows)


@compiled
def _describe_trick(deal: Record, sight: _Sight, rows: Array) -> None:
    place, contract = deal.played & 3, deal.contract
    if not place:
        rows[9], rows[10], rows[11] = _POT[0], _BEST_CARD[0], _SUIT_LED[0]
        return
    role, led = _ROLE[contract, 8 * deal.led], 0xFF << 8 * deal.led
    rows[9] = row(
        _POT, (role, place, sight.ours, min(deal.pot + 2 >> 3, _POTS - 1))
    )
    is_master = sight.out & _ABOVE[contract, deal.best] == 0
    best_role, rank = _ROLE[contract, deal.best], _STRENGTH[contract, deal.best]
    rows[10] = row(_BEST_CARD, (best_role, place, sight.ours, rank, is_master))
    out = _up_to(4, sight.out & led)
    rows[11] = row(_SUIT_LED, (role, place, _holders(sight, led), out))


@compiled
def _describe_card(deal: Record, sight: _Sight, card: int, rows: Array) -> None:
    contract, suit, place = deal.contract, card >> 3, deal.played & 3
    role, rank = _ROLE[contract, card], _STRENGTH[contract, card]
    act, cards, higher = (
        _act(deal, card),
        0xFF << 8 * suit,
        _ABOVE[contract, card],
    )
    above, own_above = (
        _up_to(2, sight.out & higher),
        _up_to(2, sight.hand & higher),
    )
    held, out = _up_to(4, sight.hand & cards), _up_to(4, sight.out & cards)
    is_master, is_dear = above == 0, _POINTS[contract, card] >= 10
    rows[0] = row(
        _BY_TOPS, (role, act, _tops(sight, role, suit), above, own_above)
    )
    rows[1] = row(_BY_PLACE, (role, act, rank, place, sight.ours))
    rows[2] = row(_BY_LENGTH, (role, act, held, out, above, is_dear))
    voids, ruffers = _holders(sight, cards), _holders(sight, sight.trumps)
    rows[3] = row(_BY_VOIDS, (role, place > 0, voids, ruffers, is_master))
    bid, stage = (
        _shown_by(sight, deal.bids, CONTRACT_OF[suit]),
        deal.played // 11,
    )
    rows[4] = row(
        _BY_BIDS, (role, place > 0, bid, sight.side, stage, is_master)
    )
    thrown, has_master = (
        _shown_by(sight, deal.discards, suit),
        _masters(sight, role, suit) > 0,
    )
    signals = role, place > 0, thrown, is_master, has_master, is_dear
    rows[5] = row(_BY_DISCARDS, signals)
    worth = (_POINTS[contract, card] > 0) + is_dear
    threat = _threat(deal, sight, int(deal.best) if act & 1 else card)
    rows[6] = row(_BY_THREAT, (role, act, threat, place, sight.ours, worth))
    is_belote = sight.hand & _MATES[contract, card] != 0
    rows[7] = row(_BY_TRICK, (role, act, rank, is_belote, deal.played >> 2))
    own = _up_to(3, sight.hand & sight.trumps)
    rivals = _up_to(3, (sight.left | sight.right) & sight.trumps)
    rows[8] = row(_BY_TRUMPS, (role, act, sight.side, is_master, own, rivals))
    lower = _up_to(2, sight.hand & cards & ~higher ^ 1 << card)
    rows[9] = row(_BY_GUARDS, (role, act, rank, above, lower, own_above > 0))


@compiled
def _act(deal: Record, card: int) -> int:
    """It is odd if the card leaves the trick with another."""
    if not deal.played & 3:
        return _LEADS
    wins: int = _BEATING[deal.contract, deal.best] >> card & 1
    return (_FOLLOWS if card >> 3 == deal.led else _DISCARDS) + wins


@compiled
def _threat(deal: Record, sight: _Sight, best: int) -> int:
    """From the next seat: none, a ruff perhaps, a higher card, a ruff."""
    place = deal.played & 3
    dangers = sight.left & _BEATING[deal.contract, best]
    if place == 3 or not dangers:
        return 0
    led = 0xFF << 8 * (deal.led if place else best >> 3)
    following = count_bits(sight.left & led)
    return 2 if dangers & led else (following < 4) + 2 * (following == 0)
