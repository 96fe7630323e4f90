"""A word list for the tiles that are chosen, from the system in one key."""

from collections.abc import Callable
from functools import partial

from textual.content import Content
from textual.widgets import Static

from domain.errors import ParlourError
from domain.message import Message, label
from parlour.services import words
from parlour.text import Text, show
from tui.app.app_context import context_of
from tui.app.background import BackgroundTask


class WordListOffer(Static):
    """It shows while no list has the name that is wanted."""

    wanted = ""

    def __init__(self, added: Callable[[str], object]) -> None:
        super().__init__(classes="offer")
        self._added, self.display = added, False
        self._adding = BackgroundTask(self, self._fail)

    def want(self, name: str) -> None:
        if self._adding.busy:
            return
        self.wanted, self.display = name, bool(name)
        if name and (path := words.system_list(name)):
            self._say(
                Message(
                    "list-offered",
                    "Press F3 to add the words of {path}.",
                    path=str(path),
                )
            )
        elif name:
            self._say(words.how_to_get(name))

    def add(self) -> None:
        name, store = self.wanted, context_of(self).store
        if name and (path := words.system_list(name)) and not self._adding.busy:
            self._say(label("Reading the word list…"))
            work = partial(words.add_word_list, store, name, path)
            self._adding.run(work, lambda _: self._added(name))

    def on_click(self) -> None:
        self.add()

    def _fail(self, error: ParlourError) -> None:
        self._say(error.message)

    def _say(self, text: Text) -> None:
        self.update(Content(show(text)))
