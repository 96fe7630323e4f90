"""A box with a title, some fields, and a row of buttons."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import ClassVar, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Static

from domain.errors import ParlourError
from tui.app.house import House, house_of

Answer = TypeVar("Answer")


def plain(text: str, classes: str = "") -> Static:
    """Text that is never read as markup."""
    return Static(Content(text), classes=classes)


def text_field(value: str = "", placeholder: str = "") -> Input:
    return Input(value, placeholder, compact=True, max_length=10_000)


def field(label: str, *inputs: Widget) -> Horizontal:
    return Horizontal(Label(Content(label)), *inputs, classes="field")


class Dialog(ModalScreen[Answer | None]):
    """Enter accepts it and Esc leaves it, which answers None."""

    guarded_keys = frozenset({"enter"})
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel", show=False),
        Binding("enter", "accept", show=False),
        Binding("question_mark", "app.help", show=False),
        Binding("down,right", "app.focus_next", show=False),
        Binding("up,left", "app.focus_previous", show=False),
    ]

    def __init__(
        self, heading: str, accept: str, cancel: str = "Cancel"
    ) -> None:
        super().__init__()
        self._heading = heading
        self._labels = {"accept": accept, "cancel": cancel}
        self.body_box = VerticalScroll(id="body", can_focus=False)

    @property
    def house(self) -> House:
        return house_of(self)

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def accept(self) -> None:
        """Does the work and dismisses. A refusal keeps the dialog open."""
        self.dismiss(None)

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Content(self._heading)
            with self.body_box:
                yield from self.body()
            yield Static(id="complaint")
            with Horizontal(id="buttons"):
                for name, label in self._labels.items():
                    if label:
                        yield Button(Content(label), id=name, compact=True)

    def complain(self, error: ParlourError | str) -> None:
        self.query_one("#complaint", Static).update(Content(str(error)))

    @contextmanager
    def complaining(self) -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            self.complain(error)

    @on(Input.Submitted)
    @on(Button.Pressed, "#accept")
    def action_accept(self) -> None:
        if self.is_active:
            with self.complaining():
                self.accept()

    @on(Button.Pressed, "#cancel")
    def action_cancel(self) -> None:
        if self.is_active:
            self.dismiss(None)
