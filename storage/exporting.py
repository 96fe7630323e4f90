"""Writing saved games out, a game at a time, in any of the formats."""

import os
import pkgutil
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from domain.errors import BadValue, ParlourError, quoted, unknown
from domain.message import listed
from storage.destinations import FileExists, check_free, destination
from storage.files import replacing
from storage.finding import SHORT_ID
from storage.formats.telling import Telling, telling_of
from storage.log import Log
from storage.secrets import check_over
from storage.troubles import spares_other_games

__all__ = [
    "FORMATS",
    "Export",
    "FileExists",
    "export_to_file",
    "format_for",
    "write_export",
]

Item = TypeVar("Item")
Writer = Callable[[Iterable[Telling]], Iterator[str]]


class Format(msgspec.Struct, frozen=True):
    ending: str
    blurb: str
    writer: str | None = None
    """The module of its `Writer`, `write`. None copies the stored lines."""
    other_endings: tuple[str, ...] = ()
    is_transcript: bool = False
    """It holds only a game of a kind that can be transcribed."""


DEFAULT_FORMAT = "jsonl"
FORMATS = {
    "jsonl": Format(".jsonl", "The whole log, to import or audit elsewhere"),
    "text": Format(".txt", "Sentences, to read", "text", (".text",)),
    "csv": Format(".csv", "A row for each event, for spreadsheets", "csv"),
    "html": Format(".html", "A page that replays the game", "html", (".htm",)),
    "gcg": Format(
        ".gcg",
        "One Scrabble game, for other programs",
        "gcg",
        is_transcript=True,
    ),
}


class Export(msgspec.Struct, frozen=True):
    ids: Sequence[str]
    form: str
    viewer: str | None = None
    """A name or a seat's number. Without one, each game's default."""
    open: bool = False
    is_whole_log: bool = False
    """The owner's copy of everything, which needs no `open`."""
    progress: Callable[[int], object] = lambda games: None


def format_for(path: str | Path) -> str:
    """The format that a file's ending stands for. With none, JSON Lines."""
    ending = Path(path).suffix.lower()
    for name, form in FORMATS.items():
        if ending in (form.ending, *form.other_endings):
            return name
    if not ending:
        return DEFAULT_FORMAT
    endings = listed((form.ending for form in FORMATS.values()), "or")
    raise BadValue(
        f"No format has the ending {quoted(ending)}. End the file's name with "
        f"{endings}, or choose a format with --format."
    )


def write_export(log: Log, export: Export, stream: BinaryIO) -> list[str]:
    """Writes UTF-8, and returns a sentence for each game that is not whole.

    A game that cannot be read is left out. If that leaves
    none, the export is refused before anything is written.
    """
    run = _Run(log, export)
    for chunk in run.chunks():
        stream.write(chunk)
    return run.warnings


def export_to_file(
    log: Log, export: Export, path: str | Path, force: bool = False
) -> list[str]:
    """As `write_export`. The file is written whole or not at all."""
    with (
        destination(log.database, path, "export") as target,
        _opened(target, force) as stream,
    ):
        return write_export(log, export, stream)


@contextmanager
def _opened(path: Path, force: bool) -> Iterator[BinaryIO]:
    if path.exists() and not path.is_file():
        with path.open("wb") as device:  # A pipe must not be replaced.
            yield device
        return
    target = Path(os.path.realpath(path))
    check_free(path, force)
    with replacing(target) as draft, draft.open("wb") as stream:
        if target.exists():
            shutil.copymode(target, draft)
        yield stream
        check_free(path, force)


class _Run:
    """One export, and the warnings that it has gathered so far."""

    def __init__(self, log: Log, export: Export) -> None:
        self._log, self._export = log, export
        self.warnings: list[str] = []

    def chunks(self) -> Iterator[bytes]:
        if self._export.form not in FORMATS:
            raise unknown("format", self._export.form, FORMATS)
        module = FORMATS[self._export.form].writer
        if module is None:
            return self._whole()
        write: Writer = pkgutil.resolve_name(f"storage.formats.{module}:write")
        games = self._each(self._telling)
        first = list(islice(games, 1))
        return (text.encode() for text in write(chain(first, games)))

    def _whole(self) -> Iterator[bytes]:
        if self._export.viewer is not None:
            raise BadValue(
                "JSON Lines is always the whole game, so it cannot take --as. "
                "For one player's view, choose text, csv or html."
            )
        return self._each(self._stored)

    def _each(self, read: Callable[[str], Item]) -> Iterator[Item]:
        refusal, is_empty = None, True
        for game_id in self._export.ids:
            self._export.progress(1)
            try:
                game = read(game_id)
            except ParlourError as error:
                if not spares_other_games(error):
                    raise
                refusal = refusal or error
                self._warn(game_id, f"was left out. {error}")
            else:
                is_empty = False
                yield game
        if refusal and is_empty:
            raise refusal

    def _stored(self, game_id: str) -> bytes:
        stored = self._log.stored(game_id)
        if not (self._export.open or self._export.is_whole_log):
            check_over(stored)
        if stored.is_cut_short or not stored.is_chained:
            self._warn(stored.id, "is damaged, and was written as it is.")
        return b"".join(line + b"\n" for line in stored.lines)

    def _telling(self, game_id: str) -> Telling:
        saved, asked = self._log.read(game_id), self._export
        telling = telling_of(saved, asked.viewer, asked.open)
        if saved.damage:
            said = f"is damaged. {saved.damage} The sound part was written."
            self._warn(saved.id, said)
        return telling

    def _warn(self, game_id: str, rest: str) -> None:
        self.warnings.append(f"Game {game_id[:SHORT_ID]} {rest}")
