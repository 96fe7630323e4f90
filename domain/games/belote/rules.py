"""The rules of Belote. A game is one match."""

from collections.abc import Iterable, Sequence
from typing import get_args

from domain.engine.contracts import CardRules, Ranked, SeatStats, Standing
from domain.engine.events import Viewer
from domain.engine.picture import Picture
from domain.engine.players import Level
from domain.engine.setup import Dealer, Option, Setup
from domain.engine.spec import Sides
from domain.games.belote.commands import NOTATION, Command, read_command
from domain.games.belote.contracts import DECK
from domain.games.belote.deciding import deal, decide
from domain.games.belote.events import BeloteEvent, seen
from domain.games.belote.facts import match_facts
from domain.games.belote.picture import picture
from domain.games.belote.seats import SEAT_NAMES, SEATS, TEAMS
from domain.games.belote.sentences import describe
from domain.games.belote.state import Match, State, evolve
from domain.games.belote.view import View, legal, view_of
from domain.message import Names


class Belote(CardRules[State, View, Command, BeloteEvent]):
    deck = DECK
    events = get_args(BeloteEvent)
    seat_counts = range(4, 5)
    bot_names = SEAT_NAMES
    unit = "point"
    grades = (2, 5, 10)
    notation = NOTATION
    offered = (
        Option("target", 151, "Points that win a match", span=range(1, 10_001)),
    )

    @property
    def sides(self) -> Sides:
        return TEAMS

    def blank(self, setup: Setup) -> State:
        return State(Dealer.of(setup), Match(int(self.options["target"])))

    def start(self, state: State) -> Sequence[BeloteEvent]:
        return [deal(state, 0)]

    def parse(self, text: str, state: State) -> Command:
        return read_command(text)

    def decide(
        self, state: State, seat: int, command: Command
    ) -> Sequence[BeloteEvent]:
        return decide(state, seat, command)

    def evolve(self, state: State, event: BeloteEvent) -> State:
        return evolve(state, event)

    def standing(self, state: State) -> Standing:
        winner = state.sheet.winner if state.sheet else None
        winners = () if winner is None else TEAMS[winner]
        return Standing(state.to_move, state.match.scores * 2, winners)

    def pieces(self, state: State) -> Iterable[str]:
        tricks = (trick.cards for trick in (*state.tricks, state.trick))
        out = [card for cards in (*state.hands, *tricks) for card in cards]
        undealt = [] if state.stake else [c for c in DECK if c not in out]
        return [card.code for card in out + undealt]

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state, viewer)

    def legal(self, view: View) -> Sequence[Command]:
        return legal(view)

    def seen(self, event: BeloteEvent, viewer: Viewer) -> BeloteEvent:
        return seen(event, viewer)

    def describe(self, event: BeloteEvent, names: Names) -> str:
        return describe(event, names)

    def picture(self, view: View, names: Names) -> Picture:
        return picture(view, names)

    def rank(self, view: View, level: Level) -> Sequence[Ranked[Command]]:
        from domain.bots import belote as bots

        return bots.rank(view, level)

    def facts(self, events: Sequence[BeloteEvent]) -> Sequence[SeatStats]:
        return [match_facts(events, seat) for seat in SEATS]
