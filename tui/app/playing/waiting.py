"""What a live game is waiting for, and what happens when it comes."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from time import monotonic

from textual.screen import Screen
from textual.timer import Timer

from domain.message import NOTHING, Message

Action = Callable[[], object]
_RETURN_SECONDS = 0.4
"""Time to find one's bearings after a dialog, before the game moves again."""


class Wait(Enum):
    PLAYER = auto()
    OTHERS = auto()
    """A player who is not at this keyboard."""
    PAUSE = auto()
    SCORE = auto()
    RETRY = auto()
    CURTAIN = auto()
    OVER = auto()


class Waiting:
    """Its timer does not run out while another screen hides the table."""

    def __init__(self, screen: Screen[None], changed: Action) -> None:
        self._screen, self._changed = screen, changed
        self.wait, self.status = Wait.PLAYER, NOTHING
        self.since = 0.0
        """When it last began to wait for something else."""
        self._next: Action | None = None
        self._timer: Timer | None = None

    @property
    def is_asking(self) -> bool:
        """Does the game stand still until somebody here acts?"""
        return self.wait not in (Wait.PAUSE, Wait.OTHERS)

    @property
    def can_finish(self) -> bool:
        return self._next is not None

    def begin(
        self,
        wait: Wait,
        status: Message,
        then: Action | None = None,
        seconds: float | None = None,
    ) -> None:
        self.halt()
        if wait is not self.wait:
            self.since = monotonic()
        self.wait, self.status, self._next = wait, status, then
        if seconds is not None:
            self._set_timer(seconds)
        self._changed()

    def end_after(self, seconds: float) -> None:
        if self._timer is None:
            self._set_timer(seconds)

    def finish(self) -> bool:
        """Does what was to come next, and says if there was anything."""
        if (action := self._next) is None:
            return False
        self.halt()
        action()
        return True

    def halt(self) -> None:
        if self._timer is not None:
            self._timer.stop()
        self._timer = self._next = None

    def resume(self) -> None:
        if self._timer is not None:
            self._timer.stop()
            self._set_timer(_RETURN_SECONDS)

    def _set_timer(self, seconds: float) -> None:
        elapsed = partial(self._elapsed, self._next)
        self._timer = self._screen.set_timer(max(seconds, 0.001), elapsed)

    def _elapsed(self, action: Action | None) -> None:
        if action is self._next and self._screen.is_active:
            self.finish()
