"""The best few moves, worked out in the background and shown on the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from domain.analysis.verdicts import Hint, hints
from domain.errors import ParlourError
from domain.play.wording import with_signs
from tui.app.drawing.canvas import Canvas, Ink, row_of, wrapped
from tui.app.tables.table import AnyTable
from tui.app.widgets.painted import Painted
from tui.app.widgets.room import BaseScreen


class HintPanel(Painted):
    _hints: Sequence[Hint] = ()
    _width = 0

    def __init__(
        self,
        room: BaseScreen,
        table: AnyTable,
        changed: Callable[[Sequence[Hint]], None],
    ) -> None:
        super().__init__(classes="side")
        self._room, self._table, self._changed = room, table, changed
        self._errand = room.errand(self._give_up)
        self.display = False

    def open(self, width: int) -> None:
        self.styles.width = self._width = width
        self.display = True
        self._show(())
        work = partial(hints, self._table.rules, self._table.view)
        self._errand.run(work, self._show)

    def close(self) -> None:
        if self.display:
            self._errand.cancel()
            self.display = False
            self._show(())

    def _show(self, found: Sequence[Hint]) -> None:
        self._hints, best = found, found[0].command if found else None
        self.styles.height = len(self._lines(self._width - 4)) + 2
        self.repaint()
        self._table.show(replace(self._table.scene, suggestion=best))
        self._changed(found)

    def _give_up(self, error: ParlourError) -> None:
        self.close()
        self._room.refuse(error)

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
