"""A match's state, and how events change it."""

from typing import TypeVar, assert_never

import msgspec
from msgspec.structs import replace

from domain.cards.card import Card, Cards, Suit
from domain.cards.orders import without
from domain.engine.setup import Dealer
from domain.engine.tricks import CardPlayed, Trick, TrickTaken
from domain.games.santase import events as ev
from domain.games.santase.values import in_hand_order
from domain.games.santase.view import Close, Exchange, Marriage, View

Item = TypeVar("Item")
Holdings = tuple[Cards, Cards]


class State(msgspec.Struct, frozen=True, gc=False):
    """`table` is what the public knows. The secrets lie beside it."""

    dealer: Dealer
    table: View
    hands: Holdings = ((), ())
    stock: Cards = ()
    """The face-down cards, top first."""
    shuffles: int = 0


def evolve(state: State, event: ev.SantaseEvent) -> State:
    match event:
        case CardPlayed():
            return _played(state, event.seat, event.card)
        case ev.CardDrawn():
            assert event.card is not None
            return _drawn(state, event.seat, event.card, event.face_up)
        case TrickTaken():
            return replace(state, table=_taken(state.table, event))
        case ev.CardsDealt():
            return _dealt(state, event)
        case ev.MarriageDeclared():
            return replace(state, table=_married(state.table, event))
        case ev.NineExchanged():
            return _exchanged(state, event)
        case ev.StockClosed(seat):
            close = Close(seat, state.table.tricks_won)
            return replace(state, table=replace(state.table, close=close))
        case ev.DealScored():
            return replace(state, table=_scored(state.table, event))
    assert_never(event)


def plus(pair: ev.Pair, seat: int, more: int) -> ev.Pair:
    return ((pair[0] + more, pair[1]), (pair[0], pair[1] + more))[seat]


def _dealt(state: State, event: ev.CardsDealt) -> State:
    (ours, theirs), trump, last = event.hands, event.card.suit, state.table
    if not (ours and theirs and event.stock):
        raise ValueError("A deal with its secrets hidden cannot be played.")
    table = View(
        last.target,
        last.failed_close,
        last.scores,
        claim=last.claim,
        to_move=event.seat,
        trump=trump,
        turned_up=event.card,
        trump_card=event.card,
        stock_size=len(event.stock) + 1,
        hand_sizes=(len(ours), len(theirs)),
        trick=Trick(event.seat),
    )
    hands = in_hand_order(ours, trump), in_hand_order(theirs, trump)
    return State(state.dealer, table, hands, event.stock, state.shuffles + 1)


def _played(state: State, seat: int, card: Card) -> State:
    table, trick = state.table, state.table.trick
    table = replace(
        table,
        to_move=1 - seat,
        hand_sizes=plus(table.hand_sizes, seat, -1),
        shown=_no_longer_shown(table.shown, seat, card),
        trick=Trick(trick.leader, (*trick.cards, card)),
    )
    return replace(state, table=table, hands=_less(state.hands, seat, card))


def _taken(table: View, event: TrickTaken) -> View:
    seat, points = event.seat, event.points
    finished = Trick(table.trick.leader, table.trick.cards, seat)
    return replace(
        table,
        to_move=seat,
        trick=Trick(seat),
        tricks=(*table.tricks, finished),
        tricks_won=plus(table.tricks_won, seat, 1),
        points=plus(table.points, seat, points),
    )


def _drawn(state: State, seat: int, card: Card, face_up: bool) -> State:
    table, trump = state.table, state.table.trump
    sizes = plus(table.hand_sizes, seat, 1)
    table = replace(table, stock_size=table.stock_size - 1, hand_sizes=sizes)
    if face_up:
        shown = _more(table.shown, seat, card, trump)
        table = replace(table, trump_card=None, shown=shown)
    hands = _more(state.hands, seat, card, trump)
    return replace(state, table=table, hands=hands, stock=state.stock[1:])


def _married(table: View, event: ev.MarriageDeclared) -> View:
    seat, card = event.seat, event.card
    shown = _no_longer_shown(table.shown, seat, card)
    marriage = Marriage(seat, card.suit, event.points, len(table.tricks))
    return replace(
        table,
        shown=_more(shown, seat, card, table.trump),
        points=plus(table.points, seat, event.points),
        marriages=(*table.marriages, marriage),
    )


def _exchanged(state: State, event: ev.NineExchanged) -> State:
    table, seat, trump = state.table, event.seat, state.table.trump
    shown = _more(table.shown, seat, event.card, trump)
    hands = _more(_less(state.hands, seat, event.nine), seat, event.card, trump)
    made = Exchange(seat, event.card, len(table.tricks))
    table = replace(table, trump_card=event.nine, shown=shown, exchange=made)
    return replace(state, table=table, hands=hands)


def _scored(table: View, event: ev.DealScored) -> View:
    scores = table.scores
    if event.seat is not None:
        scores = plus(scores, event.seat, event.points)
    return replace(
        table, to_move=None, scores=scores, points=event.totals, result=event
    )


def _no_longer_shown(shown: Holdings, seat: int, card: Card) -> Holdings:
    return _less(shown, seat, card) if card in shown[seat] else shown


def _less(held: Holdings, seat: int, card: Card) -> Holdings:
    return _with(held, seat, without(held[seat], card))


def _more(held: Holdings, seat: int, card: Card, trump: Suit) -> Holdings:
    return _with(held, seat, in_hand_order((*held[seat], card), trump))


def _with(pair: tuple[Item, Item], seat: int, item: Item) -> tuple[Item, Item]:
    return ((item, pair[1]), (pair[0], item))[seat]
