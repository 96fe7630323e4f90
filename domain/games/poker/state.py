"""A sitting's state, how events change it, and what the player sees."""

from typing import assert_never

import msgspec
from msgspec.structs import replace

from domain.cards.card import Cards
from domain.engine.setup import Dealer
from domain.games.poker.events import (
    CardsSwapped,
    HandDealt,
    HandPaid,
    PokerEvent,
    SatDown,
    SittingEnded,
)
from domain.games.poker.paytables import MAX_BET


class View(msgspec.Struct, frozen=True):
    credits: int = 0
    bet: int = 0
    hand: Cards = ()
    drawing: bool = False
    """The hand is dealt, and waits for its swap."""
    swapped: tuple[int, ...] = ()
    discarded: Cards = ()
    paid: int = 0
    over: bool = False


class State(msgspec.Struct, frozen=True):
    """The only secret is the rest of the deck, which the dealer keeps."""

    dealer: Dealer
    shuffles: int = 0
    table: View = View()
    settled: tuple[int, ...] = (0,) * MAX_BET
    """How many hands have been played out at each bet, from 1 up."""


def evolve(state: State, event: PokerEvent) -> State:
    shuffles = state.shuffles + isinstance(event, HandDealt)
    table, settled = _table_after(state.table, event), state.settled
    if isinstance(event, HandPaid):
        settled = tuple(n + (b == table.bet) for b, n in enumerate(settled, 1))
    return State(state.dealer, shuffles, table, settled)


def _table_after(table: View, event: PokerEvent) -> View:
    match event:
        case SatDown(credits):
            return View(credits)
        case HandDealt(bet, cards):
            return View(table.credits - bet, bet, cards, drawing=True)
        case CardsSwapped(positions, discarded, drawn):
            hand = after_swap(table.hand, positions, drawn)
            return replace(
                table, hand=hand, swapped=positions, discarded=discarded
            )
        case HandPaid(_, _, points):
            credits = table.credits + points
            return replace(table, credits=credits, paid=points, drawing=False)
        case SittingEnded():
            return replace(table, over=True)
    assert_never(event)


def after_swap(hand: Cards, positions: tuple[int, ...], drawn: Cards) -> Cards:
    new = dict(zip(positions, drawn, strict=True))
    return tuple(new.get(n, card) for n, card in enumerate(hand, start=1))
