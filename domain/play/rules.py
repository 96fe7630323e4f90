"""The contract of a game: all that shared code may ask of one."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from domain.cards.card import Card, Cards
from domain.play.events import Event
from domain.play.facts import Facts
from domain.play.options import Option, Options
from domain.play.picture import Picture
from domain.play.players import Level
from domain.play.ranking import Command, Ranked
from domain.play.setup import Setup
from domain.play.viewers import Viewer
from domain.play.wording import Names
from domain.play.words import Words

State = TypeVar("State")
View = TypeVar("View")
Fact = TypeVar("Fact", bound=Event)
Sides = tuple[tuple[int, ...], ...]


class Standing(msgspec.Struct, frozen=True):
    to_move: int | None
    """None once the game is over."""
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    """Empty until the game is over, and after a draw."""


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    """The seats with the top score, or none if every seat has it."""
    top = tuple(n for n, score in enumerate(scores) if score == max(scores))
    return () if len(top) == len(scores) else top


class Rules(ABC, Generic[State, View, Command, Fact]):
    """Pure functions over one game's states, views, commands and events.

    All four are immutable values. Views hold tuples and no sets, since a bot's
    random stream is seeded from a view's JSON.
    """

    version: ClassVar[int] = 1
    """Raised by any fix that changes what `start` or `decide` returns."""
    events: ClassVar[tuple[type[Event], ...]]
    offered: ClassVar[tuple[Option, ...]] = ()
    seat_counts: ClassVar[range]
    """The first is the default."""
    bot_names: ClassVar[tuple[str, ...]] = ("Vera", "Boris", "Mila", "Theo")
    unit: ClassVar[str]
    """What scores and ranked values count, in the singular."""
    grades: ClassVar[tuple[float, float, float]] = (0, math.inf, math.inf)
    """Past these costs, a move is a small mistake, a mistake and a blunder."""
    notation: ClassVar[str]
    """A line that shows how moves are typed."""
    has_choices: ClassVar[bool] = True
    """Without choices there are no levels, hints, reviews or contests."""
    has_secrets: ClassVar[bool] = True
    """Does one seat know what another must not?"""
    can_be_transcribed: ClassVar[bool] = False
    """Is there a notation for games that were played elsewhere?"""
    expected_hands: ClassVar[Mapping[str, float]] = {}
    """The share of `Facts.hands` that chance gives each name."""

    def __init__(
        self, options: Options, seats: int, words: Words | None = None
    ) -> None:
        """Without `words`, a word game takes every word on trust."""
        self.options, self.seats, self.words = options, seats, words

    # Setting up

    @property
    def sides(self) -> Sides:
        """The seats that win and lose together."""
        return tuple((seat,) for seat in range(self.seats))

    def side_of(self, seat: int) -> tuple[int, ...]:
        return next(side for side in self.sides if seat in side)

    @abstractmethod
    def pack(self) -> Sequence[str]:
        """Every card or tile, sorted, spelt as in a set deal."""

    @abstractmethod
    def read_piece(self, text: str) -> str:
        """A card or tile as somebody typed it, in the pack's spelling."""

    @abstractmethod
    def blank(self, setup: Setup) -> State:
        """The state before any event."""

    @abstractmethod
    def start(self, state: State) -> Sequence[Fact]:
        """The opening events, from the blank state."""

    # Playing

    @abstractmethod
    def parse(self, text: str, state: State) -> Command:
        """Reads tidied text (single spaces), or raises `IllegalMove`."""

    def format(self, command: Command) -> str:
        """The one spelling that the log keeps, which `parse` reads back."""
        return str(command)

    @abstractmethod
    def decide(
        self, state: State, seat: int, command: Command
    ) -> Sequence[Fact]:
        """The events, or `IllegalMove` with the rule that was broken.

        The history has checked that it is the seat's turn, unless the game
        is transcribed.
        """

    @abstractmethod
    def evolve(self, state: State, event: Fact) -> State:
        """The next state. It consults no rule, shuffle or word list."""

    @abstractmethod
    def standing(self, state: State) -> Standing: ...

    @abstractmethod
    def pieces(self, state: State) -> Iterable[str]:
        """Every card or tile, wherever it lies: always the whole pack."""

    # Looking

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> View:
        """What the viewer has seen of this deal."""

    @abstractmethod
    def legal(self, view: View) -> Sequence[Command]:
        """The commands on offer to the seat to move, from its own view."""

    def has_choice(self, view: View) -> bool:
        """It must answer without a word list."""
        return len(self.legal(view)) > 1

    def seen(self, event: Fact, viewer: Viewer) -> Fact | None:
        """The event without what the viewer missed; None if that is all."""
        return event

    def overheard(self, move: str) -> str:
        """What the other seats learn of a move, from its logged spelling."""
        return move

    @abstractmethod
    def describe(self, event: Fact, names: Names) -> str:
        """One plain sentence in the past tense, for an event as seen."""

    @abstractmethod
    def picture(self, view: View, names: Names) -> Picture: ...

    def shorthand(self, line: str) -> str:
        """The move that a short answer in the line mode stands for."""
        return line

    # Judging

    @abstractmethod
    def rank(self, view: View, level: Level) -> Sequence[Ranked[Command]]:
        """Moves for the seat to move, the bot's own choice first."""

    def takes_skill(self, view: View) -> bool:
        """False where the choice is a matter of taste, with no wrong answer."""
        return True

    def can_appraise(self, view: View, command: Command) -> bool:
        """Was it a choice to judge? It must answer at once, without words."""
        return self.has_choice(view)

    def words_wanted(self, setup: Setup) -> str | None:
        """The name of the list that a recorded game was played by."""
        return setup.word_list.name if setup.word_list else None

    def appraise(
        self, view: View, command: Command
    ) -> tuple[Ranked[Command], Ranked[Command]] | None:
        """The best move and the one made, or None if it cannot be judged."""
        ranked = self.rank(view, "hard")
        made = (move for move in ranked if move.command == command)
        return next(((ranked[0], move) for move in made), None)

    def lead(self, state: State, seat: int) -> float:
        """How far a seat is ahead of what faultless play expects."""
        scores, own = self.standing(state).scores, self.side_of(seat)
        others = [score for n, score in enumerate(scores) if n not in own]
        return scores[seat] - max(others, default=0)

    def miscount(self, event: Fact) -> str | None:
        """A sentence with both figures, if a transcribed score is wrong."""
        return None

    @abstractmethod
    def facts(self, events: Sequence[Fact]) -> Sequence[Facts]:
        """For each seat, from the events of the moves that stand."""


class CardRules(Rules[State, View, Command, Fact]):
    """The rules of a game that is played with one of the decks."""

    deck: ClassVar[Cards]

    def pack(self) -> Sequence[str]:
        return [card.code for card in self.deck]

    def read_piece(self, text: str) -> str:
        return Card.parse(text).code


AnyRules = Rules[Any, Any, Any, Any]
