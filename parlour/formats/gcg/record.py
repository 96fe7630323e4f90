"""What a GCG file says, line by line, before any rule is applied to it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from domain.engine.players import is_control
from domain.engine.setup import Signature
from domain.errors import ParlourError
from domain.games.scrabble.notation import (
    CHALLENGE,
    OUT,
    OVERTIME,
    WITHDRAW,
)
from domain.message import Message
from parlour.formats.gcg.players import seats_called

NO_RACK = "_"
"""Quackle's spelling of a rack that is not known."""
ASIDES = {CHALLENGE: "challenge", OVERTIME: "time"}
"""What stands in brackets on these lines."""
OWN_PRAGMAS = re.compile(r"character-encoding|note|player[0-9]+|rack[1-4]")
"""Those that are read into the game. All others are kept as headers."""


class ImpossibleGame(ParlourError):
    """A file that cannot be a game. The message names the line."""


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except ParlourError as error:
        raise ImpossibleGame(on_line(number, error.message)) from None


def on_line(number: int, said: Message) -> Message:
    return Message(said.code, "Line {line}: {said}", line=number, said=said)


@dataclass
class EventLine:
    """An event. Its `action` is in the notation of a transcribed game."""

    number: int
    seat: int
    rack: str
    action: str
    points: int
    total: int
    remark: str | None
    """What follows the total."""
    note: list[str] = field(default_factory=list)

    @property
    def verb(self) -> str:
        return self.action.partition(" ")[0]


@dataclass
class Pragma:
    number: int
    name: str
    text: str


@dataclass
class GcgFile:
    players: dict[int, Signature] = field(default_factory=dict)
    """By seat. Two may have one nick."""
    namesake_line: int | None = None
    """Where a nick was given for the second time."""
    headers: list[Pragma] = field(default_factory=list)
    note: list[str] = field(default_factory=list)
    """What is noted before the first event."""
    lines: list[EventLine] = field(default_factory=list)
    racks: dict[int, Pragma] = field(default_factory=dict)
    """By seat: the rack that no event has followed."""

    @property
    def signatures(self) -> list[Signature]:
        return [self.players[seat] for seat in sorted(self.players)]

    @property
    def nicks(self) -> list[str]:
        return [signature.nick for signature in self.signatures]

    def seat_of(self, nick: str, verb: str, total_before: int) -> int:
        """Of those with one nick: who had that total, or else who is due."""
        seats = seats_called(nick, self.nicks, self.namesake_line)
        due = self._due(verb)
        totals = {line.seat: line.total for line in self.lines}
        seats.sort(key=lambda seat: (seat - due) % len(self.players))
        fitting = (s for s in seats if totals.get(s, 0) == total_before)
        return next(fitting, seats[0])

    def _due(self, verb: str) -> int:
        """A turn passes on, and what comes of a play is its player's."""
        turns = (
            line for line in reversed(self.lines) if line.verb not in ASIDES
        )
        last = next(turns, None)
        passes_on = verb not in (WITHDRAW, OUT, *ASIDES)
        return last.seat + passes_on if last else 0


def plain(line: str) -> str:
    """One line of somebody's text, without what could steer a terminal."""
    if not line.isprintable():
        spaced = (" " if char.isspace() else char for char in line)
        line = "".join(c for c in spaced if not is_control(c) and c != "\ufeff")
    return line.strip()
