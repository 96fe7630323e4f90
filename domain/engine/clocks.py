"""Time controls, and what each seat's clock shows. No time passes here."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar

import msgspec

from domain.engine.contracts import OwnRules, Part
from domain.engine.setup import Aid, Option
from domain.errors import BadValue, quoted
from domain.message import NOTHING, Message, label

SECOND, MINUTE = 1000, 60_000
"""In milliseconds, as are all times here."""
NO_CLOCK = "none"
_CONTROL = re.compile(r"(\d{1,3})(?::([0-5]\d))?(?: ?\+ ?(\d{1,3}))?", re.ASCII)


class TimeControl(msgspec.Struct, frozen=True):
    start: int
    increment: int

    def __str__(self) -> str:
        """As the option spells it."""
        start = face(self.start).removesuffix(":00")
        more = self.increment // SECOND
        return f"{start}+{more}" if more else start


def read_control(text: str) -> TimeControl | None:
    if text.lower() == NO_CLOCK:
        return None
    found = _CONTROL.fullmatch(text)
    minutes, seconds, more = map(int, found.groups("0")) if found else (0, 0, 0)
    if not (minutes or seconds):
        raise BadValue(
            "bad-clock",
            "{given} is not a clock. Give each player's time, such as 25 for "
            "25 minutes, 0:30 for 30 seconds, or 3+2 for 3 minutes and 2 more "
            "seconds a move; or give none.",
            given=quoted(text),
        )
    return TimeControl(minutes * MINUTE + seconds * SECOND, more * SECOND)


def face(left: int) -> str:
    """`2:59`, or `-0:05` in overtime. It shows `0:00` only once time is up."""
    minutes, seconds = divmod(abs(-left // SECOND), 60)
    return f"{'-' if left <= -SECOND else ''}{minutes}:{seconds:02}"


def _in_words(text: str) -> Message:
    if (control := read_control(text)) is None:
        return NOTHING
    start, more = face(control.start), control.increment // SECOND
    if not more:
        return label("{time} for the game", time=start)
    return label("{time}, and {n} s more a move", time=start, n=more)


CLOCK = Option(
    "clock",
    NO_CLOCK,
    label("Clock, such as 25 or 3+2"),
    meanings=(
        label("There is no clock."),
        label("Each clock has {value}. No hints."),
    ),
    spell=lambda text: str(read_control(text) or NO_CLOCK),
    in_words=_in_words,
    closes=(Aid.HINTS,),
)


class Clocks(msgspec.Struct, frozen=True, gc=False):
    """By seat, between two entries. Both are empty in a game without any."""

    allowed: tuple[int, ...] = ()
    """The time at the start, and the increments of the moves that stand."""
    used: tuple[int, ...] = ()
    """Over all entries, so that a take-back gives none of it back."""

    @classmethod
    def wound(cls, control: TimeControl, seats: int) -> "Clocks":
        return cls((control.start,) * seats, (0,) * seats)

    @property
    def left(self) -> tuple[int, ...]:
        return tuple(map(int.__sub__, self.allowed, self.used))

    def charged(self, seat: int, ms: int) -> "Clocks":
        return Clocks(self.allowed, plus(self.used, seat, ms))

    def credited(self, seat: int, ms: int) -> "Clocks":
        return Clocks(plus(self.allowed, seat, ms), self.used)


def plus(times: Sequence[int], seat: int | None, ms: int) -> tuple[int, ...]:
    return tuple(time + ms * (n == seat) for n, time in enumerate(times))


class Timekeeper(Part[OwnRules]):
    """As it stands, whoever runs out of time loses at once."""

    overtime: ClassVar[int] = 0
    """How far past its time a seat may play."""

    def penalties(self, left: Sequence[int]) -> Sequence[Any]:
        """The events that follow the end, from each seat's time."""
        return ()
