"""Reaching a table, while the screen goes on answering."""

from collections.abc import Callable
from functools import partial

from textual.message_pump import MessagePump

from parlour.net.sitting import Sitting
from tui.app.background import BackgroundTask, Refused


class Connector:
    def __init__(self, owner: MessagePump, refused: Refused) -> None:
        self._task = BackgroundTask(owner, refused)
        self._is_wanted = True

    def run(
        self, make: Callable[[], Sitting], done: Callable[[Sitting], object]
    ) -> None:
        if not self._task.busy:
            self._task.run(partial(self._connect, make), done)

    def cancel(self) -> None:
        """A seat that is reached after this is given up again."""
        self._is_wanted = False

    def _connect(self, make: Callable[[], Sitting]) -> Sitting:
        sitting = make().connect(agrees=False)
        if not self._is_wanted:
            sitting.close()
        return sitting
