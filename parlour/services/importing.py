"""Import: each game is audited, then stored whole or not at all."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from domain.engine.audit import AuditWarning, Fault
from domain.engine.marks import lacks_words, marks_of
from domain.errors import DamagedGame, ParlourError, quoted
from domain.message import Message, label, paragraph, plural
from parlour.services.game_files import FileGame, Progress, games_in
from parlour.services.parallel import WorkerDied, map_with_store
from storage.db.errors import LogError
from storage.db.rows import Derived, StoredGame
from storage.db.store import GameStore
from storage.local.files import located
from storage.log.saved import SHORT_ID, SavedGame, load, sealed
from storage.log.transcribed_ids import edition_id, is_same_edition

Status = Literal["added", "extended", "replaced", "unchanged", "refused"]
STATUS_NAMES = {
    "added": label("added"),
    "extended": label("extended"),
    "replaced": label("replaced"),
    "unchanged": label("unchanged"),
    "refused": label("refused"),
}
SIZE_WORTH_PROCESSES = 2**22
BATCH_SIZE = 2**19
"""So many bytes of a large file's games share one wait for the disk."""

_Said = tuple[Status, Message]


class ImportResult(msgspec.Struct, frozen=True):
    """`message` and each warning stand alone: they name the file."""

    file: Path
    id: str | None
    """None for a file, or lines of one, in which no game was found."""
    status: Status
    message: Message
    warnings: tuple[Message, ...] = ()


class _Checked(msgspec.Struct, frozen=True):
    """What audit made of a game, in whichever process."""

    derived: Derived | None
    """None for a game that is not whole."""
    fault: Fault | None
    """The first that is more than a warning."""
    warnings: tuple[Message, ...] = ()


def import_files(
    store: GameStore,
    paths: Iterable[str | Path],
    progress: Progress = lambda _: None,
    jobs: int = 1,
) -> Iterator[ImportResult]:
    """Yields each game's result once it is committed.

    Trouble that is not a file's, such as a full disk, ends the import.
    """
    stored = 0
    for path in map(Path, paths):
        try:
            for result in _import_file(store, path, progress, jobs):
                stored += result.status not in ("unchanged", "refused")
                yield result
        except (LogError, WorkerDied) as error:
            so_far = plural(
                stored,
                "The import stopped after storing {n:,} game: run it again "
                "for the rest.",
                "The import stopped after storing {n:,} games: run it again "
                "for the rest.",
            )
            raise LogError(
                paragraph(error.message, so_far if stored else None)
            ) from error
        except ParlourError as error:
            yield ImportResult(path, None, "refused", error.message)


def size_of(file: str | Path) -> int:
    with suppress(OSError, ValueError):
        return Path(file).stat().st_size
    return 0


def _import_file(
    store: GameStore, path: Path, progress: Progress, jobs: int
) -> Iterator[ImportResult]:
    is_large = size_of(path) > SIZE_WORTH_PROCESSES
    jobs, size = (jobs, BATCH_SIZE) if is_large else (1, 0)
    sent: deque[list[FileGame]] = deque()
    trouble: list[ParlourError] = []

    def readable() -> Iterator[FileGame]:
        """A failed read waits until the games before it are stored."""
        try:
            yield from games_in(path, progress)
        except ParlourError as error:
            trouble.append(error)

    def batches() -> Iterator[list[FileGame]]:
        for batch in _batches(readable(), size):
            sent.append(batch)
            yield batch

    with map_with_store(store, _all_checked, batches(), jobs) as results:
        for checks in results:
            yield from _import_batch(
                store, zip(sent.popleft(), checks, strict=True)
            )
    if trouble:
        raise trouble[0]


def _batches(games: Iterator[FileGame], size: int) -> Iterator[list[FileGame]]:
    batch, filled = [], 0
    for game in games:
        batch.append(game)
        filled += sum(map(len, game.lines))
        if filled >= size or game.trouble:
            yield batch
            batch, filled = [], 0
    if batch:
        yield batch


def _all_checked(store: GameStore, games: list[FileGame]) -> list[_Checked]:
    return [_checked(store, game) for game in games]


def _checked(store: GameStore, game: FileGame) -> _Checked:
    saved, faults = game.examined(store.word_lists)
    grave = next((f for f in faults if not isinstance(f, AuditWarning)), None)
    if saved is None or saved.damage:
        return _Checked(None, grave)
    warnings = game.warnings
    if warnings is None:
        warnings = tuple(_warnings(game, saved, faults))
    return _Checked(Derived.of(saved), grave, warnings)


def _import_batch(
    store: GameStore, batch: Iterable[tuple[FileGame, _Checked]]
) -> Iterator[ImportResult]:
    """Sound games that follow each other are committed together."""
    waiting: list[tuple[FileGame, _Checked, Derived]] = []
    for game, checked in batch:
        derived = checked.derived
        if derived and not (checked.fault or derived.summary.plays):
            waiting.append((game, checked, derived))
            continue
        yield from _merge_all(store, waiting)
        yield _import_alone(store, game, checked)
        waiting.clear()
    yield from _merge_all(store, waiting)


def _merge_all(
    store: GameStore, games: Sequence[tuple[FileGame, _Checked, Derived]]
) -> Iterator[ImportResult]:
    found = store.merge_all([(game.lines, new) for game, _, new in games])
    for (game, checked, _), old in zip(games, found, strict=True):
        said = _outcome(game.id, game.lines, old)
        yield _result(game, checked, game.id, said)


def _import_alone(
    store: GameStore, game: FileGame, checked: _Checked
) -> ImportResult:
    derived, fault = checked.derived, checked.fault
    if derived and not fault:
        return _result(game, checked, *_correct(store, game, derived))
    old = store.find(game.id) if derived else None
    if old and list(old.lines[: len(game.lines)]) == game.lines:
        # It is the start of a stored game, so its faults are no news.
        said = _outcome(game.id, game.lines, old)
        return _result(game, checked, game.id, said)
    assert fault is not None
    why = _refused(game.id, fault.message) if game.id else fault.message
    return ImportResult(
        game.path, game.id or None, "refused", game.at(fault.seq, why)
    )


def _result(
    game: FileGame, checked: _Checked, game_id: str, said: _Said
) -> ImportResult:
    status, message = said
    warnings = () if status in ("unchanged", "refused") else checked.warnings
    return ImportResult(
        game.path, game_id, status, located(game.path, None, message), warnings
    )


def _correct(
    store: GameStore, game: FileGame, derived: Derived
) -> tuple[str, _Said]:
    """A transcribed game takes the place of other records of its plays."""
    history = (game.saved or load(game.id, game.lines, None)).history
    records = store.records_of(derived.summary.plays or "", game.id)
    lines = game.lines
    for record in records:
        with suppress(DamagedGame):
            kept = store.read(record)
            if not kept.damage and is_same_edition(kept.history, history):
                return kept.id, _unchanged(kept.short_id)
    if (stored := store.find(game.id)) and list(stored.lines) != lines:
        saved, lines = sealed(edition_id(history), history)
        derived = Derived.of(saved)
    old, game_id = store.merge(lines, derived, records), derived.summary.id
    return game_id, _outcome(game_id, lines, old, records)


def _outcome(
    game_id: str,
    lines: Sequence[bytes],
    old: StoredGame | None,
    replacing: Sequence[str] = (),
) -> _Said:
    """What became of a game that was merged with the log's `old` copy."""
    short = game_id[:SHORT_ID]
    if old and (seq := old.first_difference(lines)) is not None:
        return "refused", _refused(short, _difference(old, seq))
    if replacing:
        earlier = tuple(each[:SHORT_ID] for each in replacing)
        return "replaced", label(
            "game {id} took the place of {old:, }, now in the bin.",
            id=short,
            old=earlier,
        )
    if old is None:
        return "added", label("game {id} was added.", id=short)
    status, said = _unchanged(short)
    if (more := len(lines) - len(old.lines)) > 0:
        status, said = (
            "extended",
            plural(
                more,
                "game {id} was extended by {n:,} move.",
                "game {id} was extended by {n:,} moves.",
                id=short,
            ),
        )
    binned = Message(
        "binned", "It is in the bin: `parlour restore` brings it back."
    )
    return status, paragraph(said, binned if old.binned else None)


def _unchanged(short: str) -> _Said:
    return "unchanged", label("game {id} is already in the log.", id=short)


def _refused(game_id: str, why: Message) -> Message:
    return Message(
        why.code, "game {id} was refused. {why}", id=game_id[:SHORT_ID], why=why
    )


def _difference(stored: StoredGame, seq: int) -> Message:
    if not stored.is_chained:
        return Message(
            "own-copy-damaged",
            "The log's own copy is damaged, and first differs at move {seq}, "
            "but a stored move is never replaced. Run `parlour recover`, and "
            "then import this one again.",
            seq=seq,
        )
    return Message(
        "copies-differ",
        "The log has a game {id} too, and they first differ at move {seq}. To "
        "keep both, import this one into another log.",
        id=stored.id,
        seq=seq,
    )


def _warnings(
    game: FileGame, saved: SavedGame, faults: Sequence[Fault]
) -> Iterator[Message]:
    history, short = saved.history, saved.short_id
    for fault in faults:
        yield game.at(
            fault.seq, label("game {id}: {it}", id=short, it=fault.message)
        )
    if not faults and "older-rules" in marks_of(history):
        yield located(
            game.path,
            None,
            label("game {id} was played under older rules.", id=short),
        )
    if (wanted := history.setup.word_list) and lacks_words(history):
        said = Message(
            "list-missing",
            "game {id} was played with the word list {name}, which this log "
            "lacks, so its words were not checked. `parlour words add` adds a "
            "list.",
            id=short,
            name=quoted(wanted.name),
        )
        yield located(game.path, None, said)
