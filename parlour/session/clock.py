"""The clock that runs while a seat is to move."""

from collections.abc import Callable
from time import monotonic
from typing import Protocol

from domain.engine.clocks import SECOND, plus
from domain.engine.history import History
from domain.engine.moves import TIME_OUT, Update


class Clock(Protocol):
    """As a player has it. In a game without clocks it does nothing."""

    def spent(self, seq: int) -> int:
        """The milliseconds that it has run, if `seq` is the latest entry."""

    def run(self, seq: int) -> None:
        """The player has the position after that entry before them."""

    def hold(self) -> None:
        """The table shows something else, such as a score sheet."""

    def call_time(self) -> bool:
        """Logs `time out` if that is due, and says if it did."""

    def put_away(self) -> None:
        """It stands still until the game is resumed."""


def readings(clock: Clock, latest: Update) -> tuple[int, ...]:
    """The milliseconds that each seat has left just now."""
    spent = clock.spent(latest.entry.seq)
    return plus(latest.clocks, latest.standing.to_move, -spent)


class TimeKept(Protocol):
    """So that leaving the table does not wind a clock back."""

    def keep_time(self, ms: int) -> None: ...

    def kept_time(self) -> int: ...


class Stopwatch:
    def __init__(self, ms: int = 0, is_running: bool = True) -> None:
        self._banked = ms
        self._since = monotonic() if is_running else None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def ms(self) -> int:
        since = self._since
        more = 0 if since is None else int((monotonic() - since) * SECOND)
        return self._banked + more

    def run(self) -> None:
        if self._since is None:
            self._since = monotonic()

    def hold(self) -> None:
        self._banked, self._since = self.ms, None


class HostClock:
    """The one that rules. It starts afresh with each entry."""

    def __init__(
        self,
        history: History,
        kept: TimeKept | None,
        play: Callable[[str], object],
    ) -> None:
        self._history, self._play = history, play
        self._kept = kept if history.table.time_control else None
        self.watch = Stopwatch(self._kept.kept_time() if self._kept else 0)

    @property
    def is_due(self) -> bool:
        return self._history.is_too_late(self.watch.ms)

    def restart(self) -> None:
        self.watch = Stopwatch()

    def spent(self, seq: int) -> int:
        return self.watch.ms if seq == self._history.last_seq else 0

    def run(self, seq: int) -> None:
        if seq == self._history.last_seq:
            self.watch.run()

    def hold(self) -> None:
        self.watch.hold()

    def call_time(self) -> bool:
        if is_due := self.is_due:
            self._play(TIME_OUT)
        return is_due

    def put_away(self) -> None:
        self.hold()
        if self._kept and not self._history.finished:
            self._kept.keep_time(self.watch.ms)
