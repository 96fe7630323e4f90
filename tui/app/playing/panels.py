"""The panels beside a live table: its log and its hints."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice

from textual.geometry import Region

from domain.analysis.verdicts import HINTS_AT_ONCE, Hint, explained, hints
from domain.engine.events import Viewer
from domain.engine.moves import Step
from domain.engine.narration import sentences
from domain.errors import ParlourError
from domain.message import Message, label
from tui.app.background import BackgroundTask
from tui.app.drawing.canvas import Canvas, Line, one_a_line, wrapped
from tui.app.playing.flow import GameFlow
from tui.app.tables.catalogue import TableScreen
from tui.app.widgets.painted import Painted, TailPanel


class LogPanel(TailPanel):
    """The game so far in sentences. It never runs ahead of the table."""

    _step: Step | None = None

    def __init__(self, flow: GameFlow) -> None:
        super().__init__()
        self._flow, self._told = flow, lru_cache(maxsize=256)(self._tell)

    def follow(self) -> None:
        if self._flow.step is not self._step:
            self._step, self._scrolled = self._flow.step, 0
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box(canvas.area, label("Log"), self.inks.muted)
        wanted = self._scrolled + area.height
        lines = list(islice(self._latest_first(area.width - 5), wanted))
        in_sight = self.in_sight(lines[::-1], area.height)
        for y, (seq, line) in enumerate(in_sight, start=area.y):
            canvas.write(area.x, y, f"{seq:>4}", self.inks.muted)
            canvas.write(area.x + 5, y, *line)

    def _latest_first(self, width: int) -> Iterator[tuple[str, Line]]:
        flow = self._flow
        for seq in range(flow.seq, -1, -1):
            is_latest = seq == flow.seq
            steps = flow.place + 1 if is_latest else None
            ink = self.inks.page if is_latest else self.inks.muted
            lines = wrapped(self._told(flow.viewer, seq, steps), width)
            for number, line in reversed(list(enumerate(lines))):
                yield ("" if number or not seq else str(seq)), (line, ink)

    def _tell(self, viewer: Viewer, seq: int, steps: int | None) -> Message:
        update = self._flow.updates(viewer)[seq]
        events = (e for step in update.steps[:steps] for e in step.events)
        return one_a_line(sentences(self._flow.table, update.entry, events))


class HintPanel(Painted):
    """The best moves, worked out in the background, a page at a time."""

    _hints: Sequence[Hint] = ()
    _page = 0

    def __init__(
        self, owner: TableScreen, changed: Callable[[Sequence[Hint]], None]
    ) -> None:
        super().__init__(classes="side")
        self._owner, self._widget, self._changed = owner, owner.widget, changed
        self._background = BackgroundTask(owner, self._give_up)
        self.display = False

    def open(self) -> None:
        self.display = True
        self._show(())
        is_deep = self._owner.context.settings.deep_coach
        table = self._widget.table.with_depth(is_deep)
        work = partial(hints, table, self._widget.view, None)
        self._background.run(work, self._show)

    def close(self) -> None:
        if self.display:
            self._background.cancel()
            self.display = False
            self._show(())

    def scrolled(self, rows: int) -> None:
        self._page = max(self._page + rows, 0)
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box(canvas.area, label("Hints"), self.inks.accent)
        if not self._hints:
            canvas.left(area, label("Thinking…"), self.inks.muted)
            return
        area, foot = area.split_horizontal(-1)
        pages = self._pages(area)
        self._page = min(self._page, len(pages) - 1)
        canvas.lines(area, pages[self._page])
        if self._page < len(pages) - 1:
            canvas.right(foot, label("PgDn more"), self.inks.accent)
            canvas.clickable(foot, partial(self.scrolled, 1))

    def _show(self, found: Sequence[Hint]) -> None:
        self._hints, best = found, found[0].command if found else None
        self._page = 0
        self.repaint()
        self._widget.show(replace(self._widget.scene, suggestion=best))
        self._changed(found)

    def _give_up(self, error: ParlourError) -> None:
        self.close()
        self._owner.refuse(error)

    def _pages(self, area: Region) -> list[list[Line]]:
        """No hint is split between two."""
        pages: list[list[Line]] = []
        count = HINTS_AT_ONCE
        for hint in self._hints:
            lines = self._lines(hint, area.width)
            if count == HINTS_AT_ONCE or len(pages[-1] + lines) > area.height:
                pages.append([])
                count = 0
            pages[-1] += lines
            count += 1
        return pages

    def _lines(self, hint: Hint, width: int) -> list[Line]:
        inks, move = self.inks, hint.name
        mark = "★" if hint is self._hints[0] else "✗" if hint.grade else " "
        ink = (inks.bad if hint.grade else inks.page).strong
        title = wrapped(move, width - 2)
        why = wrapped(explained(hint.worth, hint.why), width - 2)
        return [
            (f"{mark} {title[0]}", ink),
            *((f"  {line}", ink) for line in title[1:]),
            *((f"  {line}", inks.muted) for line in why),
        ]
