"""Playing a batch of deals to the end."""

from typing import Protocol

import numpy as np

from domain.bots.santase import medium
from domain.bots.santase.bits import Flags, Ints
from domain.bots.santase.compact import Deals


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
