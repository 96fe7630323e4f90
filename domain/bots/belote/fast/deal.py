"""The play of `search/deals.py`, for one deal at a time, by seat."""

import numpy as np

from domain.bots.belote.search import tables
from domain.bots.belote.search.deals import Deals
from domain.bots.compiler import Array, Record, compiled, struct
from domain.games.belote.declarations import BELOTE_POINTS
from domain.games.belote.duties import must_undertrump

DEAL = struct(
    hands=("i8", 4),
    lacks=("i8", 4),
    raw=("i4", 2),
    **dict.fromkeys(["led", "best", "top", "pot", "played", "leader"], "i4"),
    **dict.fromkeys(["contract", "declarer", "takers", "undertrumps"], "i4"),
    bids="i8",
    discards="i8",
)
_POINTS, _BEATING, _MATES = tables.POINTS, tables.BEATING, tables.BELOTE_MATE
_TRUMPS, _ALL_TRUMPS = tables.TRUMPS, tables.ALL_TRUMPS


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
    for name in ("contract", "declarer", "bids"):
        records[name] = getattr(stakes, name)
    records["raw"] = deals.raw.T
    records["undertrumps"] = must_undertrump(stakes.house)
    return records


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
    """The last trick's own points, and a capot's, are left to the caller."""
    seat, place = mover_of(deal), deal.played & 3
    deal.hands[seat] ^= 1 << card
    if place:
        _watch(deal, seat, card)
        if _BEATING[deal.contract, deal.best] >> card & 1:
            deal.best, deal.top = card, place
    else:
        deal.led, deal.best, deal.top, deal.pot = card >> 3, card, 0, 0
    deal.pot += _POINTS[deal.contract, card]
    may_call = card >> 3 == deal.led or deal.contract != _ALL_TRUMPS
    if may_call and deal.hands[seat] & _MATES[deal.contract, card]:
        deal.raw[seat & 1] += BELOTE_POINTS
    deal.played += 1
    if place == 3:
        deal.leader = deal.leader + deal.top & 3
        deal.takers |= 1 << (deal.leader & 1)
        deal.raw[deal.leader & 1] += deal.pot


@compiled
def _watch(deal: Record, seat: int, card: int) -> None:
    if card >> 3 != deal.led and not _TRUMPS[deal.contract] >> card & 1:
        deal.discards |= 1 << 8 * seat + (card >> 3)
    for demand in _demands(deal):
        if demand >> card & 1:
            return
        deal.lacks[seat] |= demand
