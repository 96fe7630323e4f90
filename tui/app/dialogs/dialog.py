"""A box with a title, fields and buttons; and the one that asks yes or no."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.dom import DOMNode
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Static

from domain.errors import ParlourError
from domain.message import Message, label
from parlour.text import Text, show
from tui.app.app_context import context_of
from tui.app.background import refusals_to
from tui.app.keys import Key, keymap

Answer = TypeVar("Answer")
_CANCEL = label("Cancel")


def plain(text: Text, classes: str = "") -> Static:
    """Text that is never read as markup."""
    return Static(Content(show(text)), classes=classes)


def text_field(value: str = "", placeholder: Text = "") -> Input:
    return Input(value, show(placeholder), compact=True, max_length=10_000)


def field(name: Text, *inputs: Widget) -> Horizontal:
    return Horizontal(Label(Content(show(name))), *inputs, classes="field")


class Dialog(ModalScreen[Answer | None]):
    """Enter accepts it and Esc leaves it, which answers None."""

    guarded_keys = frozenset({"enter"})
    BINDINGS = keymap(
        "dialog",
        Key("escape", "cancel"),
        Key("enter", "accept"),
        Key("question_mark", "app.help"),
        Key("down,right", "app.focus_next"),
        Key("up,left", "app.focus_previous"),
    )

    def __init__(self, heading: Text, accept: Text, cancel: Text = _CANCEL):
        super().__init__()
        self.heading, self.context = heading, context_of(self)
        self._buttons = {"accept": show(accept), "cancel": show(cancel)}
        self.body_box = VerticalScroll(id="body", can_focus=False)

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def accept(self) -> None:
        """Does the work and dismisses. A refusal keeps the dialog open."""
        self.dismiss(None)

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Content(show(self.heading))
            with self.body_box:
                yield from self.body()
            buttons = (
                Button(Content(text), id=name, compact=True)
                for name, text in self._buttons.items()
                if text
            )
            with Vertical(id="foot"):
                yield Static(id="complaint")
                yield Horizontal(*buttons, id="buttons")

    def complain(self, error: ParlourError | None) -> None:
        text = show(error.message) if error else ""
        self.query_one("#complaint", Static).update(Content(text))

    @on(Input.Submitted)
    @on(Button.Pressed, "#accept")
    def action_accept(self) -> None:
        if self.is_active:
            with refusals_to(self.complain):
                self.accept()

    @on(Button.Pressed, "#cancel")
    def action_cancel(self) -> None:
        if self.is_active:
            self.dismiss(None)


class Question(NamedTuple):
    """To put to the player before something that cannot be undone."""

    text: Message
    yes: Message
    is_advice: bool = False
    """It gives a better move away, so the log takes note of it."""


class ConfirmDialog(Dialog[bool]):
    BINDINGS = keymap("confirm", Key("y", "accept"), Key("n", "cancel"))

    def __init__(self, question: Question) -> None:
        yes = label("{yes} (Enter)", yes=question.yes)
        super().__init__(label("Are you sure?"), yes, label("No (Esc)"))
        self.question = question

    def body(self) -> Iterable[Widget]:
        yield plain(self.question.text)

    def accept(self) -> None:
        self.dismiss(True)


def ask(node: DOMNode, question: Question, then: Callable[[], object]) -> None:
    def answered(yes: bool | None) -> None:
        if yes:
            then()

    node.app.push_screen(ConfirmDialog(question), answered)
