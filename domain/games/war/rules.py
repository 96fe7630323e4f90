"""The rules of War. Nobody has a choice, so seat 0 makes every move."""

from collections.abc import Iterable, Sequence
from typing import get_args

import msgspec
from msgspec.structs import replace

from domain.cards.decks import WarDeck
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
from domain.errors import IllegalMove, not_a_move
from domain.games.war.battle import fight, spoils
from domain.games.war.events import (
    Ending,
    GameEnded,
    PilesDealt,
    WarEvent,
    in_public,
)
from domain.games.war.facts import seat_facts
from domain.games.war.picture import picture
from domain.games.war.sentences import describe
from domain.games.war.state import State, evolve
from domain.games.war.view import View, laid_out
from domain.message import Names


class Turn(msgspec.Struct, frozen=True):
    """The command to fight one battle."""

    def __str__(self) -> str:
        return "turn"


class War(CardRules[State, View, Turn, WarEvent]):
    deck = WarDeck.SORTED
    events = get_args(WarEvent)
    seat_counts = range(2, 3)
    unit = "card"
    notation = "The only move is turn."
    has_choices = False
    has_secrets = False
    offered = (
        Option("battles", 5000, "Battles, at most", span=range(1, 1_000_001)),
    )

    @property
    def limit(self) -> int:
        return int(self.options["battles"])

    def blank(self, setup: Setup) -> State:
        return State(Dealer.of(setup))

    def start(self, state: State) -> Sequence[WarEvent]:
        cards, half = state.dealer.deal_cards(self.deck, 0), WarDeck.HAND_SIZE
        return [PilesDealt((cards[:half], cards[half:]))]

    def parse(self, text: str, state: State) -> Turn:
        if text.lower() != str(Turn()):
            raise not_a_move(text, self.notation)
        return Turn()

    def shorthand(self, line: str) -> str:
        return line or str(Turn())

    def decide(
        self, state: State, seat: int, command: Turn
    ) -> Sequence[WarEvent]:
        if state.ending:
            raise IllegalMove("The game is over.")
        battle = fight(state.piles)
        if battle.seat is None:
            return [battle, GameEnded(None, Ending.DEADLOCK)]
        cards, number = spoils(state.piles, battle), state.battles + 1
        battle = replace(battle, won=state.dealer.shuffle(cards, number))
        return [battle, *self._ending(evolve(state, battle))]

    def evolve(self, state: State, event: WarEvent) -> State:
        return evolve(state, event)

    def standing(self, state: State) -> Standing:
        winners = () if state.winner is None else (state.winner,)
        return Standing(None if state.ending else 0, state.sizes, winners)

    def pieces(self, state: State) -> Iterable[str]:
        return [card.code for pile in state.piles for card in pile]

    def view(self, state: State, viewer: Viewer) -> View:
        before = state.before if viewer == OPEN else None
        return View(
            sizes=state.sizes,
            battles=state.battles,
            limit=self.limit,
            last=laid_out(state.last, before) if state.last else None,
            course=state.course,
            ending=state.ending,
            winner=state.winner,
            piles=state.piles if viewer == OPEN else None,
        )

    def legal(self, view: View) -> Sequence[Turn]:
        return [] if view.ending else [Turn()]

    def seen(self, event: WarEvent, viewer: Viewer) -> WarEvent:
        return event if viewer == OPEN else in_public(event)

    def describe(self, event: WarEvent, names: Names) -> str:
        return describe(event, names)

    def picture(self, view: View, names: Names) -> Picture:
        return picture(view, names)

    def rank(self, view: View, level: Level) -> Sequence[Ranked[Turn]]:
        return [Ranked(command, 0.0) for command in self.legal(view)]

    def facts(self, events: Sequence[WarEvent]) -> Sequence[SeatStats]:
        return [seat_facts(events, seat) for seat in range(self.seats)]

    def _ending(self, state: State) -> list[GameEnded]:
        if all(state.piles) and state.battles < self.limit:
            return []
        reason = Ending.BATTLE_LIMIT if all(state.piles) else Ending.ALL_CARDS
        return [GameEnded(next(iter(leaders(state.sizes)), None), reason)]
