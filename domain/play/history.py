"""One game's entries, folded into positions; also take back and resign."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec

from domain.errors import (
    DamagedGame,
    IllegalMove,
    MistypedMove,
    ParlourError,
    quoted,
)
from domain.play.events import Event, Resigned, TakenBack
from domain.play.rules import AnyRules, Standing
from domain.play.setup import Setup
from domain.play.viewers import OPEN, Viewer
from domain.play.wording import possessive

TAKE_BACK = "take back"
RESIGN = "resign"
MOVE_LIMIT = 200
_SHARED_MOVES = (TAKE_BACK, RESIGN)

# What a fold can raise when it is fed an event that no rule produced.
MISFITS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    ParlourError,
    StopIteration,
    TypeError,
    ValueError,
)


class Entry(msgspec.Struct, frozen=True, gc=False):
    """One accepted command and all its events. Entry 0 opens the game."""

    seq: int
    events: tuple[Event, ...]
    seat: int | None = None
    move: str | None = None
    at: str | None = None
    note: str | None = None
    rules: int | None = None
    """The version that judged it, where that is not the setup's."""
    hint: str | None = None
    """The move that a hint had pointed to."""
    tried: str | None = None
    """The move first tried, which the trainer warned against."""

    @property
    def is_helped(self) -> bool:
        return bool(self.hint or self.tried)


class Position(msgspec.Struct, frozen=True):
    """The game after `entry`, the last move that stands."""

    entry: Entry
    state: Any
    before: "Position | None" = None
    resigned: int | None = None


class History:
    """`positions[n]` is the game as it stood after `entries[n]`."""

    def __init__(
        self, rules: AnyRules, setup: Setup, entries: Iterable[Entry] = ()
    ) -> None:
        self.rules, self.setup = rules, setup
        self.entries: list[Entry] = []
        self.positions: list[Position] = []
        for entry in entries:
            self.append(entry)

    @classmethod
    def begin(cls, rules: AnyRules, setup: Setup) -> "History":
        opening = rules.start(rules.blank(setup))
        return cls(rules, setup, [Entry(0, tuple(opening))])

    @property
    def last_seq(self) -> int:
        return len(self.entries) - 1

    @property
    def finished(self) -> bool:
        return self.standing().to_move is None

    def standing(self, seq: int = -1) -> Standing:
        position = self.positions[seq]
        standing = self.rules.standing(position.state)
        if position.resigned is None:
            return standing
        winners = self._best_of_the_rest(position.resigned, standing.scores)
        return Standing(None, standing.scores, winners)

    def view(self, viewer: Viewer, seq: int = -1) -> Any:
        return self.rules.view(self.positions[seq].state, viewer)

    def legal(self) -> Sequence[Any]:
        seat = self.standing().to_move
        return () if seat is None else self.rules.legal(self.view(seat))

    def default_viewer(self) -> Viewer:
        """An unfinished game keeps its secrets from whoever reads it."""
        return OPEN if self.finished else self.setup.shared_viewer

    def line(self, seq: int = -1) -> list[Position]:
        """The opening and each move that stands after that entry, in order."""
        return list(self._backwards(self.positions[seq]))[::-1]

    def standing_events(self, seq: int = -1) -> list[Event]:
        """The game's own events, from the moves that stand."""
        line = (p for p in self.line(seq) if p.resigned is None)
        return [event for position in line for event in position.entry.events]

    def propose(self, move: str, seat: int | None = None) -> Entry:
        """The entry that a move would make. Nothing changes until `append`."""
        text = _tidy(move)
        seat = self._mover(seat, may_interrupt=text.lower() in _SHARED_MOVES)
        spelt, events = self._decide(text, seat)
        version = self.rules.version
        return Entry(
            len(self.entries),
            tuple(events),
            seat,
            spelt,
            rules=None if version == self.setup.rules else version,
        )

    def append(self, entry: Entry) -> None:
        """Folds an entry in, trusting its events. Audit is what doubts them."""
        try:
            position = self._position_after(entry)
        except MISFITS as error:
            message = f"Entry {entry.seq} does not fit the game before it."
            raise DamagedGame(message, entry.seq) from error
        self.entries.append(entry)
        self.positions.append(position)

    def truncate(self, length: int) -> None:
        """Forgets the entries that could not be stored."""
        del self.entries[length:], self.positions[length:]

    def _position_after(self, entry: Entry) -> Position:
        before = self.positions[-1] if self.positions else None
        state = before.state if before else self.rules.blank(self.setup)
        match entry.events:
            case (TakenBack(to),):
                return self.positions[range(len(self.positions)).index(to)]
            case (Resigned(seat),):
                seat = range(self.rules.seats).index(seat)
                return Position(entry, state, before, resigned=seat)
        evolve = self.rules.evolve
        for event in entry.events:
            state = evolve(state, event)
        return Position(entry, state, before)

    def _mover(self, seat: int | None, may_interrupt: bool) -> int:
        to_move = self.standing().to_move
        if seat is not None and seat not in range(self.rules.seats):
            raise IllegalMove(f"This table has no seat {quoted(seat)}.")
        if seat is not None and self.setup.transcribed and not may_interrupt:
            return int(seat)
        if to_move is None:
            raise IllegalMove("The game is over.")
        if seat not in (None, to_move) and not may_interrupt:
            whose = possessive(self.setup.names[to_move])
            raise IllegalMove(f"{whose} move comes first.")
        return to_move if seat is None else int(seat)

    def _decide(self, text: str, seat: int) -> tuple[str, Sequence[Event]]:
        if text.lower() == TAKE_BACK:
            return TAKE_BACK, [TakenBack(self._last_choice(seat) - 1)]
        if text.lower() == RESIGN:
            return RESIGN, [Resigned(seat)]
        state = self.positions[-1].state
        command = self.rules.parse(text, state)
        events = self.rules.decide(state, seat, command)
        return self.rules.format(command), events

    def _last_choice(self, seat: int) -> int:
        """The seat's last move that had a choice, or else its last move."""
        last = None
        for position in self._backwards(self.positions[-1]):
            if position.before is None or position.entry.seat != seat:
                continue
            last = last or position.entry.seq
            view = self.rules.view(position.before.state, seat)
            if self.rules.has_choice(view):
                return position.entry.seq
        if last is None:
            raise IllegalMove("You have made no move to take back.")
        return last

    def _best_of_the_rest(
        self, resigned: int, scores: Sequence[int]
    ) -> tuple[int, ...]:
        sides = (side for side in self.rules.sides if resigned not in side)
        rest = sorted(seat for side in sides for seat in side)
        top = max((scores[seat] for seat in rest), default=0)
        return tuple(seat for seat in rest if scores[seat] == top)

    @staticmethod
    def _backwards(position: Position | None) -> Iterator[Position]:
        while position is not None:
            yield position
            position = position.before


def _tidy(move: str) -> str:
    if not isinstance(move, str):
        raise MistypedMove(f"A move is text, and {quoted(move)} is not.")
    text = " ".join(move.split())
    if len(text) > MOVE_LIMIT:
        raise MistypedMove(f"{quoted(text)} is too long to be a move.")
    return text
