"""`parlour audit`."""

import os
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from domain.errors import ParlourError
from domain.play.wording import counted
from parlour.cli import REFUSED
from parlour.cli.arguments import (
    All,
    Json,
    check_some_or_all,
    matching_files,
    the_log,
    whole_ids,
)
from parlour.cli.output import print_json, say, tracked, warn
from storage.auditing import (
    MARKS,
    Report,
    audit_file,
    audit_games,
    with_copy_in,
)
from storage.chain import Receipt
from storage.finding import LAST, SHORT_ID
from storage.log import Log
from storage.troubles import LogError

DETAILED = 10
"""Of more games than this, only faulty and shortened ones are described."""


def audit(
    context: typer.Context,
    given: Annotated[
        list[str] | None,
        typer.Argument(metavar="ID|FILE...", help="Saved games, or files."),
    ] = None,
    everything: All = False,
    receipt: Annotated[
        str | None,
        typer.Option(metavar="R", help="Check that nothing up to it changed."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Check each deal, move and score, and the chain of hashes.

    A file is checked without being stored. --all checks the database
    itself too. A fault ends with status 1.

    Examples:
      parlour audit --all
      parlour audit game.jsonl --receipt 41:9f86d081884c7d65
    """
    check_some_or_all(context, given, everything)
    if receipt is not None:
        Receipt.parse(receipt)
    with the_log() as log:
        run = _Run(log, receipt)
        reports = list(run.of_named(given) if given else run.of_all())
    if as_json:
        print_json(reports)
    elif reports or not run.refusals:
        say(*_described(reports, is_complete=not run.refusals))
    warn(*run.refusals)
    if run.refusals or not all(report.ok for report in reports):
        raise typer.Exit(REFUSED)
    if receipt is not None and not as_json:
        say("The receipt matches: nothing up to its move has changed.")


class _Run:
    """A file that cannot be read does not keep the others from their audit."""

    def __init__(self, log: Log, receipt: str | None) -> None:
        self._log, self._receipt = log, receipt
        self.refusals: list[str] = []

    def of_named(self, given: list[str]) -> Iterator[Report]:
        files = matching_files(filter(_is_file, given))
        names = (name for name in given if not _is_file(name))
        if ids := whole_ids(self._log, names):
            yield from self.of(ids)
        for file in files:
            yield from self._of_file(file)

    def of_all(self) -> Iterable[Report]:
        try:
            self._log.check_database()
        except LogError as error:
            self.refusals.append(str(error))
        return self.of(self._log.ids())

    def of(self, ids: list[str]) -> Iterable[Report]:
        if self._receipt is not None and not ids:
            raise ParlourError("No game is saved, so none has that receipt.")
        reports = audit_games(self._log, ids, self._receipt)
        return tracked(reports, "Auditing", len(ids))

    def _of_file(self, file: str) -> Iterator[Report]:
        try:
            reports = audit_file(file, self._log.shelf, self._receipt)
            for report in tracked(reports, "Auditing"):
                yield with_copy_in(self._log, report)
        except ParlourError as error:
            self.refusals.append(str(error))


def _is_file(name: str) -> bool:
    """An id is letters and digits alone, so `game.jsonl` can only be a file."""
    if name.lower() in (LAST, ""):
        return False
    return not name.isalnum() or os.path.isfile(name)  # noqa: PTH113


def _described(reports: list[Report], is_complete: bool) -> Iterator[str]:
    for report in reports:
        if len(reports) <= DETAILED or not report.ok or report.moves_in_log:
            yield from _lines(report)
    if len(reports) != 1:
        faulty = sum(not report.ok for report in reports)
        clean = "no fault found" if is_complete else "no fault in their moves"
        found = f"{faulty:,} with faults" if faulty else clean
        running = sum(report.ok and not report.finished for report in reports)
        among = f" ({running:,} unfinished)" if running else ""
        yield f"{counted(len(reports), 'game')} audited{among}: {found}."


def _lines(report: Report) -> Iterator[str]:
    game = f"Game {report.id[:SHORT_ID]}" if report.id else "Stray lines"
    yield f"{game}: {'sound' if report.ok else 'FAULTY'}. {report.verdict}"
    if report.receipt:
        yield f"  {report.extent} Receipt {report.receipt}"
    if report.moves_in_log:
        moves = counted(report.moves_in_log, "move")
        yield f"  The log holds a longer copy, of {moves}."
    for fault in report.faults:
        yield f"  Move {fault.seq}: {fault.message}"
    for mark in report.marks:
        yield f"  Marked {mark}: {MARKS[mark]}"
