"""A line to type in, where the prompt was."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input, Label


class EntryLine(Horizontal):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close", "Cancel")
    ]

    def __init__(
        self, label: str, hint: str, done: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._label, self._done = label, done
        self._input = Input(placeholder=hint, compact=True, max_length=200)
        self._returns_to: Widget | None = None

    def compose(self) -> ComposeResult:
        yield Label(self._label)
        yield self._input

    def open(self) -> None:
        """Focus moves at once, or a quick typist's first letters are lost."""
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
        if event.value.strip():
            self._done(event.value)
