"""Writing a note on the move that a replay shows."""

from collections.abc import Callable

from domain.message import label
from parlour.services.notes import NOTE_LIMIT, keep_note
from tui.app.base_screen import BaseScreen
from tui.app.replay.cursor import ReplayCursor
from tui.app.widgets.inputs import EntryLine


class NoteLine(EntryLine):
    def __init__(
        self,
        owner: BaseScreen,
        cursor: ReplayCursor,
        changed: Callable[[], None],
    ) -> None:
        hint = label("Enter keeps it, and an empty one removes it")
        super().__init__(label("Note:"), hint, self._keep, NOTE_LIMIT)
        self._owner, self._cursor, self._changed = owner, cursor, changed
        self._saved = cursor.replay.saved
        self._notes_shown = dict(self._saved.notes)

    def edit(self) -> None:
        self.open(" ".join(self._own_note().splitlines()))

    def catch_up(self) -> None:
        """The analysis board, too, may have added to a note."""
        if self._notes_shown != self._saved.notes:
            self._show_notes()

    def _keep(self, text: str) -> None:
        store, seq = self._owner.context.store, self._cursor.moment.seq
        with self._owner.refusing():
            said = keep_note(store, self._saved, seq, text)
            self._show_notes()
            if not self._own_note():
                self._owner.tell(said)

    def _show_notes(self) -> None:
        self._notes_shown = dict(self._saved.notes)
        self._cursor.reread()
        self._changed()

    def _own_note(self) -> str:
        """What was written here on this move, if it may be shown."""
        cursor = self._cursor
        note = self._saved.notes.get(cursor.moment.seq, "")
        shown = cursor.update_at(cursor.place).entry.note or ""
        return note if shown.endswith(note) else ""
