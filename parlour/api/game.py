"""A game in progress, as programs and screens play it."""

import hashlib
import uuid
from typing import Any, Protocol

from msgspec.structs import replace

from domain.engine.events import OPEN, PUBLIC, Viewer, as_data, to_json
from domain.engine.history import History
from domain.engine.moves import Entry
from domain.engine.players import read_level
from domain.errors import GameMovedOn, IllegalMove, unknown

Help = dict[str, str]
"""An entry's `hint` and `tried`, while they wait for their move."""


class Journal(Protocol):
    """Where a game's entries are kept."""

    @property
    def receipt(self) -> str:
        """For the last entry kept."""

    def write(self, history: History) -> None:
        """Keeps the history's last entry, or raises and keeps nothing."""

    def catch_up(self, history: History) -> None:
        """Appends to the history what other writers have kept."""

    def keep_help(self, given: Help) -> None:
        """So that leaving the table does not wipe out a hint."""

    def kept_help(self) -> Help: ...


def fresh_id() -> str:
    return uuid.uuid4().hex


def transcribed_id(history: History) -> str:
    """A game from elsewhere is known by its players and their moves."""
    moves = [(entry.seat, entry.move) for entry in history.entries[1:]]
    game = (history.setup.names, history.setup.hands, moves)
    return hashlib.sha256(to_json(game)).hexdigest()[:32]


class Game:
    """Nobody moves unasked: the caller plays every seat, forced moves too."""

    def __init__(
        self, game_id: str, history: History, journal: Journal | None = None
    ) -> None:
        self.id, self.history, self._journal = game_id, history, journal
        self._help = journal.kept_help() if journal else {}

    def __repr__(self) -> str:
        return f"<Game {self.history.setup.game} {self.id}>"

    @property
    def to_move(self) -> int | None:
        """A seat from 0; None once the game is over."""
        return self.history.standing().to_move

    @property
    def scores(self) -> list[int]:
        """One a seat. Partners have the same."""
        return list(self.history.standing().scores)

    @property
    def winners(self) -> list[int]:
        """Seats. Empty until the game is over, and after a draw."""
        return list(self.history.standing().winners)

    @property
    def receipt(self) -> str | None:
        """`seq:hash` of the last entry. None for a game outside a log."""
        return self._journal.receipt if self._journal else None

    def view(self, seat: Viewer) -> object:
        """What that seat knows. Views compare by value."""
        seats = range(self.history.rules.seats)
        if seat not in (*seats, PUBLIC, OPEN):
            raise unknown("seat", seat, seats)
        return self.history.view(seat)

    def legal_moves(self) -> list[str]:
        """All but `take back` and `resign`."""
        return list(map(self.history.rules.format, self.history.legal()))

    def hint(self, level: str = "hard") -> str:
        """The move that a bot of that level would make."""
        rules, seat = self.history.rules, self.to_move
        if seat is None:
            raise IllegalMove("The game is over.")
        ranked = rules.rank(self.history.view(seat), read_level(level))
        return rules.format(ranked[0].command)

    def play(self, move: str, seat: int | None = None) -> list[dict[str, Any]]:
        """Returns the move's events as in the log. A refusal changes nothing.

        After `GameMovedOn` the game is up to date with the other writer.
        """
        entry = self._propose(move, seat)
        if self._help:
            entry = replace(entry, **self._help)
        self.history.append(entry)
        if self._journal is not None:
            self._keep(self._journal, entry.seq)
        self._help = {}
        events: list[dict[str, Any]] = as_data(entry.events)
        return events

    def note_help(self, **given: str) -> None:
        """For the next entry: a `hint` shown, or the move first `tried`."""
        self._help = given | self._help
        if self._journal is not None:
            self._journal.keep_help(self._help)

    def catch_up(self) -> bool:
        """Takes in other writers' moves, and says if there were any."""
        known = self.history.last_seq
        if self._journal is not None:
            self._journal.catch_up(self.history)
        if self.history.last_seq > known:
            self._help = {}
        return self.history.last_seq > known

    def _propose(self, move: str, seat: int | None) -> Entry:
        """A move may seem illegal only because this copy has fallen behind."""
        try:
            return self.history.propose(move, seat)
        except IllegalMove:
            if self.catch_up():
                raise GameMovedOn from None
            raise

    def _keep(self, journal: Journal, seq: int) -> None:
        try:
            journal.write(self.history)
        except BaseException as error:
            self.history.truncate(seq)
            if isinstance(error, GameMovedOn):
                self.catch_up()
            raise
