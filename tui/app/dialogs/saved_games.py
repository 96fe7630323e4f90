"""What is done with saved games: import, export and audit."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from textual.content import Content
from textual.widget import Widget

from domain.catalogue import GAMES
from domain.errors import BadValue, ParlourError, SecretsHidden
from domain.message import NOTHING, Message, label, paragraph
from parlour.services.audit import MARKS, AuditReport
from parlour.services.export import FORMATS, Export, FileExists, export_to_file
from parlour.services.importing import STATUS_NAMES, ImportResult, import_files
from parlour.services.library import SHORT_ID
from parlour.services.settings import typed_path, typed_paths
from parlour.text import show
from tui.app.background import BackgroundTask, refusals_to
from tui.app.dialogs.dialog import (
    Dialog,
    Question,
    ask,
    field,
    plain,
    text_field,
)
from tui.app.drawing.canvas import one_a_line
from tui.app.widgets.inputs import Choice

_MOST_REMARKS, _MOST_FAULTS = 30, 20
_HINT = label("a file, a folder, or a pattern such as *.gcg")
_IMPORT_ADVICE = label("JSON Lines and GCG are told apart by content.")
_DONE = label("Done: {counts:, }.")
_FIRST_FORMAT = "html"
_SHOWS_SECRETS = label(
    "This game is still running. The file will show its seed, every hand and "
    "all that is still to be dealt."
)
_EXPORT_ADVICE = label(
    "A file's name without a folder goes where Parlour was started. An "
    "unfinished game keeps its secrets, and jsonl asks first."
)


class ImportDialog(Dialog[None]):
    """Closing it stops the import, and keeps the whole games done so far."""

    def __init__(self) -> None:
        super().__init__(label("Import"), label("Import"), label("Close"))
        self._file = text_field("", _HINT)
        self._report = plain(_IMPORT_ADVICE, "aside")
        self._background = BackgroundTask(self, self._stop)
        self._tally: Counter[Message] = Counter()
        self._remarks: list[Message] = []

    def body(self) -> Iterable[Widget]:
        yield field(label("File"), self._file)
        yield self._report

    def accept(self) -> None:
        if not self._file.value.strip():
            raise BadValue("no-file-name", "Type the name of a file to import.")
        if not self._background.busy:
            self._tally, self._remarks = Counter(), []
            self.complain(None)
            paths = typed_paths(self._file.value)
            work = partial(import_files, self.context.store, paths)
            self._background.stream(work, self._note, self._tell)

    def _stop(self, error: ParlourError) -> None:
        self._tell(label("Stopped: {counts:, }."))
        self.complain(error)

    def _note(self, result: ImportResult) -> None:
        self._tally[STATUS_NAMES[result.status]] += 1
        if result.status == "refused":
            self._remarks.append(result.message)
        self._remarks += result.warnings
        self._tell(label("Importing: {counts:, }."))

    def _tell(self, heading: Message = _DONE) -> None:
        counts = tuple(
            label("{n:,} {status}", n=n, status=status)
            for status, n in self._tally.items()
        )
        heading = heading.using(counts=counts or label("no game"))
        lines = [heading, *self._remarks[:_MOST_REMARKS]]
        if (more := len(self._remarks) - _MOST_REMARKS) > 0:
            lines.append(label("And {n:,} more.", n=more))
        self._report.update(Content(show(one_a_line(lines))))


class ExportDialog(Dialog[Message]):
    """Answers with the news of what was written."""

    def __init__(self, game_id: str, game: str) -> None:
        super().__init__(label("Export"), label("Export"))
        self._game_id = game_id
        has_transcripts = game in GAMES and GAMES[game].transcriber
        self._offered = {
            name: label("{format}: {blurb}", format=name, blurb=form.blurb)
            for name, form in FORMATS.items()
            if has_transcripts or not form.is_transcript
        }
        self._format = Choice(self._offered, _FIRST_FORMAT)
        ending = FORMATS[_FIRST_FORMAT].ending
        self._file = text_field(f"{game}-{game_id[:SHORT_ID]}{ending}")

    def body(self) -> Iterable[Widget]:
        yield field(label("Format"), self._format)
        yield field(label("File"), self._file)
        yield plain(_EXPORT_ADVICE, "aside")

    def on_choice_changed(self) -> None:
        name = self._file.value
        for form in FORMATS.values():
            name = name.removesuffix(form.ending)
        self._file.value = name + FORMATS[self._format.value].ending

    def on_input_changed(self) -> None:
        for name in self._offered:
            if self._file.value.lower().endswith(FORMATS[name].ending):
                self._format.choose(name)

    def accept(self, force: bool = False, is_open: bool = False) -> None:
        if not (name := self._file.value.strip()):
            raise BadValue("no-file-name", "Type a name for the file.")
        export = Export([self._game_id], self._format.value, open=is_open)
        try:
            warnings = export_to_file(self.context.store, export, name, force)
        except FileExists:
            exists = label("{file} exists already.", file=name)
            self._ask(Question(exists, label("Replace")), True, is_open)
        except SecretsHidden:
            question = Question(_SHOWS_SECRETS, label("Export anyway"))
            self._ask(question, force, True)
        else:
            done = Message("exported", "Exported to {to}.", to=typed_path(name))
            self.dismiss(paragraph(done, *warnings))

    def _ask(self, question: Question, force: bool, is_open: bool) -> None:
        def again() -> None:
            with refusals_to(self.complain):
                self.accept(force, is_open)

        ask(self, question, lambda: self.call_later(again))


class AuditDialog(Dialog[int]):
    """Answers with the move to look at."""

    def __init__(self, report: AuditReport, receipt: str) -> None:
        self._report, self._receipt = report, receipt
        self._seq = report.faults[0].seq if report.faults else None
        way = label("Show move {n}", n=self._seq) if report.faults else NOTHING
        heading = label("Audit passed") if report.ok else label("Audit failed")
        super().__init__(heading, way, label("Close"))

    def body(self) -> Iterable[Widget]:
        yield from map(plain, (self._report.verdict, self._report.extent))
        for fault in self._report.faults[:_MOST_FAULTS]:
            text = label("Move {n}: {fault}", n=fault.seq, fault=fault.message)
            yield plain(text, "fault")
        yield from (plain(MARKS[mark], "aside") for mark in self._report.marks)
        yield plain(label("Receipt {code}", code=self._receipt), "aside")

    def accept(self) -> None:
        self.dismiss(self._seq)
