"""The rules of Santase. A game is a match of many deals."""

from collections.abc import Iterable, Sequence
from typing import get_args

from msgspec.structs import replace

from domain.bots.santase.levels import rank
from domain.cards.card import Card
from domain.cards.patterns import spouse
from domain.engine.contracts import (
    CardRules,
    Ranked,
    SeatStats,
    Standing,
    leaders,
)
from domain.engine.events import OPEN, Viewer
from domain.engine.picture import Picture
from domain.engine.players import Level
from domain.engine.setup import Dealer, Option, Setup
from domain.engine.tricks import CardPlayed, Play, TrickTaken, beats
from domain.errors import IllegalMove
from domain.games.santase import legality, scoring
from domain.games.santase.commands import NOTATION, Command, Extra, read_command
from domain.games.santase.events import (
    CardDrawn,
    CardsDealt,
    MarriageDeclared,
    NineExchanged,
    SantaseEvent,
    StockClosed,
    hands_for,
    seen,
)
from domain.games.santase.facts import seat_facts
from domain.games.santase.picture import picture
from domain.games.santase.sentences import describe
from domain.games.santase.state import State, evolve
from domain.games.santase.values import (
    DECK,
    NINES,
    POINTS,
    STRENGTH,
    marriage_worth,
)
from domain.games.santase.view import View
from domain.message import Names


class Santase(CardRules[State, View, Command, SantaseEvent]):
    deck = DECK
    events = get_args(SantaseEvent)
    seat_counts = range(2, 3)
    unit = "game point"
    grades = (0.15, 0.5, 1)
    notation = NOTATION
    offered = (
        Option("target", 11, "Game points to win", span=range(1, 1001)),
        Option("failed-close", 3, "Game points for a failed close", (3, 2)),
    )

    def blank(self, setup: Setup) -> State:
        target, penalty = self.options["target"], self.options["failed-close"]
        return State(Dealer.of(setup), View(int(target), int(penalty)))

    def start(self, state: State) -> Sequence[SantaseEvent]:
        return [_deal(state, leader=0)]

    def parse(self, text: str, state: State) -> Command:
        return read_command(text)

    def decide(
        self, state: State, seat: int, command: Command
    ) -> Sequence[SantaseEvent]:
        table = state.table
        if seat != table.to_move:
            raise IllegalMove("It is not your move.")
        legality.check(table, state.hands[seat], command)
        if isinstance(command, Play):
            play = _follow if table.trick.cards else _lead
            return play(state, seat, command.card)
        if command is Extra.CLOSE:
            return [StockClosed(seat)]
        assert table.trump_card is not None
        return [NineExchanged(seat, table.trump_card, NINES[table.trump])]

    def evolve(self, state: State, event: SantaseEvent) -> State:
        return evolve(state, event)

    def standing(self, state: State) -> Standing:
        table = state.table
        winners = leaders(table.scores) if table.to_move is None else ()
        return Standing(table.to_move, table.scores, winners)

    def pieces(self, state: State) -> Iterable[str]:
        table = state.table
        played = [c for t in (*table.tricks, table.trick) for c in t.cards]
        held = [*state.hands[0], *state.hands[1], *state.stock]
        return [c.code for c in (*played, *held, table.trump_card) if c]

    def view(self, state: State, viewer: Viewer) -> View:
        return replace(
            state.table,
            viewer=viewer,
            hands=hands_for(viewer, state.hands),
            stock=state.stock if viewer == OPEN else None,
        )

    def legal(self, view: View) -> Sequence[Command]:
        return legality.legal(view, view.hand_to_move)

    def seen(self, event: SantaseEvent, viewer: Viewer) -> SantaseEvent:
        return seen(event, viewer)

    def describe(self, event: SantaseEvent, names: Names) -> str:
        return describe(event, names)

    def picture(self, view: View, names: Names) -> Picture:
        return picture(view, names)

    def rank(self, view: View, level: Level) -> Sequence[Ranked[Command]]:
        return rank(view, level)

    def facts(self, events: Sequence[SantaseEvent]) -> Sequence[SeatStats]:
        return [seat_facts(events, seat) for seat in range(self.seats)]


def _deal(state: State, leader: int) -> CardsDealt:
    """Three cards each, twice, and the thirteenth face up."""
    cards = state.dealer.deal_cards(DECK, state.shuffles)
    first, second = cards[0:3] + cards[6:9], cards[3:6] + cards[9:12]
    hands = (second, first) if leader else (first, second)
    return CardsDealt(leader, cards[12], hands, cards[13:])


def _lead(state: State, seat: int, card: Card) -> list[SantaseEvent]:
    table, played, other = state.table, CardPlayed(seat, card), spouse(card)
    if other is None or other not in state.hands[seat] or not table.tricks:
        return [played]
    marriage = MarriageDeclared(seat, other, marriage_worth(card, table.trump))
    return [played, marriage, *_ending(evolve(evolve(state, played), marriage))]


def _follow(state: State, seat: int, card: Card) -> list[SantaseEvent]:
    lead, trump = state.table.trick.cards[0], state.table.trump
    taker = seat if beats(card, lead, trump, STRENGTH) else 1 - seat
    played = CardPlayed(seat, card)
    taken = TrickTaken(taker, POINTS[lead] + POINTS[card])
    after = evolve(evolve(state, played), taken)
    return [played, taken, *(_ending(after) or _draws(after, taker))]


def _draws(state: State, taker: int) -> list[SantaseEvent]:
    if state.table.strict:
        return []
    first = CardDrawn(taker, state.stock[0])
    if len(state.stock) > 1:
        return [first, CardDrawn(1 - taker, state.stock[1])]
    return [first, CardDrawn(1 - taker, state.table.trump_card, face_up=True)]


def _ending(state: State) -> list[SantaseEvent]:
    """If the deal is over: its score, and the next deal if the match is not."""
    table = state.table
    if not scoring.is_over(table):
        return []
    result = scoring.score(table)
    if max(evolve(state, result).table.scores) >= table.target:
        return [result]
    leader = table.tricks[0].leader if result.seat is None else 1 - result.seat
    return [result, _deal(state, leader)]
