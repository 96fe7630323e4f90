"""The rules of `compact.py`, for one deal at a time.

Player 0 is the one who was on lead when the deal was taken over.
"""

import numpy as np

from domain.bots.compiler import Array, Record, compiled, lowest_bit, struct
from domain.bots.santase import bits
from domain.bots.santase.compact import Deals
from domain.games.santase.legality import LEAST_STOCK
from domain.games.santase.values import (
    GOAL,
    HALFWAY,
    LAST_TRICK,
    MOST_GAME_POINTS,
    RANK_POINTS,
    TRICKS,
)

for _function in (
    bits.below,
    bits.suits_of,
    bits.spouses,
    bits.takers,
    bits.strict_replies,
    bits.ruled_out,
    bits.marriage_worth,
):
    compiled(_function)

CLOSE = 1 << 7
"""A move, like a card, and on a bit that no card has."""
_PAIRS = "hands", "possible", "shown", "points", "tricks", "at_stake"
_POINTS = np.array(RANK_POINTS)
DEAL = struct(
    **dict.fromkeys(_PAIRS, ("i4", 2)),
    stock=("i4", TRICKS),  # From the face-up card to the top.
    stock_size="i4",
    lead="i4",
    leader="i4",
    is_unclaimed="i4",
    failed_close="i4",
)


def records_of(deals: Deals, failed_close: int) -> Array:
    records = np.zeros(len(deals), DEAL)
    for name in _PAIRS:
        records[name] = getattr(deals, name).T
    records["stock"][:, 0] = deals.face_up
    records["stock"][:, 1 : 1 + len(deals.stock)] = deals.stock[::-1].T
    records["stock_size"], records["lead"] = deals.stock_size, deals.lead.sum(0)
    records["is_unclaimed"] = deals.is_unclaimed
    records["failed_close"] = failed_close
    return records


@compiled
def mover_of(deal: Record) -> int:
    return int(deal.leader ^ (deal.lead != 0))


@compiled
def points_of(card: int) -> int:
    return int(_POINTS[lowest_bit(card) & 7])


@compiled
def playable(deal: Record) -> int:
    hand = int(deal.hands[mover_of(deal)])
    if deal.lead and not deal.stock_size:
        return bits.strict_replies(hand, int(deal.lead))
    return hand


@compiled
def allows_extras(deal: Record) -> bool:
    return not deal.lead and LEAST_STOCK <= int(deal.stock_size) < TRICKS


@compiled
def is_over(deal: Record) -> bool:
    has_goal = deal.points[deal.leader] >= GOAL and not deal.is_unclaimed
    return bool(has_goal or not deal.hands[1 - deal.leader])


@compiled
def game_points(deal: Record) -> int:
    """Player 0's less player 1's, once it is over."""
    for seat in range(2):
        if deal.at_stake[seat] and deal.points[seat] < GOAL:
            return int(deal.at_stake[seat] * (2 * seat - 1))
    taker, other = deal.leader, 1 - deal.leader
    played_out = deal.tricks[0] + deal.tricks[1] == TRICKS
    ours, theirs = (
        deal.points[taker] + LAST_TRICK * played_out,
        deal.points[other],
    )
    no_trick = not (deal.tricks[0] and deal.tricks[1])
    winner = 1 if deal.hands[other] else np.sign(ours - theirs)
    won = winner * (1 + (min(ours, theirs) < HALFWAY) + no_trick)
    return int(won * (1 - 2 * taker))


@compiled
def exchange(deal: Record) -> None:
    """If the leader holds the nine of trumps."""
    if deal.hands[deal.leader] & bits.TRUMP_NINE:
        deal.hands[deal.leader] ^= bits.TRUMP_NINE | deal.stock[0]
        _forget(deal, bits.TRUMP_NINE)
        _show(deal, int(deal.leader), int(deal.stock[0]))
        deal.stock[0] = bits.TRUMP_NINE


@compiled
def play(deal: Record, move: int) -> None:
    seat = mover_of(deal)
    if move == CLOSE:
        has_trick, deal.stock_size = deal.tricks[1 - seat], 0
        deal.at_stake[seat] = (
            deal.failed_close if has_trick else MOST_GAME_POINTS
        )
        return
    deal.hands[seat] ^= move
    _forget(deal, move)
    if deal.lead:
        _finish_trick(deal, int(deal.lead), move)
        return
    deal.lead = move
    if deal.stock_size < TRICKS:
        other_half = deal.hands[seat] & bits.spouses(move)
        deal.points[seat] += bits.marriage_worth(other_half)
        _show(deal, seat, other_half)


@compiled
def _finish_trick(deal: Record, lead: int, reply: int) -> None:
    if not deal.stock_size:
        deal.possible[1 - deal.leader] &= ~bits.ruled_out(lead, reply)
    deal.leader ^= reply & bits.takers(lead) != 0
    deal.points[deal.leader] += points_of(lead) + points_of(reply)
    deal.tricks[deal.leader] += 1
    deal.lead = deal.is_unclaimed = 0
    if deal.stock_size:
        deal.stock_size -= 2
        deal.hands[deal.leader] |= deal.stock[deal.stock_size + 1]
        deal.hands[1 - deal.leader] |= deal.stock[deal.stock_size]
        if not deal.stock_size:
            _show(deal, 1 - deal.leader, int(deal.stock[0]))


@compiled
def _forget(deal: Record, card: int) -> None:
    for seat in range(2):
        deal.possible[seat] &= ~card
        deal.shown[seat] &= ~card


@compiled
def _show(deal: Record, seat: int, cards: int) -> None:
    deal.shown[seat] |= cards
    deal.possible[seat] |= cards
    deal.possible[1 - seat] &= ~cards
