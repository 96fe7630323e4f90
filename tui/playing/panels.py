"""What opens beside or over the table: the log, and hints."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from domain.play import narration
from domain.play.hints import Hint
from domain.play.history import History
from domain.play.steps import Step
from domain.play.viewers import Viewer
from domain.play.wording import with_signs
from tui.drawing.canvas import Canvas, Ink, row_of, wrapped
from tui.tables.table import AnyTable
from tui.widgets.painted import Painted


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


class HintPanel(Painted):
    _hints: Sequence[Hint] = ()

    def __init__(self, table: AnyTable) -> None:
        super().__init__(classes="side")
        self._table, self.display = table, False

    def show(self, hints: Sequence[Hint], width: int) -> None:
        """With none, it says that they are being worked out."""
        self._hints, self.display = hints, True
        self.styles.width = width
        self.styles.height = len(self._lines(width - 4)) + 2
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box(canvas.area, "Hints", self.look.accent)
        for number, (line, ink) in enumerate(self._lines(area.width)):
            canvas.left(row_of(area, number), line, ink)

    def _lines(self, width: int) -> list[tuple[str, Ink]]:
        look, lines = self.look, []
        for number, hint in enumerate(self._hints):
            mark = " " if number else "★"
            move = with_signs(self._table.spelling(hint.command))
            lines.append((f"{mark} {move}", look.page.strong))
            text = f"{hint.value}: {hint.why}" if hint.why else hint.value
            lines += [
                (f"  {line}", look.muted) for line in wrapped(text, width - 2)
            ]
        return lines or [("Thinking…", look.muted)]
