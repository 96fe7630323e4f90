"""Slow work, off the interface's thread.

Textual's own thread workers are joined at exit, so quitting would wait for a
bot to finish thinking. These threads are daemons.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from textual.message_pump import MessagePump

from domain.errors import ParlourError

Result = TypeVar("Result")
Refused = Callable[[ParlourError], object]


@contextmanager
def refusals_to(refused: Refused) -> Iterator[None]:
    try:
        yield
    except ParlourError as error:
        refused(error)


class BackgroundTask:
    """One piece of work at a time. Starting another forgets the last.

    It is dropped when its owner closes, which then takes no more calls.
    """

    def __init__(self, owner: MessagePump, refused: Refused) -> None:
        self._owner, self._refused = owner, refused
        self._ticket: object | None = None
        self._one_at_a_time = threading.Lock()

    @property
    def busy(self) -> bool:
        return self._ticket is not None

    def run(
        self, work: Callable[[], Result], done: Callable[[Result], object]
    ) -> None:
        found: list[Result] = []
        self.stream(lambda: [work()], found.append, lambda: done(found[0]))

    def stream(
        self,
        work: Callable[[], Iterable[Result]],
        each: Callable[[Result], object],
        done: Callable[[], object],
    ) -> None:
        """Reports each result as it comes, and stops early if cancelled."""
        ticket = self._ticket = object()

        def relay() -> None:
            try:
                with self._one_at_a_time:
                    for result in work() if self._ticket is ticket else ():
                        if not self._send(ticket, partial(each, result)):
                            return
                self._send(ticket, partial(self._finish, done))
            except Exception as error:
                self._send(ticket, partial(self._fail, error))

        threading.Thread(target=relay, daemon=True).start()

    def cancel(self) -> None:
        self._ticket = None

    def _send(self, ticket: object, reaction: Callable[[], object]) -> bool:
        def deliver() -> None:
            if self._ticket is ticket and self._owner.is_running:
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
