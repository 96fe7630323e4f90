"""One of a few values, on a single row."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType
from textual.message import Message

from tui.app.drawing.canvas import Canvas, Ink
from tui.app.widgets.painted import Painted

Value = TypeVar("Value")
OFF_OR_ON = {False: "Off", True: "On"}


class Choice(Painted, Generic[Value], can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", show=False),
        Binding("right,space", "turn(1)", show=False),
    ]

    @dataclass
    class Changed(Message):
        choice: "Choice[Any]"

    def __init__(self, labels: Mapping[Value, str], value: object) -> None:
        """A value that is not on offer gives way to the first."""
        super().__init__()
        self._labels = labels
        self.value = next((v for v in labels if v == value), next(iter(labels)))

    @property
    def ground(self) -> Ink:
        return self.look.chosen if self.has_focus else self.look.bar

    def choose(self, value: Value) -> None:
        """Quietly: no `Changed` is posted."""
        self.value = value
        self.repaint()

    def action_turn(self, step: int) -> None:
        values = list(self._labels)
        self.choose(values[(values.index(self.value) + step) % len(values)])
        self.post_message(self.Changed(self))

    def paint(self, canvas: Canvas) -> None:
        back, onward = canvas.area.split_vertical(3)
        canvas.left(back, " ◂", self.ground)
        canvas.left(onward, self._labels[self.value], self.ground)
        canvas.right(onward, "▸ ", self.ground)
        canvas.clickable(back, partial(self.action_turn, -1))
        canvas.clickable(onward, partial(self.action_turn, 1))
