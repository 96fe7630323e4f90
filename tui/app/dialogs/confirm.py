"""Asking before something that cannot be undone."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.widget import Widget

from tui.app.dialogs.dialog import Dialog, plain
from tui.app.requests import Question


class ConfirmDialog(Dialog[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "accept", show=False),
        Binding("n", "cancel", show=False),
    ]

    def __init__(self, question: Question) -> None:
        super().__init__("Are you sure?", f"{question.yes} (Enter)", "No (Esc)")
        self._text = question.text

    def body(self) -> Iterable[Widget]:
        yield plain(self._text)

    def accept(self) -> None:
        self.dismiss(True)


def ask(node: DOMNode, question: Question, then: Callable[[], object]) -> None:
    def answered(yes: bool | None) -> None:
        if yes:
            then()

    node.app.push_screen(ConfirmDialog(question), answered)
