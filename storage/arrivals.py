"""The games in a file from outside, for import and for audit."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from io import BufferedReader
from pathlib import Path

from domain.engine.audit import Fault
from domain.engine.setup import WordLists
from domain.errors import BadValue, DamagedGame, ParlourError
from storage.files import BUFFER_SIZE, open_input
from storage.formats import jsonl
from storage.saved import SavedGame, load, sealed
from storage.text import unicode_encoding

Progress = Callable[[int], object]
"""Is told how many more bytes have been read."""


@dataclass
class Arrival:
    """One game of a file. It is sound if it has no `damage`."""

    id: str
    """Empty for lines that belong to no game."""
    saved: SavedGame | None = None
    """The sound part, if there is one."""
    damage: str | None = None
    lines: list[bytes] = field(default_factory=list)
    line_numbers: list[int] = field(default_factory=list)
    """Where in a JSON Lines file each entry stands."""
    warnings: tuple[str, ...] | None = None
    """Those of a reader that knows more of the file than audit does."""

    def audit(self) -> list[Fault]:
        return (
            self.saved.audit() if self.saved else [Fault(0, str(self.damage))]
        )

    def place(self, path: Path, seq: int) -> str:
        """The file, and the entry's line in it if that is known."""
        numbers = self.line_numbers[seq : seq + 1]
        return f"{path}, line {numbers[0]}" if numbers else str(path)


def arrivals(
    path: Path, shelf: WordLists, progress: Progress = lambda _: None
) -> Iterator[Arrival]:
    """A file that holds no game at all is a `ParlourError` that names it."""
    size = done = 0
    try:
        with open_input(path) as file:
            size = path.stat().st_size
            for arrival in _by_content(path, file, shelf):
                yield arrival
                if not file.closed and file.seekable():
                    progress(file.tell() - done)
                    done = file.tell()
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else error.strerror
        raise ParlourError(f"{path} could not be read: {reason}.") from error
    finally:
        progress(max(size - done, 0))


def _by_content(
    path: Path, file: BufferedReader, shelf: WordLists
) -> Iterator[Arrival]:
    head = file.peek(BUFFER_SIZE)
    encoding = unicode_encoding(head)
    if _is_gcg(head.decode(encoding, errors="replace")):
        return iter([_transcribed(path, file)])
    games = (_gathered(game, shelf) for game in jsonl.games(file, encoding))
    return _if_any_is_a_game(path, games)


def _is_gcg(head: str) -> bool:
    if head.lstrip().startswith("{"):
        return False
    from storage.formats import gcg

    return gcg.recognises(head)


def _transcribed(path: Path, file: BufferedReader) -> Arrival:
    from storage.formats import gcg

    transcript = gcg.read_open(path, file)
    try:
        saved, lines = sealed(transcript.id, transcript.history)
    except BadValue as error:
        raise BadValue(f"{path}: {error}") from error
    warnings = tuple(transcript.warnings)
    return Arrival(saved.id, saved, lines=lines, warnings=warnings)


def _if_any_is_a_game(
    path: Path, found: Iterator[Arrival]
) -> Iterator[Arrival]:
    strays = []
    for arrival in found:
        strays.append(arrival)
        if arrival.id:
            return itertools.chain(strays, found)
        del strays[1:]
    if not strays:
        raise ParlourError(f"{path} is empty, so it holds no game.")
    raise ParlourError(
        f"{strays[0].place(path, 0)}: {strays[0].damage} Parlour reads its own "
        "JSON Lines, and Scrabble games in GCG."
    )


def _gathered(records: Iterator[jsonl.Record], shelf: WordLists) -> Arrival:
    first = next(records)
    arrival = Arrival(first.id)
    lines = _noted(arrival, itertools.chain([first], records))
    try:
        arrival.saved = load(first.id, lines, shelf)
        arrival.damage = arrival.saved.damage
    except DamagedGame as error:
        arrival.damage = str(error)
    return arrival


def _noted(
    arrival: Arrival, records: Iterator[jsonl.Record]
) -> Iterator[bytes]:
    for seq, record in enumerate(records):
        arrival.line_numbers.append(record.number)
        if record.trouble:
            raise DamagedGame(f"The line {record.trouble}.", seq)
        if seq == 0 and record.seq != 0:
            raise DamagedGame("Entry 0, which opens a game, is missing.")
        arrival.lines.append(record.line)
        yield record.line
