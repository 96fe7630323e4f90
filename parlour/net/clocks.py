"""A timed game's clock across a socket: the host's rules, a guest's follows."""

import asyncio
from collections.abc import Callable
from time import monotonic

from domain.engine.clocks import SECOND
from domain.engine.events import Beat
from domain.engine.history import History
from domain.engine.updates import beats_of
from parlour.net import wire
from parlour.session.clock import HostClock, Stopwatch

READING_SECONDS = 30.0
"""The longest that a clock waits, at a score sheet or in a resumed game."""
_LEAST_WAIT = 0.05


class RoomClock:
    """It calls `alarm` when a wait ends, or the seat to move is out of time."""

    def __init__(
        self, clock: HostClock, history: History, alarm: Callable[[], object]
    ) -> None:
        self._clock, self._history, self._alarm = clock, history, alarm
        self._timer: asyncio.TimerHandle | None = None
        self._seq, self._wait_seq, self._wait_ends = history.last_seq, 0, 0.0
        self._awaited: set[int] = set()
        self._is_resumed = bool(history.last_seq or clock.watch.ms >= SECOND)
        clock.hold()

    def ready(self, seat: int, after: int) -> bool:
        """True if the clock may have been waiting for that."""
        is_news = seat in self._awaited and after >= self._wait_seq
        if is_news:
            self._awaited.remove(seat)
        return is_news

    def adjust(self) -> wire.Ticking | None:
        """Runs or holds the clock, as the latest entry has it."""
        if self._timer:
            self._timer.cancel()
        if (limit := self._history.time_to_move()) is None:
            return None
        self._follow()
        watch, seconds = self._clock.watch, self._wait_ends - monotonic()
        if seconds > 0 and self._history.standing().to_move in self._awaited:
            watch.hold()
        else:
            watch.run()
            seconds = (limit - watch.ms) / SECOND
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(max(seconds, _LEAST_WAIT), self._alarm)
        return wire.Ticking(self._seq, watch.ms, watch.is_running)

    def _follow(self) -> None:
        if self._is_resumed:
            self._is_resumed = False
            self._wait_for_everybody()
        for entry in self._history.entries[self._seq + 1 :]:
            self._seq = entry.seq
            self._awaited.discard(entry.seat or 0)
            if Beat.SCORE in beats_of(entry.events):
                self._wait_for_everybody()

    def _wait_for_everybody(self) -> None:
        self._awaited = set(self._history.table.people)
        self._wait_seq = self._seq
        self._wait_ends = monotonic() + READING_SECONDS


class GuestClock:
    """A `Clock` that only shows what the host has said."""

    def __init__(self, send: Callable[[wire.Packet], object]) -> None:
        self._send, self._after, self._watch = send, -1, Stopwatch()
        self._owes_ready = False

    def take(self, said: wire.Ticking, is_seated: bool) -> None:
        self._after = said.after
        self._owes_ready = is_seated and not said.is_running
        self._watch = Stopwatch(said.ms, said.is_running)

    def spent(self, seq: int) -> int:
        return self._watch.ms if seq == self._after else 0

    def run(self, seq: int) -> None:
        if self._owes_ready and seq == self._after:
            self._owes_ready = False
            self._send(wire.Ready(seq))

    def hold(self) -> None:
        """No guest can stop the host's clock."""

    put_away = hold

    def call_time(self) -> bool:
        return False
