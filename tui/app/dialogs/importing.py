"""Bringing games in from files."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from textual.content import Content
from textual.widget import Widget

from domain.errors import BadValue, ParlourError
from storage.files import is_open_log
from storage.importing import Outcome, import_files
from storage.places import typed_path
from tui.app.background import BackgroundTask
from tui.app.dialogs.dialog import Dialog, field, plain, text_field

_MOST_REMARKS = 30


def paths_in(text: str) -> list[Path]:
    """A file, a folder's files or a pattern's, even quoted as a drop is."""
    bare = text.strip().strip("'\"")
    for name in (bare, bare.replace("\\ ", " ")):
        with suppress(OSError, ValueError):
            if files := _files_at(typed_path(name)):
                return files
    return [Path(bare)]


def _files_at(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    found = path.iterdir() if path.is_dir() else path.parent.glob(path.name)
    return sorted(f for f in found if f.is_file() and not is_open_log(f))


class ImportDialog(Dialog[None]):
    """Closing it stops the import, and keeps the whole games done so far."""

    def __init__(self) -> None:
        super().__init__("Import", "Import", "Close")
        self._file = text_field(
            "", "a file, a folder, or a pattern such as *.gcg"
        )
        self._report = plain(
            "JSON Lines and GCG are told apart by content.", "aside"
        )
        self._errand = BackgroundTask(self, self._stop)
        self._tally: Counter[str] = Counter()
        self._remarks: list[str] = []

    def body(self) -> Iterable[Widget]:
        yield field("File", self._file)
        yield self._report

    def accept(self) -> None:
        if not self._file.value.strip():
            raise BadValue("Type the name of a file to import.")
        if not self._errand.busy:
            self._tally, self._remarks = Counter(), []
            self.complain("")
            log, paths = self.house.log, paths_in(self._file.value)
            self._errand.stream(
                lambda: import_files(log, paths), self._note, self._tell
            )

    def on_unmount(self) -> None:
        self._errand.cancel()

    def _stop(self, error: ParlourError) -> None:
        self._tell("Stopped")
        self.complain(error)

    def _note(self, outcome: Outcome) -> None:
        self._tally[outcome.status] += 1
        refusals = [outcome.message] * (outcome.status == "refused")
        self._remarks += [*refusals, *outcome.warnings]
        self._tell()

    def _tell(self, ending: str = "Done") -> None:
        counts = ", ".join(
            f"{n:,} {status}" for status, n in self._tally.items()
        )
        state = "Importing" if self._errand.busy else ending
        heading = f"{state}: {counts or 'no game'}."
        more = len(self._remarks) - _MOST_REMARKS
        rest = [f"And {more:,} more."] * (more > 0)
        lines = [heading, *self._remarks[:_MOST_REMARKS], *rest]
        self._report.update(Content("\n".join(lines)))
