"""One game's entries, folded into positions; also the shared moves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from domain.engine.clocks import Clocks
from domain.engine.contracts import Standing
from domain.engine.events import (
    OPEN,
    PUBLIC,
    Abandoned,
    Event,
    Resigned,
    SharedEvent,
    TakenBack,
    TimedOut,
    Viewer,
)
from domain.engine.moves import (
    RESIGN,
    SHARED_MOVES,
    TAKE_BACK,
    TIME_OUT,
    Entry,
    tidy,
)
from domain.engine.setup import Aid, Setup
from domain.engine.spec import Table
from domain.errors import DamagedGame, IllegalMove, ParlourError, quoted
from domain.message import Message

# What a fold can raise when it is fed an event that no rule produced.
FOLD_ERRORS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    ParlourError,
    StopIteration,
    TypeError,
    ValueError,
)


class Position(msgspec.Struct, frozen=True, gc=False):
    """The game after `entry`, the last move that stands."""

    entry: Entry
    state: Any
    before: "Position | None" = None
    resigned: int | None = None
    """The seat that gave up, or ran out of time."""
    is_abandoned: bool = False

    @property
    def is_played(self) -> bool:
        """Did the game's own rules make this entry?"""
        return self.resigned is None and not self.is_abandoned


_NO_CLOCKS = Clocks()
_SHARED = get_args(SharedEvent)


class History:
    """`positions[n]` and `clocks[n]` are as they stood after `entries[n]`."""

    def __init__(
        self, table: Table, setup: Setup, entries: Iterable[Entry] = ()
    ) -> None:
        self.table, self.rules, self.setup = table, table.rules, setup
        self.entries: list[Entry] = []
        self.positions: list[Position] = []
        self.clocks: list[Clocks] = []
        for entry in entries:
            self.append(entry)

    @classmethod
    def begin(cls, table: Table, setup: Setup) -> "History":
        opening = table.rules.start(table.rules.initial(setup))
        ms = 0 if table.time_control else None
        return cls(table, setup, [Entry(0, tuple(opening), ms=ms)])

    @property
    def last_seq(self) -> int:
        return len(self.positions) - 1

    @property
    def finished(self) -> bool:
        return self.standing().to_move is None

    def standing(self, seq: int = -1) -> Standing:
        position = self.positions[seq]
        standing = self.rules.standing(position.state)
        if position.is_abandoned:
            return Standing(None, standing.scores, is_abandoned=True)
        if position.resigned is None:
            return standing
        scores, rest = standing.scores, self.table.rivals_of(position.resigned)
        top = max((scores[seat] for seat in rest), default=0)
        winners = sorted(seat for seat in rest if scores[seat] == top)
        return Standing(None, scores, tuple(winners))

    def view(self, viewer: Viewer, seq: int = -1) -> Any:
        return self.rules.view(self.positions[seq].state, viewer)

    def default_viewer(self) -> Viewer:
        """An unfinished game keeps its secrets from whoever reads it."""
        if self.finished:
            return OPEN
        if self.setup.fair is None:
            return self.table.shared_viewer
        own = self.setup.fair.terms.host_seats
        return own[0] if len(own) == 1 else PUBLIC

    def may_show(self, viewer: Viewer) -> bool:
        """While guests play, their host may see no more than a rival."""
        fair = self.setup.fair
        return (
            not fair
            or self.finished
            or viewer in (PUBLIC, *fair.terms.host_seats)
        )

    def why_closed(self, aid: Aid, viewer: Viewer) -> Message | None:
        """An aid opens at the end, and to one who asks to see everything."""
        is_free = self.finished or viewer == OPEN
        return None if is_free else self.table.why_closed(aid)

    def line(self, seq: int = -1) -> list[Position]:
        """The opening and each move that stands after that entry, in order."""
        return list(_backwards(self.positions[seq]))[::-1]

    def standing_events(self) -> list[Event]:
        """The game's own events, from the moves that stand."""
        line = (p for p in self.line() if p.is_played)
        return [event for position in line for event in position.entry.events]

    def propose(self, move: str, seat: int | None = None, ms: int = 0) -> Entry:
        """The entry that a move would make. Nothing changes until `append`.

        It comes `ms` after the last. If that is too late, it is a `time out`.
        """
        events: Sequence[Event]
        table = self.table
        if table.time_control and self.is_too_late(ms):
            seat = self._mover(None, TIME_OUT)
            spelt, events = TIME_OUT, [TimedOut(seat)]
        else:
            text = tidy(move)
            word = text.lower()
            seat = self._mover(seat, word)
            shared = word in SHARED_MOVES and self._shared_event(word, seat)
            spelt, events = (
                (word, [shared]) if shared else self._decide(text, seat)
            )
        today = table.spec.version
        version = None if today == self.setup.rules else today
        entry = Entry(len(self.entries), (*events,), seat, spelt, rules=version)
        return self._timed(entry, ms) if table.time_control else entry

    def time_to_move(self) -> int | None:
        """The milliseconds in which the next entry must come, if it must."""
        if not self.table.time_control:
            return None
        if (seat := self.standing().to_move) is None:
            return None
        return self.clocks[-1].left[seat] + self.table.timekeeper.overtime

    def is_too_late(self, ms: int) -> bool:
        return (limit := self.time_to_move()) is not None and ms >= limit

    def append(self, entry: Entry) -> None:
        """Folds an entry in, trusting its events. Audit is what doubts them."""
        try:
            position = self._position_after(entry)
            clocks = self._clocks_after(entry)
        except FOLD_ERRORS as error:
            raise DamagedGame(
                "entry-does-not-fit",
                "Entry {seq} does not fit the game before it.",
                seq=entry.seq,
            ) from error
        self.entries.append(entry)
        self.positions.append(position)
        self.clocks.append(clocks)

    def follow(self, whole: "History") -> None:
        """Takes the next entry from a history that has folded it already."""
        seq = len(self.entries)
        self.entries.append(whole.entries[seq])
        self.positions.append(whole.positions[seq])
        self.clocks.append(whole.clocks[seq])

    def truncate(self, length: int) -> None:
        """Forgets the entries that could not be stored."""
        del self.entries[length:], self.positions[length:], self.clocks[length:]

    def _timed(self, entry: Entry, ms: int) -> Entry:
        """With its time, and with what overtime costs if it ends the game."""
        entry = replace(entry, ms=ms)
        if entry.move in SHARED_MOVES:
            return entry
        state = self._position_after(entry).state
        if self.rules.standing(state).to_move is not None:
            return entry
        more = self.table.timekeeper.penalties(self._charged(entry).left)
        return replace(entry, events=(*entry.events, *more))

    def _charged(self, entry: Entry) -> Clocks:
        """A move out of turn, too, is made in the time of the seat to move."""
        seat = self.standing().to_move or 0
        return self.clocks[-1].charged(seat, entry.ms or 0)

    def _clocks_after(self, entry: Entry) -> Clocks:
        if (control := self.table.time_control) is None:
            return _NO_CLOCKS
        if not self.entries:
            return Clocks.wound(control, self.table.seats)
        clocks = self._charged(entry)
        match entry.events:
            case (TakenBack(to),):
                return Clocks(self.clocks[to].allowed, clocks.used)
            case _ if entry.move in SHARED_MOVES:
                return clocks
        return clocks.credited(entry.seat or 0, control.increment)

    def _position_after(self, entry: Entry) -> Position:
        before = self.positions[-1] if self.positions else None
        state = before.state if before else self.rules.initial(self.setup)
        if len(entry.events) == 1 and isinstance(entry.events[0], _SHARED):
            return self._after_shared(Position(entry, state, before))
        evolve = self.rules.evolve
        for event in entry.events:
            state = evolve(state, event)
        return Position(entry, state, before)

    def _after_shared(self, position: Position) -> Position:
        match position.entry.events[0]:
            case TakenBack(to):
                return self.positions[range(len(self.positions)).index(to)]
            case Resigned(seat) | TimedOut(seat):
                seat = range(self.table.seats).index(seat)
                return replace(position, resigned=seat)
        return replace(position, is_abandoned=True)

    def _mover(self, seat: int | None, move: str) -> int:
        """A slip in recording a game may be taken back even after its end."""
        standing = self.standing()
        if seat is not None and seat == standing.to_move:
            return standing.to_move
        is_shared = move in SHARED_MOVES
        if seat is not None and seat not in range(self.table.seats):
            raise IllegalMove(
                "no-such-seat", "This table has no seat {n}.", n=quoted(seat)
            )
        if seat is not None and seat in standing.may_act and not is_shared:
            return int(seat)
        if seat is not None and move == TAKE_BACK and self.setup.recorded:
            return int(seat)
        if (to_move := standing.to_move) is None:
            raise game_over()
        if seat not in (None, to_move) and not is_shared:
            who = self.table.names[to_move]
            raise IllegalMove(
                "out-of-turn", "{who:whose} move comes first.", who=who
            )
        return to_move if seat is None else int(seat)

    def _shared_event(self, move: str, seat: int) -> Event | None:
        if move == TAKE_BACK:
            return TakenBack(self._last_choice(seat) - 1)
        if move == RESIGN:
            return Resigned(seat)
        if move == TIME_OUT:
            raise IllegalMove("time-left", "Nobody has run out of time.")
        return Abandoned() if self.setup.fair else None

    def _decide(self, text: str, seat: int) -> tuple[str, Sequence[Event]]:
        state, notation = self.positions[-1].state, self.table.notation
        view = self.rules.view(state, seat) if notation.reads_view else None
        command = notation.parse(text, view)
        return notation.format(command), self.rules.decide(state, seat, command)

    def _last_choice(self, seat: int) -> int:
        """The seat's last move that had a choice, or else its last move."""
        last = None
        for position in _backwards(self.positions[-1]):
            if position.before is not None and position.entry.seat == seat:
                last = last or position.entry.seq
                if self._has_choice(position.before.state, seat):
                    return position.entry.seq
        if last is None:
            raise IllegalMove(
                "nothing-to-take-back", "You have made no move to take back."
            )
        return last

    def _has_choice(self, state: Any, seat: int) -> bool:
        if (known := self.rules.standing(state).has_choice) is not None:
            return known
        return len(self.rules.legal(self.rules.view(state, seat))) > 1


def game_over() -> IllegalMove:
    return IllegalMove("game-over", "The game is over.")


def _backwards(position: Position | None) -> Iterator[Position]:
    while position is not None:
        yield position
        position = position.before
