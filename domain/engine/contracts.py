"""The parts of a game: all that shared code may ask of one."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from domain.engine.events import Event, Viewer
from domain.engine.picture import Picture
from domain.engine.players import Level
from domain.engine.setup import Options, Setup, WordList
from domain.message import NOTHING, Message, Names, verbatim


class BaseView(msgspec.Struct, frozen=True, gc=False):
    """What one viewer knows. Its fields are public: see docs/views.md."""

    def held_by(self, seat: int) -> Sequence[str]:
        """That seat's cards or tiles, if seen, spelt as in the log."""
        return ()


State = TypeVar("State")
View = TypeVar("View", bound=BaseView)
Command = TypeVar("Command")
GameEvent = TypeVar("GameEvent", bound=Event)


class Standing(msgspec.Struct, frozen=True, gc=False):
    to_move: int | None
    """None once the game is over."""
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    """Empty until the game is over, and after a draw."""
    has_choice: bool | None = None
    """None where counting the legal moves is the quickest way to tell."""
    may_act: tuple[int, ...] = ()
    """The seats that may move although it is not their turn."""
    is_abandoned: bool = False


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    """The seats with the top score, or none if every seat has it."""
    top = tuple(n for n, score in enumerate(scores) if score == max(scores))
    return () if len(top) == len(scores) else top


class Rules(ABC, Generic[State, View, Command, GameEvent]):
    """Pure functions over immutable states, views, commands and events."""

    def __init__(
        self, options: Options, seats: int, words: WordList | None = None
    ) -> None:
        """Without `words`, a word game takes every word on trust."""
        self.options, self.seats, self.words = options, seats, words

    @abstractmethod
    def initial(self, setup: Setup) -> State:
        """The state before any event."""

    @abstractmethod
    def start(self, state: State) -> Sequence[GameEvent]:
        """The opening events, from the initial state."""

    @abstractmethod
    def decide(
        self, state: State, seat: int, command: Command
    ) -> Sequence[GameEvent]:
        """For a seat that may act: the events, or else `IllegalMove`."""

    @abstractmethod
    def evolve(self, state: State, event: GameEvent) -> State:
        """The next state. It consults no rule, shuffle or word list."""

    @abstractmethod
    def standing(self, state: State) -> Standing: ...

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> View:
        """What the viewer has seen of this deal."""

    def redact(self, event: GameEvent, viewer: Viewer) -> GameEvent | None:
        """The event without what the viewer missed; None if that is all."""
        return event

    @abstractmethod
    def legal(self, view: View) -> Sequence[Command]:
        """The commands on offer to the seat to move, from its own view."""


AnyRules = Rules[Any, Any, Any, Any]
OwnRules = TypeVar("OwnRules", bound=AnyRules)


class Part(Generic[OwnRules]):
    """Built from the rules, which hold a table's options and no secret."""

    def __init__(self, rules: OwnRules) -> None:
        self.rules = rules


class Notation(Part[OwnRules], ABC):
    """Moves as text, both ways."""

    help: ClassVar[Message]
    """A line that shows how moves are typed."""
    words: ClassVar[tuple[str, ...]] = ()
    """Those of its moves, which a player may type in their own language."""
    reads_view: ClassVar[bool] = True
    """If not, `parse` may be given None, which saves making a view a move."""

    @abstractmethod
    def parse(self, text: str, view: Any) -> Any:
        """Reads tidied text (single spaces), or raises `IllegalMove`."""

    def format(self, command: Any) -> str:
        """The one spelling that the log keeps, which `parse` reads back."""
        return str(command)

    def redact(self, move: str) -> str:
        """What the other seats learn of a move, from its logged spelling."""
        return move

    def by_cards(self, move: str, view: Any) -> Message | None:
        """For hints and reviews, where the logged spelling names no card."""
        return None

    def expand(self, line: str) -> str:
        """The move that a short answer in the line mode stands for."""
        return line

    def reminder(self, view: Any) -> Message:
        """How to type the announcements that the seat to move may make."""
        return NOTHING


class Record(msgspec.Struct, frozen=True, gc=False):
    """A best-ever candidate, such as a word and its score."""

    value: int
    detail: str = ""
    """A code or a word, which its `Statistic` puts into words."""


class SeatStats(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat's part in one game, by code. Nothing here may be a secret."""

    counts: dict[str, int] = {}
    """Summed over games."""
    records: dict[str, Record] = {}
    """The highest over games is kept."""
    trend: tuple[int, ...] = ()
    """Gains and losses in order, which a graph adds up over time."""


class Statistic(msgspec.Struct, frozen=True):
    name: Message
    detail: Callable[[str], Message] = verbatim
    chance: float | None = None
    """For a count that luck alone decides, its share of all such counts."""


class Presenter(Part[OwnRules], ABC):
    """A game in words, pictures and figures."""

    statistics: ClassVar[Mapping[str, Statistic]] = {}
    """By the codes that `stats` uses, in the order in which they are shown."""

    @abstractmethod
    def describe(self, event: Any, names: Names) -> Message:
        """An event, as it was seen, in the past tense."""

    @abstractmethod
    def picture(self, view: Any, names: Names) -> Picture: ...

    def stats(self, events: Sequence[Any], seat: int) -> SeatStats:
        """From the events of the moves that stand."""
        return SeatStats()


class Bot(Part[OwnRules], ABC):
    """The same view gives the same move."""

    def __init__(self, rules: OwnRules, level: Level) -> None:
        self.rules, self.level = rules, level

    @abstractmethod
    def choose(self, view: Any) -> Any:
        """A legal command, from the view of the seat to move."""


class Ranked(msgspec.Struct, Generic[Command], frozen=True):
    """A move, and what it is worth in the game's own unit."""

    command: Command
    value: float | Fraction
    error: float = 0.0
    """The standard error of its distance from the best; 0 when exact."""
    why: Message = NOTHING
    """A short phrase for a hint, such as "keeps the marriage"."""
    takes_skill: bool = True
    """False where the choice is a matter of taste, with no wrong answer."""
    oversight: Message = NOTHING
    """A sentence on what the move forgets. A review always gives it."""


class Evaluator(Part[OwnRules], ABC):
    """Values moves, for hints and reviews."""

    grades: ClassVar[tuple[float, float, float]] = (0, math.inf, math.inf)
    """Past these shares of the stake: a small mistake, a mistake, a blunder."""

    def __init__(self, rules: OwnRules, level: Level = "hard") -> None:
        """`expert` looks deeper, in a game that leaves anything to find."""
        self.rules, self.level = rules, level

    @abstractmethod
    def rank(self, view: Any) -> Sequence[Ranked[Any]]:
        """Moves for the seat to move, the best first."""

    def advise(self, view: Any) -> Sequence[Ranked[Any]]:
        """The ranking as hints give it, with no move twice in two guises."""
        return self.rank(view)

    def stake(self, view: Any) -> float:
        """What a cost is measured against, so that it grades alike."""
        return 1

    def can_judge(self, view: Any, command: Any) -> bool:
        """Was it a choice? It must answer at once, without a word list."""
        return len(self.rules.legal(view)) > 1

    def compare(self, view: Any, command: Any) -> Sequence[Ranked[Any]]:
        """The best move and the one made, or none if it cannot be judged."""
        ranked = self.rank(view)
        made = [move for move in ranked if move.command == command]
        return [ranked[0], made[0]] if made else []

    def lead(self, state: Any, seat: int, rivals: Sequence[int]) -> float:
        """How far a seat is ahead of what faultless play expects."""
        scores = self.rules.standing(state).scores
        return scores[seat] - max((scores[n] for n in rivals), default=0)


class Transcriber(Part[OwnRules], ABC):
    """For a game whose records can come from other programs."""

    @abstractmethod
    def miscount(self, event: Any) -> Message | None:
        """A sentence with both figures, if a written score is wrong."""

    def voided(self, move: str, later: Sequence[Any]) -> str | None:
        """The move that this one came to, if the `later` events undid it."""
        return None
