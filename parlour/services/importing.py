"""Import: each game is audited, then stored whole or not at all."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec

from domain.engine.audit import AuditWarning, Fault
from domain.engine.marks import lacks_words, marks_of
from domain.errors import DamagedGame, ParlourError, quoted
from domain.message import Message, label, paragraph, plural
from parlour.services.game_files import FileGame, Progress, games_in
from parlour.services.parallel import WithOwnStore, parallel_map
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

    Trouble with the log itself, such as a full disk, ends the import.
    """
    stored = 0
    for path in map(Path, paths):
        try:
            for result in _import_file(store, path, progress, jobs):
                stored += result.status not in ("unchanged", "refused")
                yield result
        except LogError as error:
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
    games, again = itertools.tee(games_in(path, progress))
    jobs = jobs if size_of(path) > SIZE_WORTH_PROCESSES else 1
    work = (
        WithOwnStore(store, _checked) if jobs > 1 else partial(_checked, store)
    )
    with parallel_map(work, games, jobs) as results:
        for checked in results:
            yield _import(store, next(again), checked)


def _checked(store: GameStore, game: FileGame) -> _Checked:
    saved, faults = game.examined(store.word_lists)
    grave = next((f for f in faults if not isinstance(f, AuditWarning)), None)
    if saved is None or saved.damage:
        return _Checked(None, grave)
    warnings = game.warnings
    if warnings is None:
        warnings = tuple(_warnings(game, saved, faults))
    return _Checked(Derived.of(saved), grave, warnings)


def _import(
    store: GameStore, game: FileGame, checked: _Checked
) -> ImportResult:
    derived, fault, game_id = checked.derived, checked.fault, game.id
    if derived is None or (fault and not _is_known(store, game)):
        assert fault is not None
        said = _refused(game_id, fault.message) if game_id else fault.message
        return ImportResult(
            game.path, game_id or None, "refused", game.at(fault.seq, said)
        )
    if derived.summary.plays and not fault:
        game_id, (status, said) = _correct(store, game, derived)
    else:
        status, said = _merge(store, game.lines, derived)
    warnings = () if status in ("unchanged", "refused") else checked.warnings
    return ImportResult(
        game.path, game_id, status, located(game.path, None, said), warnings
    )


def _is_known(store: GameStore, game: FileGame) -> bool:
    """Is it the start of a stored game? Then its faults are no news."""
    stored = store.find(game.id)
    return bool(stored and list(stored.lines[: len(game.lines)]) == game.lines)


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
    return derived.summary.id, _merge(store, lines, derived, records)


def _merge(
    store: GameStore,
    lines: Sequence[bytes],
    new: Derived,
    replacing: Sequence[str] = (),
) -> _Said:
    old, short = store.merge(lines, new, replacing), new.summary.id[:SHORT_ID]
    if old and (seq := old.first_difference(lines)) is not None:
        return "refused", _refused(short, _difference(old, seq))
    if replacing:
        earlier = tuple(game_id[:SHORT_ID] for game_id in replacing)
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
