"""Looking a word up, with its anagrams and their hooks."""

from collections.abc import Iterable
from functools import cache, partial

from textual import on
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input

from domain.errors import ParlourError
from domain.games.scrabble.tiles import BLANK
from domain.message import Message, label, plural
from parlour.services.anagrams import WordFinder, none_found
from parlour.text import Text, show
from tui.app.background import BackgroundTask
from tui.app.dialogs.dialog import Dialog, field, plain, text_field
from tui.app.drawing.canvas import one_a_line
from tui.app.keys import Key, keymap
from tui.app.widgets.inputs import Choice

MOST_LISTED = 200
_ADVICE = label(
    "Anagrams show as you type, each with its hooks: s- may go before it, and "
    "-s after it."
)


class LookUpDialog(Dialog[None]):
    BINDINGS = keymap(
        "look-up", Key("pagedown", "page(1)"), Key("pageup", "page(-1)")
    )

    def __init__(self, first_list: str | None) -> None:
        super().__init__(label("Look up a word"), "", label("Close (Esc)"))
        lists = self.context.store.word_lists
        names = {name: name for name in lists.names()}
        first = first_list if first_list in names else next(iter(names))
        self._list = Choice[str](names, str(first))
        self._letters = text_field("", label("a word, or tiles and ?"))
        self._found = plain(_ADVICE, "found")
        self._finder = cache(lambda name: WordFinder(lists.named(name)))
        self._background = BackgroundTask(self, self._refuse)

    def body(self) -> Iterable[Widget]:
        yield field(label("Letters"), self._letters)
        yield field(label("Word list"), self._list)
        yield self._found

    def accept(self) -> None:
        """Enter makes room for the next word."""
        self._letters.select_all()

    def action_page(self, pages: int) -> None:
        rows = pages * self.body_box.size.height
        self.body_box.scroll_relative(y=rows, animate=False)

    @on(Input.Changed)
    @on(Choice.Changed)
    def _look(self) -> None:
        work = partial(self._answer, self._list.value, self._letters.value)
        self._background.run(work, self._show)

    def _answer(self, name: str, letters: str) -> Message:
        if not letters.strip():
            return _ADVICE
        finder = self._finder(name)
        found = finder.find(letters)
        lines: list[Text] = [*map(str, found[:MOST_LISTED])]
        if more := len(found) - len(lines):
            lines.append(plural(more, "And {n} more.", "And {n:,} more."))
        verdict = [] if BLANK in letters else [finder.verdict(letters)]
        return one_a_line([*verdict, *(lines or [none_found(letters)])])

    def _show(self, answer: Text) -> None:
        self.complain(None)
        self._found.update(Content(show(answer)))

    def _refuse(self, error: ParlourError) -> None:
        self._show("")
        self.complain(error)
