"""People's own bots: what they are told, and what is done when one fails."""

import threading
import weakref
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import msgspec

from domain.engine.events import to_json
from domain.engine.history import History
from domain.engine.moves import ABANDON, TAKE_BACK
from domain.engine.updates import redacted
from domain.errors import IllegalMove, ParlourError, quoted
from domain.message import Message, paragraph
from parlour.session.view import View
from storage.local.settings import load_settings

if TYPE_CHECKING:
    from parlour.session.program import Program

PROTOCOL = 1


class Turn(msgspec.Struct, frozen=True):
    """All that a bot is told, as plain JSON data."""

    protocol: int
    game: str
    options: dict[str, Any]
    seat: int
    view: dict[str, Any]
    events: list[dict[str, Any]]
    """Since its last turn, as that seat saw them."""
    legal: list[str]


BotFunction = Callable[[Turn], str]


class BotFailed(ParlourError):
    """The bot has been stopped, and the game stands as it was."""

    seat_ours: Callable[[], object] = staticmethod(lambda: None)
    """Has one of Parlour's bots play that seat from now on."""


class OwnBots:
    """Functions by name, and else the programs in the settings: one a seat."""

    def __init__(
        self,
        functions: Mapping[str, BotFunction] | None = None,
        move_seconds: float | None = None,
    ) -> None:
        self.move_seconds, self._functions = move_seconds, functions or {}
        self._programs: dict[int, tuple[Program, float]] = {}
        self._told: dict[int, tuple[History, int]] = {}
        self._one_at_a_time = threading.Lock()
        weakref.finalize(self, _stop, self._programs)

    def move(self, name: str, history: History, seq: int) -> str:
        """The move of the seat whose turn it is after that entry."""
        with self._one_at_a_time:
            turn = self._turn(history, seq)
            try:
                return _checked(self._ask(name, turn), history, seq)
            except ParlourError as error:
                raise self._failure(name, turn.seat, error) from error

    def close(self) -> None:
        self._told.clear()
        _stop(self._programs)

    def _turn(self, history: History, seq: int) -> Turn:
        table, standing = history.table, history.standing(seq)
        seat = standing.to_move or 0
        game, told = self._told.get(seat, (history, -1))
        self._told[seat], view = (history, seq), history.view(seat, seq)
        news = range(told + 1 if game is history else 0, seq + 1)
        events = [e for n in news for e in redacted(history, n, seat).events]
        return Turn(
            PROTOCOL,
            table.spec.name,
            dict(table.options),
            seat,
            msgspec.json.decode(to_json(View.of(table, seat, view, standing))),
            msgspec.json.decode(to_json(events)),
            list(map(table.notation.format, table.rules.legal(view))),
        )

    def _ask(self, name: str, turn: Turn) -> object:
        if name not in self._functions:
            if turn.seat not in self._programs:
                self._programs[turn.seat] = _started(name)
            program, seconds = self._programs[turn.seat]
            return program.ask(
                msgspec.json.encode(turn), self.move_seconds or seconds
            )
        try:
            return self._functions[name](turn)
        except Exception as error:
            raise ParlourError(
                "bot-raised", "It raised {error}.", error=quoted(repr(error))
            ) from error

    def _failure(self, name: str, seat: int, cause: ParlourError) -> BotFailed:
        last_words = None
        self._told.pop(seat, None)
        if seat in self._programs:
            program, _ = self._programs.pop(seat)
            program.stop()
            last_words = program.last_words()
        stopped = Message(
            cause.code, "The bot {name} was stopped.", name=quoted(name)
        )
        return BotFailed(paragraph(stopped, cause.message, last_words))


def _stop(programs: dict[int, tuple["Program", float]]) -> None:
    while programs:
        programs.popitem()[1][0].stop()


def _started(name: str) -> tuple["Program", float]:
    """Only a command in this user's own settings is ever run."""
    from parlour.session.program import Program

    if (command := load_settings()[0].bots.get(name)) is None:
        raise ParlourError("bot-missing", "You have added no bot of that name.")
    return Program(command), command.move_seconds


def _checked(answer: object, history: History, seq: int) -> str:
    if seq < history.last_seq:
        return str(answer)  # It is stale, and will be refused as that.
    try:
        move = history.propose(str(answer), history.standing(seq).to_move).move
        if move is None or move in (TAKE_BACK, ABANDON):
            raise IllegalMove("not-for-bots", "No bot may make that move.")
    except IllegalMove as error:
        said = Message(
            "bot-illegal", "It answered {move}.", move=quoted(answer)
        )
        raise ParlourError(paragraph(said, error.message)) from error
    return move
