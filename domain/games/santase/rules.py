"""The rules of Santase. A game is a match of many deals."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from domain.cards.card import Card
from domain.cards.orders import spouse
from domain.engine.contracts import Rules, Standing, leaders
from domain.engine.events import OPEN, Viewer, knows
from domain.engine.setup import Dealer, Setup
from domain.engine.tricks import CardPlayed, Play, TrickTaken, beats
from domain.games.santase import claims, legality
from domain.games.santase import events as ev
from domain.games.santase.notation import Command, Extra, is_claim
from domain.games.santase.state import State, evolve, plus
from domain.games.santase.values import (
    DECK,
    FALSE_CLAIM,
    GOAL,
    HALFWAY,
    LAST_TRICK,
    MOST_GAME_POINTS,
    NINES,
    POINTS,
    STRENGTH,
    TRICKS,
    marriage_worth,
)
from domain.games.santase.view import Claim, Close, View

Verdict = tuple[int | None, int, ev.Reason]
"""The winner, the game points, and why."""


class SantaseRules(Rules[State, View, Command, ev.SantaseEvent]):
    evolve = staticmethod(evolve)

    def initial(self, setup: Setup) -> State:
        target, penalty = self.options["target"], self.options["failed-close"]
        claim = cast(Claim, self.options["claim"])
        table = View(int(target), int(penalty), claim=claim)
        return State(Dealer.of(setup), table)

    def start(self, state: State) -> Sequence[ev.SantaseEvent]:
        return [_deal(state, leader=0)]

    def decide(
        self, state: State, seat: int, command: Command
    ) -> Sequence[ev.SantaseEvent]:
        table = state.table
        legality.check(table, state.hands[seat], command)
        claimer = seat if is_claim(command) else None
        if isinstance(command, Play):
            if table.trick.cards:
                return _follow(state, seat, command.card)
            return _lead(state, seat, command.card, claimer)
        if command is Extra.CLAIM:
            return _ending(state, claimer)
        if command is Extra.CLOSE:
            return [ev.StockClosed(seat)]
        assert table.trump_card is not None
        return [ev.NineExchanged(seat, table.trump_card, NINES[table.trump])]

    def standing(self, state: State) -> Standing:
        table = state.table
        winners = leaders(table.scores) if table.to_move is None else ()
        return Standing(table.to_move, table.scores, winners)

    def view(self, state: State, viewer: Viewer) -> View:
        return replace(
            state.table,
            viewer=viewer,
            hands=ev.hands_for(viewer, state.hands),
            stock=state.stock if viewer == OPEN else None,
        )

    def legal(self, view: View) -> Sequence[Command]:
        return legality.legal(view, view.hand_to_move)

    def redact(self, event: ev.SantaseEvent, viewer: Viewer) -> ev.SantaseEvent:
        match event:
            case ev.CardsDealt(hands=hands) if viewer != OPEN:
                hands = ev.hands_for(viewer, hands)
                return replace(event, hands=hands, stock=None)
            case ev.CardDrawn(seat, face_up=False) if not knows(viewer, seat):
                return ev.CardDrawn(seat, None)
        return event


def _deal(state: State, leader: int) -> ev.CardsDealt:
    """Three cards each, twice, and the thirteenth face up."""
    cards = state.dealer.deal_cards(DECK, state.shuffles)
    first, second = cards[0:3] + cards[6:9], cards[3:6] + cards[9:12]
    hands = (second, first) if leader else (first, second)
    return ev.CardsDealt(leader, cards[12], hands, cards[13:])


def _lead(
    state: State, seat: int, card: Card, claimer: int | None
) -> list[ev.SantaseEvent]:
    table, played, other = state.table, CardPlayed(seat, card), spouse(card)
    if other is None or not claims.marries(table, state.hands[seat], card):
        return [played]
    marriage = ev.MarriageDeclared(
        seat, other, marriage_worth(card, table.trump)
    )
    after = evolve(evolve(state, played), marriage)
    return [played, marriage, *_ending(after, claimer)]


def _follow(state: State, seat: int, card: Card) -> list[ev.SantaseEvent]:
    lead, trump = state.table.trick.cards[0], state.table.trump
    taker = seat if beats(card, lead, trump, STRENGTH) else 1 - seat
    played = CardPlayed(seat, card)
    taken = TrickTaken(taker, POINTS[lead] + POINTS[card])
    after = evolve(evolve(state, played), taken)
    return [played, taken, *(_ending(after) or _draws(after, taker))]


def _draws(state: State, taker: int) -> list[ev.SantaseEvent]:
    if state.table.strict:
        return []
    first = ev.CardDrawn(taker, state.stock[0])
    if len(state.stock) > 1:
        return [first, ev.CardDrawn(1 - taker, state.stock[1])]
    return [
        first,
        ev.CardDrawn(1 - taker, state.table.trump_card, face_up=True),
    ]


def _ending(state: State, claimer: int | None = None) -> list[ev.SantaseEvent]:
    """If the deal is over: its score, and the next deal if the match is not."""
    table = state.table
    if claimer is None and not _is_over(table):
        return []
    result = _score(table, claimer)
    if max(evolve(state, result).table.scores) >= table.target:
        return [result]
    leader = table.tricks[0].leader if result.seat is None else 1 - result.seat
    return [result, _deal(state, leader)]


def _is_over(table: View) -> bool:
    return claims.stops_by_itself(table) or not any(table.hand_sizes)


def _score(table: View, claimer: int | None) -> ev.DealScored:
    totals, last_trick, married = table.points, (0, 0), (0, 0)
    if len(table.tricks) == TRICKS:
        last_trick = plus(last_trick, table.trick.leader, LAST_TRICK)
        totals = plus(totals, table.trick.leader, LAST_TRICK)
    for marriage in table.marriages:
        married = plus(married, marriage.seat, marriage.points)
    return ev.DealScored(
        *verdict(table, totals, claimer),
        totals=totals,
        card_points=(
            table.points[0] - married[0],
            table.points[1] - married[1],
        ),
        marriages=married,
        last_trick=last_trick,
        closer=table.closed_by,
        claimer=claimer,
        unclaimed=claims.is_manual(table) and claimer is None,
    )


def failed_close_cost(close: Close, penalty: int) -> int:
    return penalty if close.tricks_won[1 - close.seat] else MOST_GAME_POINTS


def verdict(table: View, totals: ev.Pair, claimer: int | None) -> Verdict:
    if claimer is not None and totals[claimer] < GOAL:
        return _false_claim(table, claimer)
    if table.close is not None and totals[table.close.seat] < GOAL:
        return _failed(table.close, table.failed_close)
    if claimer is not None:
        return _win_over(1 - claimer, table, totals)
    if totals[0] == totals[1]:
        return None, 0, ev.Reason.DRAW
    return _win_over(totals.index(min(totals)), table, totals)


def _win_over(loser: int, table: View, totals: ev.Pair) -> Verdict:
    if totals[loser] >= HALFWAY:
        return 1 - loser, 1, ev.Reason.LOSER_REACHED_33
    if table.tricks_won[loser]:
        return 1 - loser, 2, ev.Reason.LOSER_UNDER_33
    return 1 - loser, MOST_GAME_POINTS, ev.Reason.LOSER_NO_TRICK


def _failed(close: Close, penalty: int) -> Verdict:
    cost = failed_close_cost(close, penalty)
    if cost > penalty:
        return 1 - close.seat, cost, ev.Reason.FAILED_CLOSE_NO_TRICK
    return 1 - close.seat, cost, ev.Reason.FAILED_CLOSE


def _false_claim(table: View, claimer: int) -> Verdict:
    if table.tricks_won[1 - claimer]:
        return 1 - claimer, FALSE_CLAIM, ev.Reason.FALSE_CLAIM
    return 1 - claimer, MOST_GAME_POINTS, ev.Reason.FALSE_CLAIM_NO_TRICK
