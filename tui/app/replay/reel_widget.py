"""What shows a reel, and can move along it."""

from collections.abc import Callable, Sequence

from textual.geometry import Region

from tui.app.drawing.canvas import Canvas, Ink, row_of
from tui.app.replay.coach import Coach
from tui.app.replay.reel import ReplayCursor
from tui.app.widgets.painted import Painted


class ReelWidget(Painted):
    coach: Coach | None = None
    _scrolled = _next_page = 0

    def __init__(
        self, reel: ReplayCursor, go: Callable[[int], None], classes: str = ""
    ) -> None:
        super().__init__(classes=classes)
        self.reel, self.go = reel, go

    def scrolled(self, rows: int) -> None:
        self.go(self.reel.place + rows)

    def more(self) -> None:
        """The next page of its text, and after the last the first."""
        self._scrolled = self._next_page
        self.repaint()

    def page(
        self, canvas: Canvas, area: Region, lines: Sequence[tuple[str, Ink]]
    ) -> None:
        self._scrolled = min(self._scrolled, max(len(lines) - area.height, 0))
        end = self._scrolled + area.height
        for number, (line, ink) in enumerate(lines[self._scrolled : end]):
            canvas.left(row_of(area, number), line, ink)
        self._next_page = end - 1 if len(lines) > end else 0
        canvas.clickable(area, self.more)
        if self._next_page:
            corner = row_of(canvas.area, 0).shrink((0, 2, 0, 0))
            canvas.right(corner, " m more ", self.look.accent)
