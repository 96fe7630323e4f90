"""Audit of stored games and of files: the chain, the moves and a receipt."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from domain.engine.audit import Fault
from domain.engine.dealing import Dealing
from domain.engine.events import to_json
from domain.engine.marks import MARKS, marks_of
from domain.engine.narration import result_line
from domain.errors import ParlourError
from domain.message import Message, label, plural
from parlour.services.game_files import FileGame, games_in
from parlour.services.parallel import map_with_store
from storage.db.errors import LogError, spares_other_games
from storage.db.integrity import check_database
from storage.db.rows import StoredGame
from storage.db.store import GameStore
from storage.log.chain import Receipt, body_of
from storage.log.saved import SavedGame
from storage.log.summary import STAMP, summarise

__all__ = ["MARKS", "Receipt"]

_as_plain_data = msgspec.json.Decoder().decode
_BATCH = 25
_BATCHES_WORTH_A_PROCESS = 2
_RECEIPT_TOO_FAR = Message(
    "receipt-too-far",
    "The receipt is for move {seq}, and the game does not get that far: it "
    "was cut short, or the receipt is another game's.",
)
_RECEIPT_DIFFERS = Message(
    "receipt-differs",
    "The receipt does not match move {seq}: the game was rewritten at or "
    "before it, or the receipt is another game's.",
)
_NOT_CANONICAL = Message(
    "not-canonical", "Entry {seq} was not hashed as canonical JSON."
)
_LIST_DIFFERS = Message(
    "list-differs",
    "The entries agree with the rules, but the list of games says something "
    "else of them: one or the other has been changed. If it was the list, "
    "`parlour rebuild` mends it.",
)


class AuditReport(msgspec.Struct, frozen=True):
    id: str
    ok: bool
    marks: tuple[str, ...]
    faults: tuple[Fault, ...]
    moves: int = 0
    """The last `seq` that could be read, where `result` and `receipt` stand."""
    finished: bool = False
    result: Message | None = None
    receipt: str | None = None
    moves_in_log: int | None = None
    """Of a file's game, if the log holds a longer copy."""
    deal: Dealing | None = None
    """How the deal that was asked about follows from the seed."""

    @property
    def extent(self) -> Message:
        """A game that was cut short is sound too, as far as it goes."""
        moves = plural(self.moves, "{n:,} move", "{n:,} moves")
        if not self.ok:
            return label("{moves} could be read.", moves=moves)
        if self.result:
            return label("{moves}. {result}", moves=moves, result=self.result)
        return label("{moves}, unfinished.", moves=moves)

    @property
    def verdict(self) -> Message:
        if not self.ok:
            return plural(
                len(self.faults),
                "Audit found {n} fault, at move {seq}.",
                "Audit found {n:,} faults, the first at move {seq}.",
                seq=self.faults[0].seq,
            )
        if "transcribed" in self.marks:
            return label("Every turn was possible, and every score is right.")
        return label(
            "Every deal follows from the seed, every move was legal and every "
            "score is right."
        )


Finding = tuple[AuditReport, Fault | None]
"""A report, and apart from it what the receipt has against the game."""


def audit_game(
    store: GameStore, id: str, receipt: str | None = None
) -> AuditReport:
    return next(audit_games(store, [store.resolve(id)], receipt))


def audit_games(
    store: GameStore,
    ids: Sequence[str],
    receipt: str | None = None,
    jobs: int = 1,
) -> Iterator[AuditReport]:
    """Takes whole ids."""
    if receipt is not None and not ids:
        raise ParlourError(
            "no-such-game", "No game is saved, so none has that receipt."
        )
    batches = [ids[n : n + _BATCH] for n in range(0, len(ids), _BATCH)]
    jobs = min(jobs, len(batches) // _BATCHES_WORTH_A_PROCESS)
    examine = partial(_examine_stored, receipt=receipt)
    with map_with_store(store, examine, batches, jobs) as results:
        yield from _reports(itertools.chain.from_iterable(results), receipt)


def audit_file(
    store: GameStore, path: str | Path, receipt: str | None = None
) -> Iterator[AuditReport]:
    """JSON Lines or GCG. Nothing is stored."""
    findings = (
        _examine_file_game(store, game, receipt)
        for game in games_in(Path(path))
    )
    return _reports(findings, receipt)


def database_fault(store: GameStore) -> Message | None:
    """A file may be damaged although every game in it still opens."""
    try:
        check_database(store.database)
    except LogError as error:
        return error.message
    return None


def _reports(
    findings: Iterable[Finding], receipt: str | None
) -> Iterator[AuditReport]:
    """A receipt is one game's. Every copy of that game has to match it."""
    owners = set()
    if receipt is not None:
        findings = list(findings)
        owners = {report.id for report, unmatched in findings if not unmatched}
    for report, unmatched in findings:
        if unmatched and (report.id in owners or not owners):
            faults = sorted((*report.faults, unmatched), key=lambda f: f.seq)
            report = replace(report, ok=False, faults=tuple(faults))
        yield report


def _finding(
    game_id: str,
    saved: SavedGame | None,
    faults: Sequence[Fault],
    receipt: str | None,
) -> Finding:
    report = AuditReport(game_id, not faults, (), tuple(faults))
    if saved:
        history = saved.history
        result = result_line(history.table, history.standing())
        report = replace(
            report,
            marks=marks_of(history),
            moves=history.last_seq,
            finished=history.finished,
            result=result if report.ok and history.finished else None,
            receipt=saved.receipt(),
        )
    if receipt is None:
        return report, None
    return report, _unmatched(
        Receipt.parse(receipt), saved.hashes if saved else []
    )


def _unmatched(receipt: Receipt, hashes: Sequence[str]) -> Fault | None:
    if receipt.seq >= len(hashes):
        return Fault(len(hashes), _RECEIPT_TOO_FAR.using(seq=receipt.seq))
    if not hashes[receipt.seq].startswith(receipt.digest):
        return Fault(receipt.seq, _RECEIPT_DIFFERS.using(seq=receipt.seq))
    return None


def _examine_file_game(
    store: GameStore, game: FileGame, receipt: str | None
) -> Finding:
    saved, faults = game.examined(store.word_lists)
    if game.line_numbers:
        faults = [Fault(f.seq, game.at(f.seq, f.message)) for f in faults]
    report, unmatched = _finding(game.id, saved, faults, receipt)
    with suppress(LogError):
        stored = store.find(game.id)
        if stored and len(stored.lines) - 1 > report.moves:
            report = replace(report, moves_in_log=len(stored.lines) - 1)
    return report, unmatched


def _examine_stored(
    store: GameStore, ids: Sequence[str], receipt: str | None
) -> list[Finding]:
    return [_finding(id, *_stored_faults(store, id), receipt) for id in ids]


def _stored_faults(
    store: GameStore, id: str
) -> tuple[SavedGame | None, list[Fault]]:
    try:
        stored = store.stored(id)
        saved = stored.loaded(store.word_lists)
    except ParlourError as error:
        if not spares_other_games(error):
            raise
        return None, [Fault(0, error.message)]
    return saved, saved.audit() or _row_faults(stored, saved)


def _row_faults(stored: StoredGame, saved: SavedGame) -> list[Fault]:
    for seq, body in enumerate(map(body_of, stored.lines)):
        if to_json(_as_plain_data(body)) != body:
            return [Fault(seq, _NOT_CANONICAL.using(seq=seq))]
    listed = stored.listed
    if (listed and listed.stamp != STAMP) or listed == summarise(saved):
        return []
    return [Fault(saved.history.last_seq, _LIST_DIFFERS)]
