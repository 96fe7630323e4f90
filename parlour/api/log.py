"""The log from Python: whatever a command does, and with the same results."""

import io
import json
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from domain.engine.new_game import Request
from domain.errors import BadValue, DamagedGame, ParlourError
from domain.message import paragraph
from parlour.api.game import Game
from parlour.formats.drawing import Drawing
from parlour.formats.text import position_lines, start_lines
from parlour.services import (
    audit,
    backup,
    export,
    importing,
    library,
    play,
    statistics,
    words,
)
from parlour.services.deal_audit import DealAudit
from parlour.services.deals import fork_point, score_sheet
from parlour.services.export import DEFAULT_FORMAT
from parlour.services.notes import keep_note
from parlour.services.replay import open_transcript
from parlour.services.review import Review
from parlour.services.search import LogSearch
from parlour.text import sanitize
from parlour.text.plain_data import in_english
from storage.db.store import GameStore
from storage.local.paths import typed_path


class Result(dict[str, Any]):
    """What a command prints with `--json`. Its keys are attributes too."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def to_dict(self) -> dict[str, Any]:
        return dict(json.loads(json.dumps(self)))


def as_result(value: object) -> Result:
    return Result(json.loads(in_english(value), object_hook=Result))


class Log:
    """Wherever a game's `id` is taken, so is a unique prefix, or `last`."""

    def __init__(self, store: GameStore) -> None:
        self.store, self.path = store, store.path
        self.games, self.delete, self.restore = (
            store.games,
            store.delete,
            store.restore,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Log {self.path}>"

    def close(self) -> None:
        self.store.database.close()

    def new_game(
        self,
        name: str,
        seed: str | None = None,
        options: Mapping[str, object] | None = None,
        players: Sequence[str] | None = None,
        deals: Sequence[Iterable[object]] | None = None,
    ) -> Game:
        """As `parlour.new_game`, but each move is committed as it is made."""
        asked = Request(name, seed, options or {}, players or (), deals or ())
        return Game(play.start(self.store, asked))

    def open(self, id: str) -> Game:
        """A saved game, to play on."""
        return Game(play.resume(self.store, id))

    def fork(
        self,
        id: str,
        seq: int | None = None,
        open: bool = False,
        deal: int | None = None,
    ) -> Game:
        """A new game from that position. One that is not over needs `open`."""
        seq = fork_point(self.store, id, seq, deal)
        return Game(play.fork(self.store, id, seq, open))

    def deals(self, id: str) -> list[Result]:
        """The score sheet: a row for each deal."""
        game = open_transcript(self.store, id)
        return list(map(as_result, score_sheet(game.id, game.deals)))

    def find(
        self,
        text: str,
        game: str | None = None,
        player: str | None = None,
        limit: int | None = None,
    ) -> list[Result]:
        """The deals, in all games, that match every word. Newest first."""
        search = LogSearch(self.store, str(text), game, player)
        return [as_result(row) for _, row in search.deals(limit)]

    def lines(self, id: str, open: bool = False) -> Iterator[bytes]:
        """The game as JSON Lines. One that is not over needs `open`."""
        stored = self.store.stored(id)
        export.check_secrets(stored, open)
        return (line + b"\n" for line in stored.lines)

    def export(
        self,
        id: str,
        format: str = DEFAULT_FORMAT,
        viewer: str | int | None = None,
        open: bool = False,
        deal: int | None = None,
        review: bool = False,
    ) -> str:
        """A game that cannot be written whole is refused."""
        stream, form = io.BytesIO(), format.lower()
        asked = export.Export(
            [id], form, viewer, open, deal=deal, review=review
        )
        if losses := export.write_export(self.store, asked, stream):
            raise DamagedGame(paragraph(*losses))
        return stream.getvalue().decode()

    def import_file(self, path: str | Path) -> list[str]:
        """The ids of its games. If any is refused, the others are still
        stored.
        """
        results = list(importing.import_files(self.store, [path]))
        for warning in (said for result in results for said in result.warnings):
            warnings.warn(str(warning), stacklevel=2)
        if refusals := [r.message for r in results if r.status == "refused"]:
            raise ParlourError(paragraph(*refusals))
        return [result.id for result in results if result.id]

    def audit(
        self,
        id: str,
        receipt: str | None = None,
        deal: int | None = None,
        open: bool = False,
    ) -> Result:
        report = audit.audit_game(self.store, id, receipt)
        return as_result(DealAudit(self.store, deal, open).of_stored(report))

    def audit_file(
        self,
        path: str | Path,
        receipt: str | None = None,
        deal: int | None = None,
        open: bool = False,
    ) -> list[Result]:
        """One report a game. Nothing is stored."""
        reports = audit.audit_file(self.store, path, receipt)
        traced = DealAudit(self.store, deal, open).of_file(reports, path)
        return list(map(as_result, traced))

    def review(
        self,
        id: str,
        viewer: str | int | None = None,
        open: bool = False,
        words: str | None = None,
        deep: bool = False,
    ) -> Result:
        game = open_transcript(self.store, id, viewer, open)
        review = Review(self.store, game, words, deep)
        return as_result(review.report(review.run()))

    def show(
        self,
        id: str,
        move: int | None = None,
        viewer: str | int | None = None,
        open: bool = False,
        deal: int | None = None,
    ) -> str:
        """The table after a move, or at a deal's start, in lines."""
        if move is not None and deal is not None:
            raise BadValue("move-or-deal", "Give a move or a deal, not both.")
        game = open_transcript(self.store, id, viewer, open)
        if deal is not None:
            return sanitize("\n".join(start_lines(game, deal, Drawing())))
        return sanitize("\n".join(position_lines(game, move, Drawing())))

    def note(self, id: str, move: int, text: str) -> None:
        """It replaces the move's note, and an empty one removes it."""
        keep_note(self.store, self.store.read(id), move, text)

    def notes(self, id: str) -> dict[int, str]:
        """By move: those written with `note`."""
        return self.store.read(id).notes

    def record(
        self,
        name: str,
        players: Sequence[str],
        lines: Iterable[str] = (),
        options: Mapping[str, object] | None = None,
    ) -> str:
        """Enters a game from a real board, and gives its id.

        A line that is refused raises, and those before it stay.
        """
        from parlour.services.recording import Recording

        recording = Recording.start(self.store, name, players, options or {})
        for line in lines:
            recording.enter(line)
        return recording.info.id

    def cgp(
        self,
        id: str,
        move: int | None = None,
        viewer: str | int | None = None,
        open: bool = False,
    ) -> str:
        """The Scrabble position after a move, in one line."""
        from parlour.services.positions import cgp_of

        return cgp_of(open_transcript(self.store, id, viewer, open), move)

    def analyse(
        self,
        id: str | None = None,
        move: int | None = None,
        cgp: str | None = None,
        words: str | None = None,
        top: int = 10,
        open: bool = False,
    ) -> list[Result]:
        """The best plays of a Scrabble game's position, or of a CGP."""
        from parlour.services.analysis import Study, study_of

        if (id is None) == (cgp is None):
            raise BadValue("id-or-cgp", "Give either a game's id or a CGP.")
        if id is None:
            study = Study.of_cgp(self.store, str(cgp), words)
        else:
            game = open_transcript(self.store, id, None, open)
            study = study_of(self.store, game, move, words)
        *_, last = study.rankings(top)
        return [as_result(it.as_data()) for it in last.candidates]

    def find_words(self, letters: str, name: str = "english") -> list[Result]:
        """The words that use just those tiles, each with its hooks."""
        from parlour.services.anagrams import WordFinder

        finder = WordFinder(self.store.word_lists.named(name))
        return list(map(as_result, finder.find(letters)))

    def stats(self, game: str | None = None) -> Result:
        return as_result(statistics.collect(self.store, game))

    def add_words(
        self, name: str, path: str | Path, encoding: str | None = None
    ) -> None:
        words.add_word_list(self.store, name, path, encoding)

    def word_lists(self) -> list[Result]:
        return list(map(as_result, words.word_lists(self.store)))

    def has_word(self, word: str, name: str = "english") -> bool:
        return all(words.look_up(self.store, name, [word]).values())

    def backup(self, path: str | Path, force: bool = False) -> None:
        """Only a sound copy takes the name, and a file's only by `force`."""
        backup.backup(self.store, path, force)

    def rebuild(self) -> list[str]:
        """Works out the list and the index afresh. Gives damaged games' ids."""
        return [
            id for id, is_sound in library.rebuild(self.store) if not is_sound
        ]


def open_log(path: str | Path | None = None) -> Log:
    """The log in that file, made if need be. By default, the user's own."""
    return Log(library.open_store(path))


def recover(
    path: str | Path, backup_path: str | Path | None = None
) -> Result | None:
    """Mends a closed log, or puts a backup in its place. None if sound."""
    source = None if backup_path is None else typed_path(backup_path)
    done = backup.recover(typed_path(path), source)
    return None if done is None else as_result(done)
