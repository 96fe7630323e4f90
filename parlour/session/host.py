"""The one holder of a live game's history and seed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Protocol

from msgspec.structs import replace

from domain.engine.events import Viewer
from domain.engine.history import History, game_over
from domain.engine.moves import SHARED_MOVES, Entry, Update
from domain.engine.players import BOT_PREFIX, LEVELS, STAND_IN, read_level
from domain.engine.updates import update_for
from domain.errors import GameMovedOn, IllegalMove, ParlourError
from parlour.session.clock import HostClock, TimeKept
from parlour.session.own_bots import BotFailed, OwnBots
from parlour.session.seat import Seat, SeatInfo, SeatsHere

IDLE_MOVES = 2000
Help = dict[str, str]
"""An entry's `hint` and `tried`, while they wait for their move."""


class Journal(TimeKept, Protocol):
    """Where a game's entries are kept."""

    def receipt(self, seq: int = -1) -> str: ...

    def write(self) -> None:
        """Keeps the history's last entry, or raises and keeps nothing."""

    def catch_up(self) -> None:
        """Appends to the history what other writers have kept."""

    def keep_help(self, given: Help) -> None:
        """So that leaving the table does not wipe out a hint."""

    def kept_help(self) -> Help: ...


class Host:
    """Checks and commits each move, runs the bots, and hands out seats."""

    def __init__(
        self, game_id: str, history: History, journal: Journal | None = None
    ) -> None:
        self.id, self.history, self.journal = game_id, history, journal
        self._help = journal.kept_help() if journal else {}
        self.clock = HostClock(history, journal, self.play)
        self.own_bots = OwnBots()
        self._stood_in_for: set[int] = set()

    def seat(self, viewer: Viewer) -> Seat:
        return LocalSeat(self, viewer)

    def seats_here(self, sets_pace: bool = False) -> SeatsHere:
        """With `sets_pace`, the keyboard makes every move that is no choice."""
        table = self.history.table
        takes_all = sets_pace and not table.spec.has_choices
        here = range(table.seats) if takes_all else table.people
        shared = self.seat(table.shared_viewer)
        return SeatsHere(shared, map(self.seat, here), self.own_bots.close)

    def propose(self, move: str, seat: int | None, ms: int = 0) -> Entry:
        """A move may seem illegal only because this copy has fallen behind."""
        try:
            return self.history.propose(move, seat, ms)
        except IllegalMove:
            if self.catch_up():
                raise GameMovedOn.refusal() from None
            raise

    def play(self, move: str, seat: int | None = None, **notes: str) -> Entry:
        """After `GameMovedOn` the game is up to date with the other writer."""
        entry = self.propose(move, seat, self.clock.watch.ms)
        if notes := self._help | notes:
            entry = replace(entry, **notes)
        self.history.append(entry)
        try:
            if self.journal:
                self.journal.write()
        except BaseException as error:
            self.history.truncate(entry.seq)
            if isinstance(error, GameMovedOn):
                self.catch_up()
            raise
        self._help = {}
        self.clock.restart()
        return entry

    def answer(
        self, move: str, seat: int | None, expected_seq: int, **notes: str
    ) -> Entry:
        """Refuses a move that was chosen before the latest entry."""
        is_stale = expected_seq != self.history.last_seq
        if is_stale and move not in SHARED_MOVES:
            raise GameMovedOn.refusal()
        return self.play(move, seat, **notes)

    def bot_move(self, bot: str, seq: int = -1) -> str:
        """What a level, or somebody's own bot, would play after that entry."""
        history, table = self.history, self.history.table
        if (seat := history.standing(seq).to_move) is None:
            raise game_over()
        if bot not in LEVELS:
            return self.own_bots.move(bot, history, seq % len(history.entries))
        command = table.bot(read_level(bot)).choose(history.view(seat, seq))
        return table.notation.format(command)

    def bot_turn(self) -> Callable[[], object]:
        """Thinks, in any thread, and returns what commits the move."""
        seq, players = self.history.last_seq, self.history.table.players
        seat = self.history.standing(seq).to_move
        if seat is None or (bot := players[seat].bot) is None:
            return lambda: None  # Another window has made the bot's move.
        notes = {}
        if seat in self._stood_in_for:
            bot, notes = STAND_IN, {"by": BOT_PREFIX + STAND_IN}
        try:
            move = self.bot_move(bot, seq)
        except BotFailed as failure:
            failure.seat_ours = partial(self._stood_in_for.add, seat)
            raise
        return partial(self.answer, move, seat, seq, **notes)

    def run_bots(self) -> None:
        """Until it is a person's turn, or the game is over."""
        history = self.history
        while history.standing().to_move not in (None, *history.table.people):
            self.bot_turn()()
            self._check_progress()

    def _check_progress(self) -> None:
        """Four Belote bots that always pass would be dealt cards for ever."""
        history, seq = self.history, self.history.last_seq - IDLE_MOVES
        if (
            seq >= 0
            and history.standing(seq).scores == history.standing().scores
        ):
            raise ParlourError(
                "no-progress",
                "The bots made {n:,} moves with no score, so the game was "
                "stopped.",
                n=IDLE_MOVES,
            )

    def note_help(self, **given: str) -> None:
        self._help = given | self._help
        if self.journal:
            self.journal.keep_help(self._help)

    def catch_up(self) -> bool:
        """Takes in other writers' moves, and says if there were any."""
        known = self.history.last_seq
        if self.journal:
            self.journal.catch_up()
        if is_behind := self.history.last_seq > known:
            self._help = {}
            self.clock.restart()
        return is_behind


class LocalSeat:
    """A seat in the host's own process."""

    def __init__(self, host: Host, viewer: Viewer) -> None:
        self._host, self.wait = host, host.bot_turn
        self.info = SeatInfo(host.id, host.history.table, viewer)
        self.note_help, self.clock = host.note_help, host.clock

    def updates(self, after: int = -1) -> Sequence[Update]:
        self._host.catch_up()
        seqs = range(after + 1, self._host.history.last_seq + 1)
        return _Updates(self._update, seqs)

    def check(self, move: str) -> str:
        return self._host.propose(move, self._number).move or move

    def submit(self, move: str, expected_seq: int) -> None:
        self._host.answer(move, self._number, expected_seq)

    @property
    def _number(self) -> int:
        if isinstance(viewer := self.info.viewer, int):
            return viewer
        raise IllegalMove("no-seat", "Only bots are playing at this table.")

    def _update(self, seq: int) -> Update:
        journal = self._host.journal
        receipt = journal.receipt(seq) if journal else ""
        return update_for(self._host.history, seq, self.info.viewer, receipt)


class _Updates(Sequence[Update]):
    def __init__(self, make: Callable[[int], Update], seqs: range) -> None:
        self._make, self._seqs = make, seqs

    def __len__(self) -> int:
        return len(self._seqs)

    def __getitem__(self, place: Any) -> Any:
        found = self._seqs[place]
        is_slice = isinstance(found, range)
        return _Updates(self._make, found) if is_slice else self._make(found)

    def __iter__(self) -> Iterator[Update]:
        return map(self._make, self._seqs)
