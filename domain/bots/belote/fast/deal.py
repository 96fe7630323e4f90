"""The auction and the play of `search/`, for one deal at a time, by seat."""

import numpy as np

from domain.bots.belote.search import tables
from domain.bots.belote.search.auctions import DOUBLE, NO_BID, PASS
from domain.bots.belote.search.deals import Deals
from domain.bots.compiler import Array, Record, compiled, struct
from domain.games.belote.contracts import DOUBLED
from domain.games.belote.declarations import BELOTE_POINTS
from domain.games.belote.duties import must_undertrump
from domain.games.belote.scoring import CAPOT

DEAL = struct(
    hands=("i8", 4),
    lacks=("i8", 4),
    raw=("i4", 2),
    **dict.fromkeys(["led", "best", "top", "pot", "played", "leader"], "i4"),
    **dict.fromkeys(["contract", "declarer", "takers", "undertrumps"], "i4"),
    fives=("i8", 4),
    **dict.fromkeys(["calls", "passes", "multiplier"], "i4"),
    bids="i8",  # As in `Stakes`, with two more bits for each seat.
    discards="i8",
)
_HAS_DOUBLED, _PASSED_FIRST = 1 << 6, 1 << 7
_POINTS, _BEATING, _MATES = tables.POINTS, tables.BEATING, tables.BELOTE_MATE
_TRUMPS, _ALL_TRUMPS = tables.TRUMPS, tables.ALL_TRUMPS
_LAST_TRICK = tables.LAST_TRICK_POINTS


def records_of(deals: Deals) -> Array:
    records, stakes = np.zeros(len(deals), DEAL), deals.stakes
    places = np.arange(4)[:, np.newaxis] - deals.leader & 3
    for name in ("hands", "lacks"):
        records[name] = np.take_along_axis(getattr(deals, name), places, 0).T
    for name, column in zip(
        ("led", "best", "top", "pot"), deals.trick, strict=True
    ):
        records[name] = column
    for name in ("played", "leader", "takers", "discards"):
        records[name] = getattr(deals, name)
    for name in ("contract", "declarer", "multiplier", "bids"):
        records[name] = getattr(stakes, name)
    records["raw"], records["calls"], records["passes"] = deals.raw.T, 4, 3
    records["undertrumps"] = must_undertrump(stakes.house)
    return records


def auctions_of(fives: Array, opener: int) -> Array:
    """Before the first call. `fives` has a row a seat."""
    records = np.zeros(fives.shape[1], DEAL)
    records["fives"], records["leader"] = fives.T, opener
    records["contract"], records["multiplier"] = NO_BID, 1
    return records


@compiled
def bidder_of(deal: Record) -> int:
    return int(deal.leader + deal.calls & 3)


@compiled
def is_bidding(deal: Record) -> bool:
    return bool(deal.passes < 3 or deal.calls < 4)


@compiled
def may_call(deal: Record, call: int) -> bool:
    if call < DOUBLE:
        return bool(call == PASS or call - 1 > deal.contract)
    is_theirs = deal.contract != NO_BID and deal.declarer - bidder_of(deal) & 1
    if call == DOUBLE:
        return bool(is_theirs and deal.multiplier == 1)
    return bool(not is_theirs and deal.multiplier == DOUBLED)


@compiled
def make_call(deal: Record, call: int) -> None:
    seat = bidder_of(deal)
    if call == PASS:
        mark = _PASSED_FIRST * (deal.calls < 4)
    elif call < DOUBLE:
        deal.contract, deal.declarer, deal.multiplier = call - 1, seat, 1
        mark = 1 << call - 1
    else:
        deal.multiplier, mark = deal.multiplier * DOUBLED, _HAS_DOUBLED
    deal.bids |= mark << 8 * seat
    deal.passes = (deal.passes + 1) * (call == PASS)
    deal.calls += 1


@compiled
def mover_of(deal: Record) -> int:
    return int(deal.leader + deal.played & 3)


@compiled
def is_partners(deal: Record) -> bool:
    """Is the trick, so far?"""
    return bool(deal.top == (deal.played & 3) - 2)


@compiled
def _demands(deal: Record) -> tuple[int, int, int, int]:
    """As `masks.demands`."""
    winners, suit = _BEATING[deal.contract, deal.best], 0xFF << 8 * deal.led
    must_raise = deal.contract == _ALL_TRUMPS or _TRUMPS[deal.contract] & suit
    raises = winners & suit if must_raise else 0
    if is_partners(deal):
        return raises, suit, 0, 0
    return raises, suit, winners, _TRUMPS[deal.contract] * deal.undertrumps


@compiled
def legal(deal: Record) -> int:
    hand: int = deal.hands[mover_of(deal)]
    if not deal.played & 3:
        return hand
    raises, suit, ruffs, under = _demands(deal)
    return hand & raises or hand & suit or hand & ruffs or hand & under or hand


@compiled
def play(deal: Record, card: int) -> None:
    """`last_bonus` is left to the caller."""
    seat, place = mover_of(deal), deal.played & 3
    deal.hands[seat] ^= 1 << card
    if place:
        _watch(deal, seat, card)
        if _BEATING[deal.contract, deal.best] >> card & 1:
            deal.best, deal.top = card, place
    else:
        deal.led, deal.best, deal.top, deal.pot = card >> 3, card, 0, 0
    deal.pot += _POINTS[deal.contract, card]
    is_belote = card >> 3 == deal.led or deal.contract != _ALL_TRUMPS
    if is_belote and deal.hands[seat] & _MATES[deal.contract, card]:
        deal.raw[seat & 1] += BELOTE_POINTS
    deal.played += 1
    if place == 3:
        deal.leader = deal.leader + deal.top & 3
        deal.takers |= 1 << (deal.leader & 1)
        deal.raw[deal.leader & 1] += deal.pot


@compiled
def last_bonus(deal: Record) -> int:
    """What the last trick has brought its taker, beside its cards' points."""
    return int(_LAST_TRICK[deal.contract] + CAPOT * (deal.takers != 0b11))


@compiled
def _watch(deal: Record, seat: int, card: int) -> None:
    if card >> 3 != deal.led and not _TRUMPS[deal.contract] >> card & 1:
        deal.discards |= 1 << 8 * seat + (card >> 3)
    for demand in _demands(deal):
        if demand >> card & 1:
            return
        deal.lacks[seat] |= demand
