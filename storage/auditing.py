"""Audit of stored games and of files: the chain, the moves and a receipt."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from domain.engine.audit import Fault
from domain.engine.events import to_json
from domain.engine.marks import MARKS, marks_of
from domain.engine.narration import result_line
from domain.engine.setup import WordLists
from domain.errors import ParlourError
from domain.play.wording import counted
from storage import chain, rows
from storage.arrivals import Arrival, arrivals
from storage.cores import core_count, spread
from storage.log import Log
from storage.rows import StoredGame
from storage.saved import SavedGame
from storage.summary import STAMP, summarise
from storage.troubles import LogError, spares_other_games

__all__ = [
    "MARKS",
    "Fault",
    "Report",
    "audit_file",
    "audit_game",
    "audit_games",
    "with_copy_in",
]

_BATCH = 25
_BATCHES_WORTH_A_PROCESS = 2


class Report(msgspec.Struct, frozen=True):
    id: str
    ok: bool
    marks: tuple[str, ...]
    faults: tuple[Fault, ...]
    moves: int = 0
    """The last `seq` that could be read, where `result` and `receipt` stand."""
    finished: bool = False
    result: str | None = None
    receipt: str | None = None
    moves_in_log: int | None = None
    """Of a file's game, if the log holds a longer copy."""

    @property
    def extent(self) -> str:
        """A game that was cut short is sound too, as far as it goes."""
        moves = counted(self.moves, "move")
        if not self.ok:
            return f"{moves} could be read."
        return (
            f"{moves}. {self.result}"
            if self.result
            else f"{moves}, unfinished."
        )

    @property
    def verdict(self) -> str:
        if not self.ok:
            found = counted(len(self.faults), "fault")
            first = "at" if len(self.faults) == 1 else "the first at"
            return f"Audit found {found}, {first} move {self.faults[0].seq}."
        if "transcribed" in self.marks:
            return "Every turn was possible, and every score is right."
        return (
            "Every deal follows from the seed, every move was legal and every "
            "score is right."
        )


class Finding(msgspec.Struct, frozen=True):
    """A report, and apart from it what the receipt has against the game."""

    report: Report
    unmatched: Fault | None = None


def audit_game(log: Log, id: str, receipt: str | None = None) -> Report:
    return next(audit_games(log, [log.resolve(id)], receipt))


def audit_games(
    log: Log, ids: Iterable[str], receipt: str | None = None
) -> Iterator[Report]:
    """Takes whole ids. With many it starts processes, so it is for commands."""
    wanted = list(ids)
    if receipt is None and len(wanted) >= 2 * _BATCH * _BATCHES_WORTH_A_PROCESS:
        return _on_all_cores(log, wanted)
    return _reports((_examine_stored(log, i, receipt) for i in wanted), receipt)


def audit_file(
    path: str | Path, shelf: WordLists, receipt: str | None = None
) -> Iterator[Report]:
    """JSON Lines or GCG. Nothing is stored."""
    found = arrivals(Path(path), shelf)
    findings = (_examine_arrival(Path(path), a, receipt) for a in found)
    return _reports(findings, receipt)


def with_copy_in(log: Log, report: Report) -> Report:
    """A file's report, which notes a longer copy of its game in the log."""
    with suppress(LogError), log.database.reading() as connection:
        stored = rows.fetch(connection, report.id)
        if stored and len(stored.lines) - 1 > report.moves:
            return replace(report, moves_in_log=len(stored.lines) - 1)
    return report


def _reports(
    findings: Iterable[Finding], receipt: str | None
) -> Iterator[Report]:
    """A receipt is one game's. Every copy of that game has to match it."""
    if receipt is None:
        return (finding.report for finding in findings)
    found = list(findings)
    owners = {finding.report.id for finding in found if not finding.unmatched}
    return (
        _with_receipt_fault(finding)
        if finding.unmatched and (finding.report.id in owners or not owners)
        else finding.report
        for finding in found
    )


def _with_receipt_fault(finding: Finding) -> Report:
    report = finding.report
    faults = filter(None, (*report.faults, finding.unmatched))
    in_order = tuple(sorted(faults, key=lambda fault: fault.seq))
    return replace(report, ok=False, faults=in_order)


def _finding(
    game_id: str,
    saved: SavedGame | None,
    faults: Sequence[Fault],
    receipt: str | None,
) -> Finding:
    report = Report(game_id, not faults, (), tuple(faults))
    if saved:
        report = _described(report, saved)
    if receipt is None:
        return Finding(report)
    hashes = saved.hashes if saved else []
    return Finding(report, _unmatched(chain.Receipt.parse(receipt), hashes))


def _described(report: Report, saved: SavedGame) -> Report:
    history = saved.history
    has_result = report.ok and history.finished
    return replace(
        report,
        marks=marks_of(history),
        moves=history.last_seq,
        finished=history.finished,
        result=result_line(history) if has_result else None,
        receipt=saved.receipt(),
    )


def _unmatched(receipt: chain.Receipt, hashes: Sequence[str]) -> Fault | None:
    seq = receipt.seq
    if seq >= len(hashes):
        return Fault(
            len(hashes),
            f"The receipt is for move {seq}, and the game does not get that "
            "far: it was cut short, or the receipt is another game's.",
        )
    if hashes[seq].startswith(receipt.digest):
        return None
    return Fault(
        seq,
        f"The receipt does not match move {seq}: the game was rewritten at or "
        "before it, or the receipt is another game's.",
    )


def _examine_arrival(
    path: Path, arrival: Arrival, receipt: str | None
) -> Finding:
    faults = arrival.audit()
    if arrival.line_numbers:
        faults = [
            Fault(f.seq, f"{arrival.place(path, f.seq)}: {f.message}")
            for f in faults
        ]
    return _finding(arrival.id, arrival.saved, faults, receipt)


def _examine_stored(log: Log, id: str, receipt: str | None) -> Finding:
    try:
        stored = log.stored(id)
        saved = stored.loaded(log.shelf)
    except ParlourError as error:
        if not spares_other_games(error):
            raise
        return _finding(id, None, [Fault(0, str(error))], receipt)
    faults = saved.audit() or list(_row_faults(stored, saved))
    return _finding(stored.id, saved, faults, receipt)


def _row_faults(stored: StoredGame, saved: SavedGame) -> Iterator[Fault]:
    for seq, body in enumerate(map(chain.body_of, stored.lines)):
        if to_json(msgspec.json.decode(body)) != body:
            yield Fault(seq, f"Entry {seq} was not hashed as canonical JSON.")
            return
    listed = stored.listed
    is_stale = listed and listed.stamp != STAMP
    if not is_stale and listed != summarise(saved):
        yield Fault(
            saved.history.last_seq,
            "The entries agree with the rules, but the list of games says "
            "something else of them: one or the other has been changed. If it "
            "was the list, `parlour rebuild` mends it.",
        )


def _on_all_cores(log: Log, ids: list[str]) -> Iterator[Report]:
    batches = [ids[n : n + _BATCH] for n in range(0, len(ids), _BATCH)]
    jobs = min(core_count(), len(batches) // _BATCHES_WORTH_A_PROCESS)
    log.database.let_go()
    with spread(_Auditor(log.path), batches, jobs) as results:
        for reports in results:
            yield from reports


class _Auditor:
    """Opens the log for itself, in the process that it is sent to."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def _log(self) -> Log:
        return Log(self._path)

    def __call__(self, ids: list[str]) -> list[Report]:
        return [_examine_stored(self._log, i, None).report for i in ids]
