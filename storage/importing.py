"""Import: each game is audited, then stored whole or not at all."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

import msgspec
from sqlalchemy import Connection

from domain.errors import ParlourError, quoted
from domain.play.audit import Blemish, Fault
from domain.play.marks import lacks_words, marks_of
from domain.play.wording import counted
from storage import rows
from storage.arrivals import Arrival, Progress, arrivals
from storage.auditing import faults_of
from storage.finding import SHORT_ID
from storage.log import Log
from storage.saved import SavedGame
from storage.summary import summarise
from storage.troubles import LogError

Status = Literal["added", "extended", "unchanged", "refused"]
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
    for path in map(Path, paths):
        try:
            for arrival in arrivals(path, log.shelf, progress):
                yield _import(log, path, arrival)
        except LogError:
            raise
        except ParlourError as error:
            yield Outcome(path, None, "refused", str(error))


def _import(log: Log, path: Path, arrival: Arrival) -> Outcome:
    saved, faults = arrival.saved, faults_of(arrival.saved, arrival.damage)
    grave = next((f for f in faults if not isinstance(f, Blemish)), None)
    if saved is None or (grave and not _is_known(log, arrival)):
        return _refusal(path, arrival, grave or faults[0])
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
    binned *= stored.binned
    if not new:
        return "unchanged", f"is already in the log.{binned}"
    after = rows.derived(summarise(saved), rows.facts_of(saved.history))
    rows.append(connection, stored.number, new, after)
    return "extended", f"was extended by {counted(len(new), 'move')}.{binned}"


def _different(stored: rows.StoredGame, saved: SavedGame, seq: int) -> Verdict:
    """A transcribed game's id vouches for its players and moves."""
    if not stored.is_chained:
        return "refused", (
            "was refused. The log's own copy is damaged, and first differs "
            f"at move {seq}, but a stored move is never replaced. Import this "
            "one into another log with --db."
        )
    if saved.history.setup.transcribed:
        return "unchanged", "is already in the log, which keeps its own notes."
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
