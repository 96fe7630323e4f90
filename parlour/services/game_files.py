"""The games in a file from outside, for import and for audit."""

import itertools
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from io import BufferedReader
from pathlib import Path

from domain.engine.audit import Fault
from domain.engine.history import History
from domain.engine.setup import WordLists
from domain.errors import BadValue, DamagedGame, ParlourError
from domain.message import Message, label, paragraph
from parlour.formats import jsonl
from storage.local.files import (
    BUFFER_SIZE,
    located,
    open_input,
    unreadable_file,
)
from storage.log.saved import SavedGame, load, sealed

Progress = Callable[[int], object]
"""Is told how many more bytes have been read."""


@dataclass
class FileGame:
    """One game of a file, as far as its lines can be read."""

    path: Path
    id: str
    """Empty for lines that belong to no game."""
    lines: list[bytes] = field(default_factory=list)
    line_numbers: list[int] = field(default_factory=list)
    """Where in a JSON Lines file each entry stands."""
    trouble: Message | None = None
    """With the line after the last of `lines`."""
    saved: SavedGame | None = None
    """Of a GCG file, whose reader has played the game through already."""
    warnings: tuple[Message, ...] | None = None
    """Those of a reader that knows more of the file than audit does."""

    def examined(
        self, lists: WordLists
    ) -> tuple[SavedGame | None, list[Fault]]:
        """The sound part, if there is one, and all that audit finds."""
        if self.trouble and not self.lines:
            return None, [Fault(0, self.trouble)]
        try:
            saved = self.saved or load(self.id, self.lines, lists)
        except DamagedGame as error:
            return None, [Fault(0, error.message)]
        saved.damage = saved.damage or self.trouble
        return saved, saved.audit()

    def at(self, seq: int, said: Message) -> Message:
        """Names the file, and the entry's line in it if that is known."""
        line = next(iter(self.line_numbers[seq : seq + 1]), None)
        return located(self.path, line, said)


def games_in(
    path: Path, progress: Progress = lambda _: None
) -> Iterator[FileGame]:
    """A file that holds no game at all is a `ParlourError` that names it."""
    size = done = 0
    try:
        with open_input(path) as file:
            size = path.stat().st_size
            for game in _by_content(path, file):
                yield game
                if not file.closed and file.seekable():
                    progress(file.tell() - done)
                    done = file.tell()
    except OSError as error:
        raise unreadable_file(path, error) from error
    finally:
        progress(max(size - done, 0))


def _by_content(path: Path, file: BufferedReader) -> Iterator[FileGame]:
    head = file.peek(BUFFER_SIZE)
    encoding = json.detect_encoding(head)
    text = head.decode(encoding, errors="replace")
    if not text.lstrip().startswith("{"):
        from parlour.formats.gcg import files

        if files.recognises(text):
            game = files.read_file(path, file)
            warnings = tuple(
                files.in_file(path, said) for said in game.warnings
            )
            return iter([_sealed(path, game.id, game.history, warnings)])
    games = (_gathered(path, game) for game in jsonl.games(file, encoding))
    return _if_any_is_a_game(path, games)


def _sealed(
    path: Path, id: str, history: History, warnings: tuple[Message, ...]
) -> FileGame:
    try:
        saved, lines = sealed(id, history)
    except BadValue as error:
        raise BadValue(located(path, None, error.message)) from error
    return FileGame(path, id, lines, saved=saved, warnings=warnings)


def _if_any_is_a_game(
    path: Path, found: Iterator[FileGame]
) -> Iterator[FileGame]:
    strays = []
    for game in found:
        strays.append(game)
        if game.id:
            return itertools.chain(strays, found)
        del strays[1:]
    if not strays:
        raise ParlourError(
            "empty-file",
            "{path} is empty, so it holds no game.",
            path=str(path),
        )
    known = label(
        "Parlour reads its own JSON Lines, and Scrabble games in GCG."
    )
    raise ParlourError(strays[0].at(0, paragraph(strays[0].trouble, known)))


def _gathered(path: Path, lines: Iterator[jsonl.Line]) -> FileGame:
    first = next(lines)
    game = FileGame(path, first.id)
    for line in itertools.chain([first], lines):
        game.line_numbers.append(line.number)
        game.trouble = line.trouble
        if first.seq != 0 and not line.trouble:
            game.trouble = Message(
                "missing-entry", "Entry 0, which opens a game, is missing."
            )
        if game.trouble:
            break
        game.lines.append(line.line)
    return game
