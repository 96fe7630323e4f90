"""The rules of video poker. A game is one sitting."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import get_args

from domain.analysis.poker.odds import return_at
from domain.bots.chance import at_random
from domain.bots.poker.advice import ranked_holds, ranked_stakes
from domain.cards.card import Cards
from domain.cards.decks import Deck
from domain.engine.contracts import CardRules, Ranked, SeatStats, Standing
from domain.engine.events import Viewer
from domain.engine.picture import Picture, Spread
from domain.engine.players import Level
from domain.engine.setup import Dealer, Option, Setup
from domain.errors import IllegalMove
from domain.games.poker.commands import (
    NOTATION,
    SWAPS,
    Bet,
    CashOut,
    Command,
    Swap,
    read_command,
)
from domain.games.poker.events import (
    CardsSwapped,
    HandDealt,
    HandPaid,
    PokerEvent,
    SatDown,
    SittingEnded,
)
from domain.games.poker.facts import EXPECTED_HANDS, sitting_facts
from domain.games.poker.lines import line_of, name_of
from domain.games.poker.paytables import (
    DEFAULT_PAYTABLE,
    MAX_BET,
    PAYTABLES,
    Paytable,
    paytable_named,
)
from domain.games.poker.sentences import describe
from domain.games.poker.state import State, View, after_swap, evolve
from domain.message import Names
from domain.play.wording import counted, possessive

_COMMANDS: tuple[Command, ...] = (
    *map(Bet, range(1, MAX_BET + 1)),
    CashOut(),
    *SWAPS,
)


class Poker(CardRules[State, View, Command, PokerEvent]):
    deck = Deck.SORTED
    events = get_args(PokerEvent)
    seat_counts = range(1, 2)
    unit = "credit"
    grades = (0, 0.5, 5)
    notation = NOTATION
    has_secrets = False
    expected_hands = EXPECTED_HANDS
    offered = (
        Option("paytable", DEFAULT_PAYTABLE, "Pay table", tuple(PAYTABLES)),
        Option("credits", 200, "Credits to start with", span=range(1, 10**9)),
    )

    @cached_property
    def paytable(self) -> Paytable:
        return paytable_named(self.options["paytable"])

    def blank(self, setup: Setup) -> State:
        return State(Dealer.of(setup))

    def start(self, state: State) -> Sequence[PokerEvent]:
        return [SatDown(int(self.options["credits"]))]

    def parse(self, text: str, state: State) -> Command:
        return read_command(text)

    def shorthand(self, line: str) -> str:
        if not line:
            return "stand"
        return f"swap {line}" if line[0].isdigit() else line

    def decide(
        self, state: State, seat: int, command: Command
    ) -> Sequence[PokerEvent]:
        if objection := _objection(state.table, command):
            raise IllegalMove(objection)
        match command:
            case Bet(coins):
                deck = state.dealer.deal_cards(self.deck, state.shuffles)
                return [HandDealt(coins, deck[: Deck.HAND_SIZE])]
            case Swap(positions):
                return self._draw(state, positions)
        return [SittingEnded(state.table.credits)]

    def evolve(self, state: State, event: PokerEvent) -> State:
        return evolve(state, event)

    def standing(self, state: State) -> Standing:
        """A sitting is won by leaving with more than one came with."""
        table = state.table
        if not table.over:
            return Standing(0, (table.credits,))
        is_ahead = table.credits > int(self.options["credits"])
        return Standing(None, (table.credits,), (0,) if is_ahead else ())

    def pieces(self, state: State) -> Iterable[str]:
        table = state.table
        dealt = table.hand + table.discarded
        rest = self._current_deck(state)[len(dealt) :] if dealt else self.deck
        return [card.code for card in dealt + rest]

    def view(self, state: State, viewer: Viewer) -> View:
        return state.table

    def legal(self, view: View) -> Sequence[Command]:
        return [move for move in _COMMANDS if not _objection(view, move)]

    def has_choice(self, view: View) -> bool:
        return not view.over

    def describe(self, event: PokerEvent, names: Names) -> str:
        return describe(event, names[0], self.paytable)

    def picture(self, view: View, names: Names) -> Picture:
        headline = f"{self.paytable.title}: {counted(view.credits, 'credit')}"
        if not view.hand:
            return Picture(headline, ())
        label = f"{possessive(names[0])} hand"
        note = name_of(view.hand, self.paytable)
        stake = f"Bet {view.bet}" + f", paid {view.paid}" * (not view.drawing)
        hand = Spread(label, view.hand, 0, note, numbered=True)
        return Picture(headline, (hand,), (f"{stake}.",))

    def rank(self, view: View, level: Level) -> Sequence[Ranked[Command]]:
        if level == "random":
            return at_random(self.legal(view), view)
        if view.drawing:
            return ranked_holds(view, str(self.options["paytable"]))
        return ranked_stakes(self.legal(view), self.paytable)

    def takes_skill(self, view: View) -> bool:
        return view.drawing

    def lead(self, state: State, seat: int) -> float:
        """A hand that is still in play counts as not yet bet on."""
        table, paytable = state.table, str(self.options["paytable"])
        expected = int(self.options["credits"]) + sum(
            hands * bet * (return_at(paytable, bet) - 1)
            for bet, hands in enumerate(state.settled, start=1)
            if hands
        )
        return float(table.credits + table.bet * table.drawing - expected)

    def facts(self, events: Sequence[PokerEvent]) -> Sequence[SeatStats]:
        return [sitting_facts(events)]

    def _current_deck(self, state: State) -> Cards:
        return state.dealer.deal_cards(self.deck, state.shuffles - 1)

    def _draw(
        self, state: State, positions: tuple[int, ...]
    ) -> list[PokerEvent]:
        table = state.table
        drawn = self._current_deck(state)[Deck.HAND_SIZE :][: len(positions)]
        discarded = tuple(table.hand[position - 1] for position in positions)
        hand = after_swap(table.hand, positions, drawn)
        line = line_of(hand, self.paytable)
        points = self.paytable.payout(line, table.bet)
        events: list[PokerEvent] = [
            CardsSwapped(positions, discarded, drawn),
            HandPaid(hand, line, points),
        ]
        return events if table.credits + points else [*events, SittingEnded(0)]


def _objection(table: View, command: Command) -> str | None:
    """The rule that a command would break now."""
    if table.over:
        return "The sitting is over."
    if isinstance(command, Swap):
        return None if table.drawing else "Bet first: no hand is in play."
    if table.drawing:
        return "Finish this hand first: swap some cards, or stand."
    if isinstance(command, CashOut):
        return None
    if not 1 <= command.coins <= MAX_BET:
        return f"A bet is 1 to {MAX_BET} credits, not {command.coins}."
    if command.coins > table.credits:
        return f"You have only {counted(table.credits, 'credit')} to bet."
    return None
