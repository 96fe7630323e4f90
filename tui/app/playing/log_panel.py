"""The log of a live game, beside or over its table."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from domain.engine import narration
from domain.engine.events import Viewer
from domain.engine.history import History
from domain.engine.moves import Step
from tui.app.drawing.canvas import Canvas, Ink, row_of, wrapped
from tui.app.widgets.painted import Painted


class LogPanel(Painted):
    """The game so far in sentences. It never runs ahead of the table."""

    _step: Step | None = None
    _viewer: Viewer = 0
    _scrolled = 0

    def __init__(self, history: History) -> None:
        super().__init__(classes="side")
        self._history = history

    def show(self, step: Step, viewer: Viewer) -> None:
        if step is not self._step or viewer != self._viewer:
            self._step, self._viewer, self._scrolled = step, viewer, 0
            self.repaint()

    def scrolled(self, rows: int) -> None:
        self._scrolled = max(self._scrolled - rows, 0)
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box(canvas.area, "Log", self.look.muted)
        wanted = self._scrolled + area.height
        lines = list(islice(self._latest_first(area.width - 5), wanted))
        self._scrolled = max(len(lines) - area.height, 0)
        shown = reversed(lines[self._scrolled :])
        for number, (label, line, ink) in enumerate(shown):
            row = row_of(area, number)
            canvas.left(row, f"{label:>4}", self.look.muted)
            canvas.write(row.x + 5, row.y, line, ink)

    def _latest_first(self, width: int) -> Iterator[tuple[str, str, Ink]]:
        if self._step is None:
            return
        for seq in range(self._step.seq, -1, -1):
            text = "\n".join(self._sentences(self._step, seq))
            ink = self.look.page if seq == self._step.seq else self.look.muted
            lines = list(enumerate(wrapped(text, width)))
            for number, line in reversed(lines):
                yield ("" if number or not seq else str(seq)), line, ink

    def _sentences(self, step: Step, seq: int) -> list[str]:
        history = self._history
        if seq != step.seq:
            return narration.sentences(
                history, history.entries[seq], self._viewer
            )
        so_far = replace(step, events=range(step.events.stop))
        return narration.sentences_of(history, so_far, self._viewer)
