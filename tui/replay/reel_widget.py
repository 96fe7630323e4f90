"""What shows a reel, and can move along it."""

from collections.abc import Callable

from tui.replay.coach import Coach
from tui.replay.reel import Reel
from tui.widgets.painted import Painted


class ReelWidget(Painted):
    coach: Coach | None = None

    def __init__(
        self, reel: Reel, go: Callable[[int], None], classes: str = ""
    ) -> None:
        super().__init__(classes=classes)
        self.reel, self.go = reel, go

    def scrolled(self, rows: int) -> None:
        self.go(self.reel.place + rows)
