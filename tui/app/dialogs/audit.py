"""An audit's result in plain words, and the way to the move at fault."""

from collections.abc import Iterable

from textual.widget import Widget

from storage.auditing import MARKS, Report
from tui.app.dialogs.dialog import Dialog, plain

_MOST_FAULTS = 20


class AuditDialog(Dialog[int]):
    """Answers with the move to look at."""

    def __init__(self, report: Report, receipt: str) -> None:
        way = f"Show move {report.faults[0].seq}" if report.faults else ""
        super().__init__(
            "Audit passed" if report.ok else "Audit failed", way, "Close"
        )
        self._report, self._receipt = report, receipt

    def body(self) -> Iterable[Widget]:
        report = self._report
        yield plain(report.verdict)
        yield plain(report.extent)
        for fault in report.faults[:_MOST_FAULTS]:
            yield plain(f"Move {fault.seq}: {fault.message}", "fault")
        for mark in report.marks:
            yield plain(MARKS[mark], "aside")
        yield plain(f"Receipt {self._receipt}", "aside")

    def accept(self) -> None:
        faults = self._report.faults
        self.dismiss(faults[0].seq if faults else None)
