"""Adding to an audit's report how one deal follows from the seed."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from domain.engine.dealing import dealing_of
from domain.engine.events import OPEN
from domain.engine.history import FOLD_ERRORS
from parlour.services.audit import AuditReport
from parlour.services.game_files import games_in
from storage.db.store import GameStore
from storage.log.saved import SavedGame


class DealAudit(msgspec.Struct, frozen=True):
    """Without a deal's number, it leaves each report as it is."""

    store: GameStore
    number: int | None
    open: bool = False

    def of_stored(self, report: AuditReport) -> AuditReport:
        if self.number is None or report.receipt is None:
            return report
        return self._traced(report, self.store.read(report.id))

    def of_file(
        self, reports: Iterable[AuditReport], path: str | Path
    ) -> Iterator[AuditReport]:
        if self.number is None:
            yield from reports
            return
        for report, game in zip(reports, games_in(Path(path)), strict=False):
            yield self._traced(report, game.examined(self.store.word_lists)[0])

    def _traced(
        self, report: AuditReport, saved: SavedGame | None
    ) -> AuditReport:
        """A fault may have cut the deal off, and is the more important news."""
        if saved is None or self.number is None:
            return report
        try:
            saved.check_viewer(OPEN)
            dealing = dealing_of(saved.history, self.number, self.open)
        except FOLD_ERRORS:
            if report.ok:
                raise
            return report
        return replace(report, deal=dealing)
