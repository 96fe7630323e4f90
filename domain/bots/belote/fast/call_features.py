"""What the network is told of an auction: the mover's five cards, and the
calls. They take the rows after those of the play."""

from typing import NamedTuple

import numpy as np

from domain.bots.belote.fast.deal import bidder_of, may_call
from domain.bots.belote.fast.features import CARD_ROWS, CONTRACT_OF
from domain.bots.belote.search.auctions import DOUBLE, PASS, REDOUBLE
from domain.bots.belote.search.declarations import points_held
from domain.bots.belote.search.tables import NO_TRUMPS, ROLE, integers
from domain.bots.compiler import Array, Record, compiled, count_bits
from domain.bots.network import Rows, row

_CALLS, _STANDING, _KINDS, _ROLES, _HOLDINGS = 9, 7, 4, 4, 256
_PLACES, _STAKES, _ACTS, _DEEDS, _COUNTS = 4, 3, 6, 32, 5
_SEVENS = 0x01010101
_NINES, _JACKS, _ACES = _SEVENS << 2, _SEVENS << 4, _SEVENS << 7
_RUNS = np.minimum(points_held(integers(range(_HOLDINGS))) // 20, 3)

ROWS = Rows(CARD_ROWS)
_SUIT = ROWS.take(_ROLES + 1, 2, _HOLDINGS)
_TURN = ROWS.take(_STANDING, _PLACES, _PLACES, _STAKES, 3)
_SAID = ROWS.take(4, _KINDS, _PLACES, _DEEDS)
_HONOURS = ROWS.take(_KINDS, 2, _COUNTS, _COUNTS, _COUNTS)
_SIDES_SAID = ROWS.take(2, _DEEDS, _DEEDS)

_BY_SUIT = ROWS.take(_ACTS, _ROLES, 3, _HOLDINGS)
_BY_STANDING = ROWS.take(_CALLS, _STANDING, _PLACES, _STAKES, 4)
_BY_PLACE = ROWS.take(_ACTS, _KINDS, _PLACES, _PLACES, 3)
_BY_PARTNER = ROWS.take(_ACTS, _KINDS, _DEEDS, _COUNTS)
_BY_RIVALS = ROWS.take(_ACTS, _KINDS, _DEEDS, _COUNTS)
_BY_OWN = ROWS.take(_ACTS, _KINDS, _DEEDS, _COUNTS)
_BY_BONUS = ROWS.take(_ACTS, _KINDS, 4, _COUNTS, 2)


class _Hearing(NamedTuple):
    hand: int
    said: int
    """A byte a seat, from the mover's."""
    holder: int
    """The seats from the mover to the standing bid's maker."""
    place: int
    stake: int
    round: int
    bonus: int
    """A step for each 20 points of runs, and the most for a carre."""


@compiled
def describe_calls(deal: Record, offer: Record) -> None:
    heard, offer.count = _hearing_of(deal), 0
    _describe_auction(deal, heard, offer.shared)
    for call in range(_CALLS):
        if may_call(deal, call):
            _describe_call(deal, heard, call, offer.own[offer.count])
            offer.moves[offer.count] = call
            offer.count += 1


@compiled
def _hearing_of(deal: Record) -> _Hearing:
    seat = bidder_of(deal)
    hand, bonus = int(deal.fives[seat]), 0
    for suit in range(4):
        bonus += _RUNS[hand >> 8 * suit & 0xFF]
    if hand & hand >> 8 & hand >> 16 & hand >> 24 & 0xFC:
        bonus = 3
    return _Hearing(
        hand,
        (deal.bids | deal.bids << 32) >> 8 * seat,
        (deal.declarer - seat & 3) * (deal.contract >= 0),
        deal.calls & 3,
        deal.multiplier >> 1,
        min(deal.calls >> 2, 2),
        bonus,
    )


@compiled
def _kind(contract: int) -> int:
    """None, a suit, no trumps or all trumps."""
    return (contract >= 0) + max(contract - NO_TRUMPS + 1, 0)


@compiled
def _deeds(said: int) -> int:
    """A seat's byte, with its bids in any suit as one bit."""
    return (said & 15 != 0) + (said >> 3 & 30)


@compiled
def _describe_auction(deal: Record, heard: _Hearing, rows: Array) -> None:
    kind, hand, is_theirs = _kind(deal.contract), heard.hand, heard.holder & 1
    for suit in range(4):
        role = ROLE[deal.contract, 8 * suit] if kind else _ROLES
        rows[suit] = row(_SUIT, (role, is_theirs, hand >> 8 * suit & 0xFF))
    for seat in range(4):
        deeds = _deeds(heard.said >> 8 * seat)
        rows[4 + seat] = row(_SAID, (seat, kind, heard.holder, deeds))
    turn = heard.place, heard.holder, heard.stake, heard.round
    rows[8] = row(_TURN, (deal.contract + 1, *turn))
    jacks, nines = count_bits(hand & _JACKS), count_bits(hand & _NINES)
    aces = count_bits(hand & _ACES)
    rows[9] = row(_HONOURS, (kind, is_theirs, jacks, nines, aces))
    for team in range(2):
        first, second = heard.said >> 8 * team, heard.said >> 8 * team + 16
        rows[10 + team] = row(
            _SIDES_SAID, (team, _deeds(first), _deeds(second))
        )


@compiled
def _describe_call(
    deal: Record, heard: _Hearing, call: int, rows: Array
) -> None:
    """The cards are told as they rank in the contract that it would leave."""
    hand, said, is_bid = heard.hand, heard.said, PASS < call < DOUBLE
    contract = call - 1 if is_bid else deal.contract
    kind, act = _kind(contract), _act(call, heard.holder)
    partner, rivals = said >> 16, said >> 8 | said >> 24
    for suit in range(4):
        role = ROLE[max(contract, 0), 8 * suit] * (kind > 0)
        bit = CONTRACT_OF[suit]
        bidder = 1 if partner >> bit & 1 else 2 * (rivals >> bit & 1)
        holding = hand >> 8 * suit & 0xFF
        rows[suit] = row(_BY_SUIT, (act, role, bidder, holding))
    standing = deal.contract + 1, heard.holder, heard.stake
    rows[4] = row(_BY_STANDING, (call, *standing, deal.passes))
    rows[5] = row(
        _BY_PLACE, (act, kind, heard.place, heard.holder, heard.round)
    )
    tops = count_bits(hand & (_JACKS if kind == 3 else _ACES))
    rows[6] = row(_BY_PARTNER, (act, kind, _deeds(partner), tops))
    rows[7] = row(_BY_RIVALS, (act, kind, _deeds(rivals), tops))
    rows[8] = row(_BY_OWN, (act, kind, _deeds(said), tops))
    rows[9] = row(_BY_BONUS, (act, kind, heard.bonus, tops, heard.place == 0))


@compiled
def _act(call: int, holder: int) -> int:
    """A pass or a bid, over the rivals or not; a double; a redouble."""
    if call >= DOUBLE:
        return 4 + (call == REDOUBLE)
    return 2 * (call != PASS) + (holder & 1)
