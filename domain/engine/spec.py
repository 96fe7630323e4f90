"""What the catalogue says of a game, and its parts as built for one table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, cast

from domain.engine import contracts
from domain.engine.clocks import CLOCK, TimeControl, Timekeeper, read_control
from domain.engine.events import PUBLIC, Viewer
from domain.engine.players import Level, Player, folded, names_of
from domain.engine.scorekeeper import Scorekeeper, Tag
from domain.engine.setup import Aid, Option, Options, WordList
from domain.engine.trainer import Trainer
from domain.errors import ParlourError, quoted, unknown
from domain.message import Message, label

Sides = tuple[tuple[int, ...], ...]
Unit = Callable[[float, object], Message]
"""Names an amount, such as `2 points`. Takes the number and its figure."""


_TURN = label("turn")
_CLOSED = Message(
    "closed",
    "That help is closed until the game is over, since this table plays with "
    "{name}={value}.",
)


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec:
    """A part is named as `module:Name`, and imported when first used."""

    name: str
    title: Message
    blurb: Message
    seats: range
    """The first count is the default."""
    unit: Unit
    """What scores and the values of moves count."""
    unit_name: Message
    """The same, in the plural, for a heading."""
    pack: Callable[[Options], Sequence[str]]
    """Every card or tile, sorted, spelt as in a set deal."""
    events: str
    """The union of its event types."""
    rules: str
    notation: str
    presenter: str
    bot: str = "domain.bots.chance:RandomBot"
    evaluator: str | None = None
    """Without one there are no hints and no reviews."""
    trainer: str | None = None
    """Without one there are no puzzles. It needs an evaluator."""
    bot_ratings: Mapping[str, int] = field(default_factory=dict)
    """By level, as docs/figures.md derives them. Without, nobody is rated."""
    transcriber: str | None = None
    scorekeeper: str = "domain.engine.scorekeeper:Scorekeeper"
    timekeeper: str = "domain.engine.clocks:Timekeeper"
    deal_name: Message = _TURN
    """The game's own word for one row of its score sheet."""
    options: tuple[Option, ...] = ()
    teams: Sides = ()
    """The seats that win and lose together, if any do."""
    bot_names: tuple[str, ...] = ("Vera", "Boris", "Mila", "Theo")
    has_choices: bool = True
    has_secrets: bool = True
    """Does one seat know what another must not?"""
    version: int = 1
    """Raised by any fix that changes what `start` or `decide` returns."""

    def sides(self, seats: int) -> Sides:
        return self.teams or tuple((seat,) for seat in range(seats))

    @cached_property
    def scorekeeper_type(self) -> type[Scorekeeper[Any]]:
        """A search needs its tags, and has no table to build it for."""
        return cast(type[Scorekeeper[Any]], resolve_name(self.scorekeeper))

    @cached_property
    def trainer_type(self) -> type[Trainer[Any]]:
        return cast(type[Trainer[Any]], resolve_name(self.trainer or ""))

    @property
    def tags(self) -> Mapping[str, Tag]:
        return self.scorekeeper_type.tags

    @property
    def word_list_option(self) -> Option | None:
        return next((o for o in self.options if o.names_word_list), None)


class Table:
    """One game's players, options and parts. It holds no secret."""

    def __init__(
        self,
        spec: GameSpec,
        options: Options,
        players: Sequence[Player],
        words: WordList | None = None,
        is_deep: bool = False,
    ) -> None:
        """The coach of a deep table is `expert`, and of any other `hard`."""
        self.spec, self.options, self.words = spec, options, words
        self.is_deep = is_deep
        self.players, self.names = tuple(players), names_of(players)
        self.seats, self.sides = len(players), spec.sides(len(players))
        self.people = tuple(n for n, p in enumerate(players) if not p.bot)
        self.rules: contracts.AnyRules = resolve_name(spec.rules)(
            options, self.seats, words
        )
        self._bots: dict[Level, contracts.Bot[Any]] = {}

    @cached_property
    def notation(self) -> contracts.Notation[Any]:
        return cast(contracts.Notation[Any], self._built(self.spec.notation))

    @cached_property
    def presenter(self) -> contracts.Presenter[Any]:
        return cast(contracts.Presenter[Any], self._built(self.spec.presenter))

    @cached_property
    def evaluator(self) -> contracts.Evaluator[Any]:
        if self.spec.evaluator is None:
            raise ParlourError("no-coach", "This game has no coach.")
        level = "expert" if self.is_deep else "hard"
        built = self._built(self.spec.evaluator, level)
        return cast(contracts.Evaluator[Any], built)

    @cached_property
    def trainer(self) -> Trainer[Any]:
        return self.spec.trainer_type(self.rules)

    @cached_property
    def transcriber(self) -> contracts.Transcriber[Any] | None:
        name = self.spec.transcriber
        return self._built(name) if name else None

    @cached_property
    def scorekeeper(self) -> Scorekeeper[Any]:
        return self.spec.scorekeeper_type(self.rules, self.presenter)

    @cached_property
    def timekeeper(self) -> Timekeeper[Any]:
        return cast(Timekeeper[Any], self._built(self.spec.timekeeper))

    @cached_property
    def time_control(self) -> TimeControl | None:
        return read_control(str(self.options.get(CLOCK.name, CLOCK.default)))

    def why_closed(self, aid: Aid) -> Message | None:
        """None if this table's options leave the players that aid."""
        for option in self.spec.options:
            value = self.options[option.name]
            if aid in option.closes and value != option.default:
                return _CLOSED.using(name=option.name, value=value)
        return None

    def bot(self, level: Level) -> contracts.Bot[Any]:
        if level not in self._bots:
            self._bots[level] = self._built(self.spec.bot, level)
        return self._bots[level]

    @property
    def shared_viewer(self) -> Viewer:
        """What every person at the table knows."""
        return self.people[0] if len(self.people) == 1 else PUBLIC

    def rivals_of(self, seat: int) -> list[int]:
        return [n for side in self.sides if seat not in side for n in side]

    def seat_of(self, who: object) -> int:
        """The seat with that name, or else with that number."""
        numbers = list(map(str, range(self.seats)))
        if type(who) is not int or who not in range(self.seats):
            for spellings in (list(map(folded, self.names)), numbers):
                if folded(str(who)[:200]) in spellings:
                    return spellings.index(folded(str(who)))
            choices = [*map(quoted, self.names), *numbers]
            raise unknown(label("player"), who, choices)
        return who

    def with_words(self, words: WordList | None) -> "Table":
        return Table(self.spec, self.options, self.players, words, self.is_deep)

    def with_depth(self, is_deep: bool) -> "Table":
        if is_deep == self.is_deep:
            return self
        return Table(self.spec, self.options, self.players, self.words, is_deep)

    def _built(self, name: str, *more: object) -> Any:
        return resolve_name(name)(self.rules, *more)
