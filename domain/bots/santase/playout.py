"""Playing deals to the end: a batch by `medium`'s weights, or one exactly."""

from functools import cache
from typing import Protocol

import numpy as np

from domain.bots.santase import bits, medium
from domain.bots.santase.bits import Flags, Ints
from domain.bots.santase.compact import Deals
from domain.games.santase.values import (
    GOAL,
    HALFWAY,
    LAST_TRICK,
    MOST_GAME_POINTS,
)


class Policy(Protocol):
    def card(self, deals: Deals) -> Ints: ...

    def closes(self, deals: Deals) -> Flags: ...


class Medium:
    """Each player sees only their own cards, as at a real table.

    Players who saw the sampled deal would guess every card right after a
    close, and so make closing look far safer than it is.
    """

    def card(self, deals: Deals) -> Ints:
        return medium.choose(deals.sight())

    def closes(self, deals: Deals) -> Flags:
        return medium.urge_to_close(deals.sight()) > 0


def play_out(
    deals: Deals, failed_close: int, policy: Policy | None = None
) -> Ints:
    """Each deal's game points: seat 0's less seat 1's. It uses the deals up."""
    policy, closed = policy or Medium(), []
    results = np.zeros(len(deals), np.int32)
    deals = unfinished(deals, results)
    while deals.stock_size:
        if deals.allows_extras:
            deals.exchange()
            closing, deals = _split(deals, policy.closes(deals))
            closing.close(failed_close)
            closed.append(closing)
        deals = _after_a_card(deals, policy, results)
    deals = Deals.joined([deals, *closed])
    while len(deals):
        deals = _after_a_card(deals, policy, results)
    return results


def _after_a_card(deals: Deals, policy: Policy, results: Ints) -> Deals:
    deals.play(policy.card(deals))
    return unfinished(deals, results)


def unfinished(deals: Deals, results: Ints) -> Deals:
    """Writes down the results of the others."""
    over = deals.are_over
    if not over.any():
        return deals
    finished, rest = _split(deals, over)
    results[finished.number] = finished.game_points()
    return rest


def _split(deals: Deals, flags: Flags) -> tuple[Deals, Deals]:
    return deals.only(np.flatnonzero(flags)), deals.only(np.flatnonzero(~flags))


Player = tuple[int, int, bool, int]
"""A hand, its points, whether it has a trick, and its stake as closer."""

_CARDS = bits.members(bits.EVERY_CARD)
_POINTS = {card: bits.points_of_card(card) for card in _CARDS}
_TAKERS = {card: bits.takers(card) for card in _CARDS}
_SPOUSES = {card: bits.spouses(card) for card in _CARDS}
_MARRIAGES = {card: bits.marriage_worth(card) for card in _CARDS}


def solve(deals: Deals) -> list[int]:
    """Seat 0's game points less seat 1's, with open hands and no draws."""
    rows = deals.hands, deals.points, deals.tricks > 0, deals.at_stake
    leaders, followers = (
        zip(*(row[n].tolist() for row in rows), strict=True) for n in (0, 1)
    )
    leads = deals.lead[0].tolist() if len(deals.lead) else [0] * len(deals)
    positions = list(zip(leaders, followers, leads, strict=True))
    values = {it: _value(*it, deals.is_unclaimed) for it in set(positions)}
    return [
        values[position] * (1 - 2 * seat)
        for position, seat in zip(positions, deals.leader.tolist(), strict=True)
    ]


def _value(
    leader: Player, follower: Player, lead: int, is_unclaimed: bool
) -> int:
    low, high = -MOST_GAME_POINTS, MOST_GAME_POINTS
    if lead and leader[1] >= GOAL and not is_unclaimed:
        return _win_over(follower)
    if lead:
        return _best_reply(leader, follower, lead, (low, high))
    return _best_lead(leader, follower, low, high)


def _best_lead(leader: Player, follower: Player, low: int, high: int) -> int:
    """Alpha-beta. The value is the leader's, held between `low` and `high`."""
    hand, points, _, stake = leader
    if points >= GOAL or not hand:
        return _result(leader, follower)
    high = min(high, _win_over(follower))
    low = max(low, -_win_over(leader))
    for card in _cards_of(hand):
        if low >= high:
            break
        married = _MARRIAGES[card] if hand & _SPOUSES[card] else 0
        if points + married >= GOAL:
            return max(low, _win_over(follower))
        after = hand ^ card, points + married, True, stake
        low = max(low, _best_reply(after, follower, card, (low, high)))
    return low


def _best_reply(
    leader: Player, follower: Player, lead: int, window: tuple[int, int]
) -> int:
    (low, high), (hand, points, has_trick, stake) = window, follower
    for card in _cards_of(bits.strict_replies(hand, lead)):
        worth = _POINTS[lead] + _POINTS[card]
        if card & _TAKERS[lead]:
            taker = hand ^ card, points + worth, True, stake
            value = -_best_lead(taker, leader, -high, -low)
        else:
            taker = leader[0], leader[1] + worth, True, leader[3]
            loser = hand ^ card, points, has_trick, stake
            value = _best_lead(taker, loser, low, high)
        high = min(high, value)
        if low >= high:
            break
    return high


def _result(taker: Player, other: Player) -> int:
    """For the taker of the trick that ended the deal."""
    hand, points, _, stake = taker
    if hand:
        return _win_over(other)
    if stake and points < GOAL:
        return -stake
    if not stake and not other[3]:
        points += LAST_TRICK
    if points > other[1] or (other[3] and other[1] < GOAL):
        return _win_over(other)
    return -_win_over((hand, points, True, stake)) if points < other[1] else 0


def _win_over(loser: Player) -> int:
    _, points, has_trick, stake = loser
    if stake and points < GOAL:
        return stake
    return 1 + (points < HALFWAY) + (not has_trick)


@cache
def _cards_of(hand: int) -> tuple[int, ...]:
    """Big cards first, since they soonest decide a deal."""
    return tuple(sorted(bits.members(hand), key=lambda card: -_POINTS[card]))
