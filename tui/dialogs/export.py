"""Writing one game to a file."""

from collections.abc import Iterable

from textual.widget import Widget

from domain.catalogue import GAMES, rules_of
from domain.errors import BadValue
from storage.exporting import FORMATS, Export, FileExists, export_to_file
from storage.finding import SHORT_ID
from storage.places import typed_path
from tui.dialogs.confirm import ask
from tui.dialogs.dialog import Dialog, field, plain, text_field
from tui.requests import Question
from tui.widgets.choice import Choice

_FIRST_FORMAT = "html"


class ExportDialog(Dialog[str]):
    """Answers with the news of what was written."""

    def __init__(self, game_id: str, game: str) -> None:
        super().__init__("Export", "Export")
        self._game_id = game_id
        has_transcripts = game in GAMES and rules_of(game).can_be_transcribed
        self._offered = {
            name: form
            for name, form in FORMATS.items()
            if has_transcripts or not form.is_transcript
        }
        labels = {n: f"{n}: {form.blurb}" for n, form in self._offered.items()}
        self._format = Choice(labels, _FIRST_FORMAT)
        ending = FORMATS[_FIRST_FORMAT].ending
        self._file = text_field(f"{game}-{game_id[:SHORT_ID]}{ending}")

    def body(self) -> Iterable[Widget]:
        yield field("Format", self._format)
        yield field("File", self._file)
        yield plain(
            "A file's name without a folder goes where Parlour was started. An "
            "unfinished game keeps its secrets in all formats but jsonl.",
            "aside",
        )

    def on_choice_changed(self) -> None:
        name = self._file.value
        for form in FORMATS.values():
            name = name.removesuffix(form.ending)
        self._file.value = name + FORMATS[self._format.value].ending

    def on_input_changed(self) -> None:
        for name, form in self._offered.items():
            if self._file.value.lower().endswith(form.ending):
                self._format.choose(name)

    def accept(self) -> None:
        try:
            self._write(force=False)
        except FileExists:
            question = Question(
                f"{self._file.value} exists already.", "Replace"
            )
            ask(self, question, lambda: self.call_later(self._replace))

    def _replace(self) -> None:
        with self.complaining():
            self._write(force=True)

    def _write(self, force: bool) -> None:
        if not (name := self._file.value.strip()):
            raise BadValue("Type a name for the file.")
        export = Export([self._game_id], self._format.value)
        warnings = export_to_file(self.house.log, export, name, force)
        place = typed_path(name)
        self.dismiss(" ".join([f"Exported to {place}.", *warnings]))
