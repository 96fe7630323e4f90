"""Beside a puzzle: what the seat knows, and after an answer, why."""

from collections.abc import Sequence

from domain.message import Message, label
from tui.app.drawing.canvas import Canvas, Line, wrapped
from tui.app.widgets.painted import Painted


class PuzzlePanel(Painted):
    def __init__(self, question: Message, clues: Sequence[Message]) -> None:
        super().__init__(classes="side")
        self._title, self._lead, self._rest = label("Puzzle"), question, clues
        self._is_solved: bool | None = None

    def show_outcome(self, outcome: Message, is_solved: bool) -> None:
        self._title, self._lead = label("Answer"), outcome
        self._is_solved = is_solved
        self.explain([label("Thinking…")])

    def explain(self, reasons: Sequence[Message]) -> None:
        self._rest = reasons
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        inks = self.inks
        area = canvas.box(canvas.area, self._title, inks.accent)
        tones = {None: inks.page, True: inks.good, False: inks.bad}
        ink = tones[self._is_solved].strong
        lines: list[Line] = [(t, ink) for t in wrapped(self._lead, area.width)]
        for text in self._rest:
            lines += [(t, inks.page) for t in ["", *wrapped(text, area.width)]]
        is_tight = len(lines) > area.height
        canvas.lines(area, [it for it in lines if it[0] or not is_tight])
