"""What a player holds in place of the game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

import msgspec

from domain.engine.events import Viewer
from domain.engine.moves import Update
from domain.engine.setup import Aid
from domain.engine.spec import Table
from domain.message import Message
from parlour.session.clock import Clock

NO_HINTS = Message("no-hints", "The terms of this table allow no hints.")


class SeatInfo(msgspec.Struct, frozen=True):
    id: str
    """The game's."""
    table: Table
    viewer: Viewer
    """A seat, or the public."""
    allows_hints: bool = True
    """By the terms of a remote table. Its options may close them even so."""

    @property
    def why_no_hints(self) -> Message | None:
        if not self.allows_hints:
            return NO_HINTS
        return self.table.why_closed(Aid.HINTS)


class Seat(Protocol):
    """One player's place at a game. It can tell only what they may know."""

    @property
    def info(self) -> SeatInfo: ...

    @property
    def clock(self) -> Clock: ...

    def updates(self, after: int = -1) -> Sequence[Update]:
        """One for each later entry. Each is worked out when it is read."""

    def check(self, move: str) -> str:
        """The move as the log would spell it, or its refusal."""

    def submit(self, move: str, expected_seq: int) -> None:
        """Answers the entry `expected_seq`. Committed when it returns."""

    def wait(self) -> Callable[[], object]:
        """Blocks, in any thread, until a player elsewhere has chosen a move.

        Calling the result brings that move into `updates`, so that a screen
        can set the pace.
        """

    def note_help(self, **given: str) -> None:
        """For the next entry: a `hint` shown, or the move first `tried`."""


class SeatsHere:
    """The seats of the people at one keyboard, and what all of them see."""

    def __init__(
        self,
        shared: Seat,
        own: Iterable[Seat],
        leave: Callable[[], None] = lambda: None,
    ) -> None:
        self.shared, self.info = shared, shared.info
        self.leave = leave
        """Stops the programs that were started as this table's bots."""
        self._seats = {seat.info.viewer: seat for seat in own}
        self.has_curtains = (
            self.info.table.spec.has_secrets and len(self._seats) > 1
        )
        """Must one person's hand be hidden before the next sits down?"""
        self.people = [n for n in self.info.table.people if n in self._seats]

    def __getitem__(self, viewer: Viewer) -> Seat:
        """The shared seat, for a viewer who is not here."""
        return self._seats.get(viewer, self.shared)

    def to_move(self, latest: Update) -> Seat | None:
        """None if the game is over, or waits for a player elsewhere."""
        seat = latest.standing.to_move
        return None if seat is None else self._seats.get(seat)
