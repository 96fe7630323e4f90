"""A match's state, and how events change it."""

from typing import assert_never

import msgspec
from msgspec.structs import replace

from domain.cards.card import Card, Cards
from domain.cards.orders import without
from domain.engine.setup import Dealer
from domain.engine.tricks import CardPlayed, Trick, TrickTaken
from domain.games.belote import events as ev
from domain.games.belote.auction import Auction
from domain.games.belote.contracts import Contract, arranged
from domain.games.belote.declarations import BeloteCall, Declaration
from domain.games.belote.house_rules import USUAL, HouseRules
from domain.games.belote.scoring import ScoreSheet, Stake
from domain.games.belote.seats import Pair, seat_after


class Match(msgspec.Struct, frozen=True, gc=False):
    """What outlasts a deal."""

    target: int
    scores: Pair = (0, 0)
    written: tuple[Pair, ...] = ()
    hanging: int = 0
    house: HouseRules = USUAL


class State(msgspec.Struct, frozen=True, gc=False):
    dealer: Dealer
    match: Match
    opener: int = 0
    to_move: int | None = None
    hands: tuple[Cards, ...] = ((), (), (), ())
    trick: Trick = Trick(0)
    auction: Auction = Auction()
    stake: Stake | None = None
    """None until the auction is over."""
    tricks: tuple[Trick, ...] = ()
    declarations: tuple[Declaration, ...] = ()
    belotes: tuple[BeloteCall, ...] = ()
    sheet: ScoreSheet | None = None

    @property
    def house(self) -> HouseRules:
        return self.match.house


def evolve(state: State, event: ev.BeloteEvent) -> State:
    match event:
        case CardPlayed():
            return _played(state, event.seat, event.card)
        case TrickTaken():
            return _taken(state, event.seat)
        case ev.Passed() | ev.BidMade() | ev.Doubled() | ev.Redoubled():
            auction = state.auction.after(event.seat, ev.call_in(event))
            to_move = seat_after(event.seat)
            return replace(state, auction=auction, to_move=to_move)
        case ev.CardsDealt(opener, hands):
            fresh = State(state.dealer, state.match, opener, opener)
            return _dealt(replace(fresh, trick=Trick(opener)), hands, None)
        case ev.AuctionWon(seat, contract, multiplier):
            stake = Stake(contract, seat, multiplier, state.match.hanging)
            return replace(state, stake=stake, to_move=state.opener)
        case ev.HandsFilled(hands):
            return _dealt(state, hands, state.auction.contract)
        case ev.Declared() | ev.BeloteCalled() | ev.DeclarationShown():
            return _announced(state, event)
        case ev.DealScored(sheet) | ev.DealThrownIn(sheet):
            return _scored(state, sheet)
    assert_never(event)


def _dealt(state: State, more: ev.Hands, contract: Contract | None) -> State:
    hands = zip(state.hands, more, strict=True)
    sorted_hands = [arranged(old + new, contract) for old, new in hands]
    return replace(state, hands=tuple(sorted_hands))


def _played(state: State, seat: int, card: Card) -> State:
    hands = list(state.hands)
    hands[seat] = without(hands[seat], card)
    trick = Trick(state.trick.leader, (*state.trick.cards, card))
    to_move = seat_after(seat)
    return replace(state, hands=tuple(hands), trick=trick, to_move=to_move)


def _taken(state: State, seat: int) -> State:
    tricks = (*state.tricks, replace(state.trick, taker=seat))
    to_move = seat if state.hands[seat] else None
    return replace(state, trick=Trick(seat), tricks=tricks, to_move=to_move)


def _announced(
    state: State, event: ev.Declared | ev.BeloteCalled | ev.DeclarationShown
) -> State:
    match event:
        case ev.Declared(seat, kind, cards):
            declared = (*state.declarations, Declaration(seat, kind, cards))
            return replace(state, declarations=declared)
        case ev.BeloteCalled(seat, suit):
            belotes = (*state.belotes, BeloteCall(seat, suit))
            return replace(state, belotes=belotes)
        case ev.DeclarationShown(seat, kind, cards, points):
            return _shown(state, Declaration(seat, kind, cards, points))
    assert_never(event)


def _shown(state: State, shown: Declaration) -> State:
    declared = list(state.declarations)
    declared[declared.index(replace(shown, points=None))] = shown
    return replace(state, declarations=tuple(declared))


def _scored(state: State, sheet: ScoreSheet) -> State:
    written = (*state.match.written, sheet.written)
    match = replace(
        state.match, scores=sheet.scores, written=written, hanging=sheet.hanging
    )
    return replace(state, match=match, sheet=sheet, to_move=None)
