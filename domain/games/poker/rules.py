"""The rules of video poker. A game is one sitting."""

from collections.abc import Sequence
from functools import cached_property
from typing import assert_never

import msgspec
from msgspec.structs import replace

from domain.cards.card import Cards
from domain.cards.decks import Deck
from domain.engine import units
from domain.engine.contracts import BaseView, Rules, Standing
from domain.engine.events import Viewer
from domain.engine.setup import Dealer, Setup
from domain.errors import IllegalMove
from domain.games.poker import events as ev
from domain.games.poker.lines import line_of
from domain.games.poker.notation import BETS, SWAPS, Bet, CashOut, Command, Swap
from domain.games.poker.paytables import MAX_BET, Paytable, paytable_named


class View(BaseView, frozen=True):
    credits: int = 0
    bet: int = 0
    hand: Cards = ()
    drawing: bool = False
    """The hand is dealt, and waits for its swap."""
    swapped: tuple[int, ...] = ()
    discarded: Cards = ()
    paid: int = 0
    over: bool = False

    def held_by(self, seat: int) -> Sequence[str]:
        return [card.code for card in self.hand]


class State(msgspec.Struct, frozen=True, gc=False):
    """The only secret is the rest of the deck, which the dealer keeps."""

    dealer: Dealer
    shuffles: int = 0
    table: View = View()
    settled: tuple[int, ...] = (0,) * MAX_BET
    """How many hands have been played out at each bet, from 1 up."""


class PokerRules(Rules[State, View, Command, ev.PokerEvent]):
    @cached_property
    def paytable(self) -> Paytable:
        return paytable_named(self.options["paytable"])

    def initial(self, setup: Setup) -> State:
        return State(Dealer.of(setup))

    def start(self, state: State) -> Sequence[ev.PokerEvent]:
        return [ev.SatDown(int(self.options["credits"]))]

    def decide(
        self, state: State, seat: int, command: Command
    ) -> Sequence[ev.PokerEvent]:
        _check(state.table, command)
        match command:
            case Bet(coins):
                deck = state.dealer.deal_cards(Deck.SORTED, state.shuffles)
                return [ev.HandDealt(coins, deck[: Deck.HAND_SIZE])]
            case Swap(positions):
                return self._draw(state, positions)
        return [ev.SittingEnded(state.table.credits)]

    def evolve(self, state: State, event: ev.PokerEvent) -> State:
        shuffles = state.shuffles + isinstance(event, ev.HandDealt)
        table, settled = _table_after(state.table, event), state.settled
        if isinstance(event, ev.HandPaid):
            bet = table.bet
            settled = tuple([n + (b == bet) for b, n in enumerate(settled, 1)])
        return State(state.dealer, shuffles, table, settled)

    def standing(self, state: State) -> Standing:
        """A sitting is won by leaving with more than one came with."""
        table = state.table
        if not table.over:
            return Standing(0, (table.credits,), has_choice=True)
        is_ahead = table.credits > int(self.options["credits"])
        return Standing(None, (table.credits,), (0,) if is_ahead else ())

    def view(self, state: State, viewer: Viewer) -> View:
        return state.table

    def legal(self, view: View) -> Sequence[Command]:
        if view.over:
            return []
        return SWAPS if view.drawing else [*BETS[: view.credits], CashOut()]

    def _draw(
        self, state: State, positions: tuple[int, ...]
    ) -> list[ev.PokerEvent]:
        table = state.table
        deck = state.dealer.deal_cards(Deck.SORTED, state.shuffles - 1)
        drawn = deck[Deck.HAND_SIZE :][: len(positions)]
        discarded = tuple([table.hand[n - 1] for n in positions])
        hand = _after_swap(table.hand, positions, drawn)
        line = line_of(hand, self.paytable)
        points = self.paytable.payout(line, table.bet)
        events: list[ev.PokerEvent] = [
            ev.CardsSwapped(positions, discarded, drawn),
            ev.HandPaid(hand, line, points),
        ]
        return (
            events if table.credits + points else [*events, ev.SittingEnded(0)]
        )


def _check(table: View, command: Command) -> None:
    if isinstance(command, Swap) and not table.drawing:
        raise IllegalMove("bet-first", "Bet first: no hand is in play.")
    if table.drawing and not isinstance(command, Swap):
        raise IllegalMove(
            "draw-first", "Finish this hand first: swap some cards, or stand."
        )
    if not isinstance(command, Bet):
        return
    if command not in BETS:
        raise IllegalMove(
            "bet-size", "A bet is 1 to 5 credits, not {n}.", n=command.coins
        )
    if command.coins > table.credits:
        left = units.credits(table.credits)
        raise IllegalMove("too-poor", "You have only {left} to bet.", left=left)


def _table_after(table: View, event: ev.PokerEvent) -> View:
    match event:
        case ev.SatDown(credits):
            return View(credits)
        case ev.HandDealt(bet, cards):
            return View(table.credits - bet, bet, cards, drawing=True)
        case ev.CardsSwapped(positions, discarded, drawn):
            hand = _after_swap(table.hand, positions, drawn)
            return replace(
                table, hand=hand, swapped=positions, discarded=discarded
            )
        case ev.HandPaid(_, _, points):
            credits = table.credits + points
            return replace(table, credits=credits, paid=points, drawing=False)
        case ev.SittingEnded():
            return replace(table, over=True)
    assert_never(event)


def _after_swap(hand: Cards, positions: tuple[int, ...], drawn: Cards) -> Cards:
    cards = list(hand)
    for position, card in zip(positions, drawn, strict=True):
        cards[position - 1] = card
    return tuple(cards)
