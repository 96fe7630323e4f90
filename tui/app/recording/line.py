"""A line to type in that stays open, and keeps up with any typist."""

from collections.abc import Callable

from textual import events
from textual.widgets import Input

from domain.engine.moves import MOVE_LIMIT
from domain.message import label
from parlour.text import show


class RecordLine(Input):
    """`take` says if it took a line. If not, that stays to be mended."""

    def __init__(self, take: Callable[[str], bool]) -> None:
        hint = show(label("8D WORD, or RACK: 8D WORD"))
        super().__init__(
            "", hint, compact=True, max_length=MOVE_LIMIT, select_on_focus=False
        )
        self._take = take

    def on_key(self, event: events.Key) -> None:
        """A binding would run only after the next line's first letters."""
        if event.key == "enter":
            event.stop()
            self._submit()

    def on_paste(self, event: events.Paste) -> None:
        """Whole lines are entered, up to one that is refused."""
        event.stop()
        event.prevent_default()
        for line in event.text.splitlines(keepends=True):
            self.insert_text_at_cursor(text := line.splitlines()[0])
            if text != line and not self._submit():
                return

    def _submit(self) -> bool:
        if is_taken := not self.value.strip() or self._take(self.value):
            self.clear()
        return is_taken
