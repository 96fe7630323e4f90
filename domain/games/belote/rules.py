"""The rules of Belote. A game is one match."""

from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from domain.cards.card import Cards
from domain.engine.contracts import Rules, Standing
from domain.engine.events import Viewer, knows
from domain.engine.setup import Dealer, Setup
from domain.engine.tricks import CardPlayed, Play, TrickTaken, check_held
from domain.errors import IllegalMove
from domain.games.belote import announcing, duties
from domain.games.belote import events as ev
from domain.games.belote.contracts import DECK, TRICKS, Contract
from domain.games.belote.declarations import Declaration
from domain.games.belote.house_rules import HouseRules
from domain.games.belote.notation import Call, Command, Declare
from domain.games.belote.reckoning import reckon
from domain.games.belote.scoring import Stake, thrown_in
from domain.games.belote.seats import SEATS, TEAMS, seat_after
from domain.games.belote.state import Match, State, evolve
from domain.games.belote.view import View, legal, view_of

Packets = tuple[tuple[int, int], ...]
"""For each round of a deal: where in the deck it starts, and its size."""
BEFORE_AUCTION: Packets = ((0, 3), (12, 2))
AFTER_AUCTION: Packets = ((20, 3),)


class BeloteRules(Rules[State, View, Command, ev.BeloteEvent]):
    evolve = staticmethod(evolve)
    view = staticmethod(view_of)
    legal = staticmethod(legal)

    def initial(self, setup: Setup) -> State:
        target, house = self.options["target"], HouseRules.of(self.options)
        return State(Dealer.of(setup), Match(int(target), house=house))

    def start(self, state: State) -> Sequence[ev.BeloteEvent]:
        return [deal(state, 0)]

    def decide(
        self, state: State, seat: int, command: Command
    ) -> Sequence[ev.BeloteEvent]:
        if not isinstance(command, Play | Declare):
            if state.stake is not None:
                raise IllegalMove(
                    "auction-over", "The auction is over: play a card."
                )
            return _call(state, seat, command)
        if state.stake is None:
            raise IllegalMove(
                "auction-first", "The auction comes first: bid or pass."
            )
        if isinstance(command, Declare):
            return _declared(announcing.declared_aloud(state, seat))
        return _play(state, state.stake, seat, command)

    def standing(self, state: State) -> Standing:
        winner = state.sheet.winner if state.sheet else None
        winners = () if winner is None else TEAMS[winner]
        return Standing(state.to_move, state.match.scores * 2, winners)

    def redact(self, event: ev.BeloteEvent, viewer: Viewer) -> ev.BeloteEvent:
        match event:
            case ev.CardsDealt(hands=hands) | ev.HandsFilled(hands=hands):
                known = (hands[n] if knows(viewer, n) else () for n in SEATS)
                return replace(event, hands=tuple(known))
            case ev.Declared(seat, kind) if not knows(viewer, seat):
                return ev.Declared(seat, kind, ())
        return event


def deal(state: State, number: int) -> ev.CardsDealt:
    return ev.CardsDealt(number % 4, _dealt(state, number, BEFORE_AUCTION))


def _dealt(state: State, number: int, packets: Packets) -> ev.Hands:
    deck = state.dealer.deal_cards(DECK, number)
    south, east, north, west = (
        _share(deck, (seat - number) % 4, packets) for seat in SEATS
    )
    return south, east, north, west


def _share(deck: Cards, turn: int, packets: Packets) -> Cards:
    dealt = (deck[start + turn * size :][:size] for start, size in packets)
    return sum(dealt, ())


def _call(state: State, seat: int, call: Call) -> list[ev.BeloteEvent]:
    state.auction.check(seat, call)
    made, auction = ev.call_made(seat, call), state.auction.after(seat, call)
    if not auction.is_over:
        return [made]
    match, number = state.match, len(state.match.written)
    if auction.contract is None or auction.declarer is None:
        sheet = thrown_in(match.hanging, match.scores, match.target)
        return [made, ev.DealThrownIn(sheet), deal(state, number + 1)]
    won = ev.AuctionWon(auction.declarer, auction.contract, auction.multiplier)
    return [made, won, ev.HandsFilled(_dealt(state, number, AFTER_AUCTION))]


def _play(
    state: State, stake: Stake, seat: int, play: Play
) -> list[ev.BeloteEvent]:
    hand, trick, contract = state.hands[seat], state.trick, stake.contract
    check_held(card := play.card, hand)
    duties.check_duty(card, hand, trick, contract, state.house)
    declared, calls_belote = announcing.said_with(state, seat, play)
    events = [*_declared(declared), CardPlayed(seat, card)]
    if calls_belote:
        events.append(ev.BeloteCalled(seat, card.suit))
    if len(trick.cards) == 3:
        events.append(_taken(trick.leader, (*trick.cards, card), contract))
        if len(state.tricks) == TRICKS - 1:
            events += _ending(reduce(evolve, events, state), stake)
    return events


def _declared(found: list[Declaration]) -> list[ev.BeloteEvent]:
    return [ev.Declared(own.seat, own.kind, own.cards) for own in found]


def _taken(leader: int, cards: Cards, contract: Contract) -> TrickTaken:
    taker = seat_after(leader, duties.top_place(cards, contract))
    return TrickTaken(taker, contract.points_in(cards))


def _ending(state: State, stake: Stake) -> list[ev.BeloteEvent]:
    match, (declared, sheet) = state.match, reckon(state, stake)
    shown = [
        ev.DeclarationShown(own.seat, own.kind, own.cards, own.points or 0)
        for own in declared
    ]
    if sheet.winner is not None:
        return [*shown, ev.DealScored(sheet)]
    return [*shown, ev.DealScored(sheet), deal(state, len(match.written) + 1)]
