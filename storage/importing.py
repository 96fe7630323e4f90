"""Import: each game is audited, then stored whole or not at all."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from sqlalchemy import Connection

from domain.engine.audit import AuditWarning, Fault
from domain.engine.marks import lacks_words, marks_of
from domain.errors import DamagedGame, ParlourError, quoted
from domain.play.wording import counted
from parlour.formats.gcg.same_game import edition_id, plays_id
from storage import finding, rows
from storage.arrivals import Arrival, Progress, arrivals
from storage.finding import SHORT_ID
from storage.log import Log
from storage.saved import SavedGame, sealed
from storage.schema import games
from storage.summary import STAMP, summarise
from storage.troubles import LogError

Status = Literal["added", "extended", "replaced", "unchanged", "refused"]
Verdict = tuple[Status, str]


class Outcome(msgspec.Struct, frozen=True):
    """`message` and each warning stand alone: they name the file."""

    file: Path
    id: str | None
    """None for a file, or lines of one, in which no game was found."""
    status: Status
    message: str
    warnings: tuple[str, ...] = ()


def import_files(
    log: Log, paths: Iterable[str | Path], progress: Progress = lambda _: None
) -> Iterator[Outcome]:
    """Yields each game's outcome once it is committed.

    `progress` is told how many more bytes have been read. Trouble with the log
    itself, such as a full disk, ends the import as a `LogError`.
    """
    stored = 0
    try:
        for outcome in _outcomes(log, paths, progress):
            stored += outcome.status not in ("unchanged", "refused")
            yield outcome
    except LogError as error:
        if not stored:
            raise
        raise LogError(
            error.path,
            f"{error.trouble} The import stopped after storing "
            f"{counted(stored, 'game')}: run it again for the rest.",
        ) from error


def _outcomes(
    log: Log, paths: Iterable[str | Path], progress: Progress
) -> Iterator[Outcome]:
    for path in map(Path, paths):
        try:
            for arrival in arrivals(path, log.shelf, progress):
                yield _import(log, path, arrival)
        except LogError:
            raise
        except ParlourError as error:
            yield Outcome(path, None, "refused", str(error))


def _import(log: Log, path: Path, arrival: Arrival) -> Outcome:
    saved, faults = arrival.saved, arrival.audit()
    grave = next((f for f in faults if not isinstance(f, AuditWarning)), None)
    if saved is None or (grave and not _is_known(log, arrival)):
        return _refusal(path, arrival, grave or faults[0])
    if saved.history.setup.transcribed and not grave:
        saved, (status, said) = _correct(log, saved, arrival.lines)
    else:
        with log.database.writing() as connection:
            status, said = _merge(connection, saved, arrival.lines)
    message = f"{path}: game {saved.id[:SHORT_ID]} {said}"
    if status in ("unchanged", "refused"):
        return Outcome(path, saved.id, status, message)
    warnings = arrival.warnings
    if warnings is None:
        warnings = tuple(_warnings(path, arrival, faults))
    return Outcome(path, saved.id, status, message, warnings)


def _refusal(path: Path, arrival: Arrival, fault: Fault) -> Outcome:
    what = f"game {arrival.id[:SHORT_ID]} was refused. " if arrival.id else ""
    message = f"{arrival.place(path, fault.seq)}: {what}{fault.message}"
    return Outcome(path, arrival.id or None, "refused", message)


def _is_known(log: Log, arrival: Arrival) -> bool:
    """Is it the start of a stored game? Then its faults are no news."""
    if arrival.damage:
        return False
    with log.database.reading() as connection:
        stored = rows.fetch(connection, arrival.id)
    lines = arrival.lines
    return stored is not None and list(stored.lines[: len(lines)]) == lines


def _correct(
    log: Log, saved: SavedGame, lines: Sequence[bytes]
) -> tuple[SavedGame, Verdict]:
    """A transcribed game takes the place of other records of its plays."""
    records, edition = _records_of(log, saved), edition_id(saved.history)
    for record in records:
        with suppress(DamagedGame):
            kept = log.read(record)
            if not kept.damage and edition_id(kept.history) == edition:
                return kept, ("unchanged", "is already in the log.")
    with log.database.writing() as connection:
        stored = rows.fetch(connection, saved.id)
        if stored and list(stored.lines) != list(lines):
            saved, lines = sealed(edition, saved.history)
        verdict = _merge(connection, saved, lines)
        if records and verdict[0] != "refused":
            verdict = _supersede(connection, saved.id, records)
    return saved, verdict


def _records_of(log: Log, saved: SavedGame) -> list[str]:
    """The ids, outside the bin, of games with the same players and plays."""
    plays, summary = plays_id(saved.history), games.c.summary
    may_match = summary.contains(plays) | ~summary.endswith(
        f'"stamp":{STAMP}}}'
    )
    query = finding.newest_first(
        *finding.filters(), games.c.transcribed, may_match
    )
    found = log.summaries(query)
    return [
        each.id for each in found if plays == each.plays or each.id == saved.id
    ]


def _supersede(connection: Connection, new: str, old: list[str]) -> Verdict:
    for game_id in old:
        rows.set_binned(connection, game_id, True)
    rows.set_binned(connection, new, False)
    earlier = ", ".join(game_id[:SHORT_ID] for game_id in old)
    return "replaced", f"took the place of {earlier}, now in the bin."


def _merge(
    connection: Connection, saved: SavedGame, lines: Sequence[bytes]
) -> Verdict:
    stored = rows.fetch(connection, saved.id)
    if stored is None:
        rows.add(connection, saved, lines)
        return "added", "was added."
    pairs = enumerate(zip(stored.lines, lines, strict=False))
    differing = next((seq for seq, (a, b) in pairs if a != b), None)
    if differing is not None:
        return _different(stored, saved, differing)
    new = lines[len(stored.lines) :]
    binned = " It is in the bin: `parlour restore` brings it back."
    binned = binned if stored.binned else ""
    if not new:
        return "unchanged", f"is already in the log.{binned}"
    after = rows.derived(summarise(saved), rows.facts_of(saved.history))
    rows.append(connection, stored.number, new, after)
    return "extended", f"was extended by {counted(len(new), 'move')}.{binned}"


def _different(stored: rows.StoredGame, saved: SavedGame, seq: int) -> Verdict:
    if not stored.is_chained:
        return "refused", (
            "was refused. The log's own copy is damaged, and first differs "
            f"at move {seq}, but a stored move is never replaced. Run "
            "`parlour recover`, and then import this one again."
        )
    return "refused", (
        f"was refused. The log has a game {saved.id} too, and they first "
        f"differ at move {seq}. To keep both, import this one into another "
        "log with --db."
    )


def _warnings(
    path: Path, arrival: Arrival, blemishes: Sequence[Fault]
) -> Iterator[str]:
    assert arrival.saved is not None
    history, game = arrival.saved.history, f"game {arrival.id[:SHORT_ID]}"
    for blemish in blemishes:
        yield f"{arrival.place(path, blemish.seq)}: {game}: {blemish.message}"
    if not blemishes and "older-rules" in marks_of(history):
        yield f"{path}: {game} was played under older rules."
    if (wanted := history.setup.word_list) and lacks_words(history):
        yield (
            f"{path}: {game} was played with the word list "
            f"{quoted(wanted.name)}, which this log lacks, so its words were "
            "not checked. `parlour words add` adds a list."
        )
