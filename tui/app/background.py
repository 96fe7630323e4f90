"""Slow work, off the interface's thread.

Textual's own thread workers are joined at exit, so quitting would wait for a
bot to finish thinking. These threads are daemons.
"""

import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from textual.message_pump import MessagePump

from domain.errors import ParlourError

Result = TypeVar("Result")


class BackgroundTask:
    """One piece of work at a time. Starting another forgets the last."""

    def __init__(
        self, owner: MessagePump, refused: Callable[[ParlourError], object]
    ) -> None:
        self._owner, self._refused = owner, refused
        self._ticket: object | None = None
        self._one_at_a_time = threading.Lock()

    @property
    def busy(self) -> bool:
        return self._ticket is not None

    def run(
        self, work: Callable[[], Result], done: Callable[[Result], object]
    ) -> None:
        ticket = self._ticket = object()

        def finish() -> None:
            self._send(ticket, partial(self._finish, partial(done, work())))

        self._start(ticket, finish)

    def stream(
        self,
        work: Callable[[], Iterable[Result]],
        each: Callable[[Result], object],
        done: Callable[[], object],
    ) -> None:
        """Reports each result as it comes, and stops early if cancelled."""
        ticket = self._ticket = object()

        def relay() -> None:
            for result in work():
                if not self._send(ticket, partial(each, result)):
                    return
            self._send(ticket, partial(self._finish, done))

        self._start(ticket, relay)

    def cancel(self) -> None:
        self._ticket = None

    def _start(self, ticket: object, body: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                with self._one_at_a_time:
                    if self._ticket is ticket:
                        body()
            except Exception as error:
                self._send(ticket, partial(self._fail, error))

        threading.Thread(target=guarded, daemon=True).start()

    def _send(self, ticket: object, reaction: Callable[[], object]) -> bool:
        def deliver() -> None:
            if self._ticket is ticket:
                reaction()

        return self._ticket is ticket and self._owner.call_later(deliver)

    def _finish(self, reaction: Callable[[], object]) -> None:
        self._ticket = None
        reaction()

    def _fail(self, error: Exception) -> None:
        self._ticket = None
        if not isinstance(error, ParlourError):
            raise error
        self._refused(error)
