"""Writing saved games out, a game at a time, in any of the formats."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from pkgutil import resolve_name
from typing import BinaryIO, TypeVar

import msgspec

from domain.engine.events import OPEN
from domain.errors import (
    BadValue,
    DamagedGame,
    HostedGame,
    ParlourError,
    SecretsHidden,
    quoted,
    unknown,
)
from domain.message import Message, either, label, paragraph
from parlour.formats.transcript import Transcript
from parlour.services.backup import FileExists, check_free, destination
from parlour.services.library import each_readable
from parlour.services.replay import open_transcript
from storage.db.rows import StoredGame
from storage.db.store import GameStore
from storage.local.files import replacing
from storage.log.saved import SHORT_ID, load

__all__ = ["FileExists"]

Item = TypeVar("Item")


class Format(msgspec.Struct, frozen=True):
    ending: str
    blurb: Message
    writer: str | None = None
    """The module with `write(transcripts)`. None copies the stored lines."""
    other_endings: tuple[str, ...] = ()
    is_transcript: bool = False
    """It holds only a game of a kind that can be transcribed."""
    takes_deal: bool = False
    takes_review: bool = False


DEFAULT_FORMAT = "jsonl"
FORMATS = {
    "jsonl": Format(
        ".jsonl", label("The whole log, to import or audit elsewhere")
    ),
    "text": Format(
        ".txt",
        label("Sentences, to read"),
        "text",
        (".text",),
        takes_deal=True,
        takes_review=True,
    ),
    "csv": Format(
        ".csv",
        label("A row for each event, for spreadsheets"),
        "csv",
        takes_deal=True,
    ),
    "html": Format(
        ".html",
        label("A page that replays the game"),
        "html",
        (".htm",),
        takes_deal=True,
        takes_review=True,
    ),
    "gcg": Format(
        ".gcg",
        label("One Scrabble game, for other programs"),
        "gcg.writer",
        is_transcript=True,
        takes_review=True,
    ),
}


class Export(msgspec.Struct, frozen=True):
    ids: Sequence[str]
    form: str
    viewer: str | int | None = None
    """A name or a seat's number. Without one, each game's default."""
    open: bool = False
    is_whole_log: bool = False
    """The owner's copy of everything, which needs no `open`."""
    progress: Callable[[int], object] = lambda games: None
    note: Callable[[Message], object] = lambda message: None
    """Is told of a game that is rightly left out."""
    deal: int | None = None
    """That deal alone."""
    review: bool = False
    """With the coach's verdicts."""
    jobs: int = 1
    """The processes that may work on a review."""


def format_for(path: str | Path) -> str:
    """The format that a file's ending stands for. With none, JSON Lines."""
    ending = Path(path).suffix.lower()
    for name, form in FORMATS.items():
        if ending in (form.ending, *form.other_endings):
            return name
    if not ending:
        return DEFAULT_FORMAT
    raise BadValue(
        "unknown-ending",
        "No format has the ending {given}. End the file's name with {known}.",
        given=quoted(ending),
        known=either(form.ending for form in FORMATS.values()),
    )


def write_export(
    store: GameStore, export: Export, stream: BinaryIO
) -> list[Message]:
    """Writes UTF-8, and returns a sentence for each game that is not whole.

    A game that cannot be read is left out. If that leaves none, the export is
    refused before anything is written.
    """
    run = _Run(store, export)
    for chunk in run.chunks():
        stream.write(chunk)
    return run.warnings


def export_to_file(
    store: GameStore, export: Export, path: str | Path, force: bool = False
) -> list[Message]:
    """As `write_export`. The file is written whole or not at all."""
    with destination(store, path) as target, _opened(target, force) as stream:
        return write_export(store, export, stream)


def check_secrets(stored: StoredGame, is_open: bool) -> None:
    """The entries decide: the summary beside them may have been spoilt."""
    if is_open and not any(b'"fair":' in line for line in stored.lines[:1]):
        return
    state = label("is damaged and may not be over")
    with suppress(DamagedGame):
        saved = load(stored.id, stored.lines, None)
        saved.check_viewer(OPEN)
        if is_open or saved.history.finished:
            return
        state = state if saved.damage else label("is not over")
    raise SecretsHidden(
        "needs-open",
        "Game {id} {state}, and JSON Lines holds its seed, every hand and all "
        "that is still to be dealt. Text, csv and html keep its secrets.",
        id=stored.id[:SHORT_ID],
        state=state,
    )


def _check_parts(export: Export) -> None:
    for_deal = [name for name, it in FORMATS.items() if it.takes_deal]
    if export.deal is not None and export.form not in for_deal:
        raise BadValue(
            "format-is-whole",
            "The format {form} holds only whole games. For one deal, choose "
            "{others}.",
            form=export.form,
            others=either(for_deal),
        )
    for_review = [name for name, it in FORMATS.items() if it.takes_review]
    if export.review and export.form not in for_review:
        raise BadValue(
            "format-has-no-review",
            "The format {form} has no place for a review. Choose {others}.",
            form=export.form,
            others=either(for_review),
        )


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

    def __init__(self, store: GameStore, export: Export) -> None:
        self._store, self._export = store, export
        self.warnings: list[Message] = []

    def chunks(self) -> Iterator[bytes]:
        if self._export.form not in FORMATS:
            raise unknown(label("format"), self._export.form, FORMATS)
        _check_parts(self._export)
        if module := FORMATS[self._export.form].writer:
            write = resolve_name(f"parlour.formats.{module}:write")
            games = self._each(self._transcript)
            first = list(islice(games, 1))
            return map(str.encode, write(chain(first, games)))
        if self._export.viewer is not None:
            raise BadValue(
                "jsonl-is-whole",
                "JSON Lines is always the whole game. For one player's view, "
                "choose text, csv or html.",
            )
        return self._each(self._lines)

    def _each(self, read: Callable[[str], Item]) -> Iterator[Item]:
        def counted(game_id: str) -> Item:
            self._export.progress(1)
            return read(game_id)

        return each_readable(
            self._export.ids, counted, self.warnings, self._is_spared
        )

    def _is_spared(self, error: ParlourError) -> bool:
        """A copy of the whole log lacks nothing if it lacks a hosted game."""
        if is_spared := self._export.is_whole_log and isinstance(
            error, HostedGame
        ):
            self._export.note(
                paragraph(label("One game was left out."), error.message)
            )
        return is_spared

    def _lines(self, game_id: str) -> bytes:
        stored = self._store.stored(game_id)
        check_secrets(stored, self._export.open or self._export.is_whole_log)
        if stored.is_cut_short or not stored.is_chained:
            self._warn(
                Message(
                    "written-damaged",
                    "Game {id} is damaged, and was written as it is.",
                ),
                stored.id,
            )
        return b"".join(line + b"\n" for line in stored.lines)

    def _transcript(self, game_id: str) -> Transcript:
        asked = self._export
        game = open_transcript(self._store, game_id, asked.viewer, asked.open)
        if asked.deal is not None:
            game.only = game.deals.numbered(asked.deal)
        if asked.review:
            from parlour.services.review import add_review

            add_review(self._store, game, asked.jobs)
        if why := game.saved.damage:
            self._warn(
                Message(
                    "written-in-part",
                    "Game {id} is damaged. {why} The sound part was written.",
                ),
                game.saved.id,
                why,
            )
        return game

    def _warn(self, said: Message, game_id: str, why: object = None) -> None:
        self.warnings.append(said.using(id=game_id[:SHORT_ID], why=why))
