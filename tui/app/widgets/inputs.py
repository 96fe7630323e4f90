"""What takes an answer on one row: a choice, and a line to type in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label

from domain.message import label
from parlour.text import Text, show
from tui.app.drawing.canvas import Canvas, Ink
from tui.app.keys import Key, keymap
from tui.app.widgets.painted import Painted

Value = TypeVar("Value")
OFF_OR_ON = {False: label("Off"), True: label("On")}


class Choice(Painted, Generic[Value], can_focus=True):
    BINDINGS = keymap(
        "choice", Key("left", "turn(-1)"), Key("right,space", "turn(1)")
    )

    @dataclass
    class Changed(Message):
        choice: "Choice[Any]"

    def __init__(self, labels: Mapping[Value, Text], value: object) -> None:
        """A value that is not on offer gives way to the first."""
        super().__init__()
        self.labels = labels
        self.value = next((v for v in labels if v == value), next(iter(labels)))

    @property
    def ground(self) -> Ink:
        return self.inks.chosen if self.has_focus else self.inks.bar

    def choose(self, value: Value) -> None:
        """Quietly: no `Changed` is posted."""
        self.value = value
        self.repaint()

    def offer(self, value: Value, name: Text) -> None:
        """Chooses it, even if it was not on offer."""
        self.labels = {**self.labels, value: name}
        self.choose(value)

    def action_turn(self, step: int) -> None:
        values = list(self.labels)
        self.choose(values[(values.index(self.value) + step) % len(values)])
        self.post_message(self.Changed(self))

    def paint(self, canvas: Canvas) -> None:
        back, onward = canvas.area.split_vertical(3)
        canvas.left(back, " ◂", self.ground)
        canvas.left(onward, self.labels[self.value], self.ground)
        canvas.right(onward, "▸ ", self.ground)
        canvas.clickable(back, partial(self.action_turn, -1))
        canvas.clickable(onward, partial(self.action_turn, 1))


class EntryLine(Horizontal):
    BINDINGS = keymap("entry", Key("escape", "close", label("Cancel")))

    def __init__(
        self,
        name: Text,
        hint: Text,
        done: Callable[[str], None],
        limit: int = 200,
    ) -> None:
        super().__init__()
        self._words, self._label = (name, hint), Label()
        self._done, self._was_filled = done, False
        self._input = Input(compact=True, max_length=limit)
        self._input.select_on_focus = False
        self._returns_to: Widget | None = None

    def compose(self) -> ComposeResult:
        return self._label, self._input

    def on_mount(self) -> None:
        self.reword()

    def reword(self) -> None:
        name, self._input.placeholder = map(show, self._words)
        self._label.update(Content(name))

    def open(self, text: str = "") -> None:
        """Focus moves at once, or a quick typist's first letters are lost.

        If it opens with a text, to rub that out is an answer too.
        """
        self._input.value, self._was_filled = text, bool(text)
        self._input.cursor_position = len(text)
        self._returns_to, self.display = self.screen.focused, True
        self.screen.add_class("-typing")
        self.screen.set_focus(self._input)

    def action_close(self) -> None:
        self._input.value = ""
        self.display = False
        self.screen.remove_class("-typing")
        self.screen.set_focus(self._returns_to)

    def on_input_blurred(self) -> None:
        if self.display and self.app.app_focus and self.screen.is_active:
            self.action_close()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.action_close()
        if event.value.strip() or self._was_filled:
            self._done(event.value)
