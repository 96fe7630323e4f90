"""Writing one game to a file."""

from collections.abc import Iterable

from textual.widget import Widget

from domain.catalogue import GAMES, rules_of
from domain.errors import BadValue, SecretsHidden
from storage.exporting import FORMATS, Export, FileExists, export_to_file
from storage.finding import SHORT_ID
from storage.places import typed_path
from tui.app.dialogs.confirm import ask
from tui.app.dialogs.dialog import Dialog, field, plain, text_field
from tui.app.requests import Question
from tui.app.widgets.choice import Choice

_FIRST_FORMAT = "html"
_SHOWS_SECRETS = Question(
    "This game is still running. The file will show its seed, every hand and "
    "all that is still to be dealt.",
    "Export anyway",
)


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
            "unfinished game keeps its secrets, and jsonl asks first.",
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
        self._write(force=False, is_open=False)

    def _write(self, force: bool, is_open: bool) -> None:
        if not (name := self._file.value.strip()):
            raise BadValue("Type a name for the file.")
        export = Export([self._game_id], self._format.value, open=is_open)
        try:
            warnings = export_to_file(self.house.log, export, name, force)
        except FileExists:
            self._ask(
                Question(f"{name} exists already.", "Replace"), True, is_open
            )
        except SecretsHidden:
            self._ask(_SHOWS_SECRETS, force, True)
        else:
            place = typed_path(name)
            self.dismiss(" ".join([f"Exported to {place}.", *warnings]))

    def _ask(self, question: Question, force: bool, is_open: bool) -> None:
        def again() -> None:
            with self.complaining():
                self._write(force, is_open)

        ask(self, question, lambda: self.call_later(again))
