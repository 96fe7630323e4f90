"""The review of a saved game, which is kept in the cache as it is made."""

import copy
import hashlib
import sys
import time
from collections.abc import Generator, Iterable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import msgspec

from domain.analysis.review import choices, judge
from domain.engine.events import PUBLIC, Viewer
from domain.engine.history import History
from domain.engine.setup import WordList, WordLists
from domain.errors import BadValue, quoted
from domain.play.review import Verdict
from storage.cache import recall, remember
from storage.log import Log, SavedGame

SAVE_SECONDS = 0.2
"""At most this much work is lost if the program is killed."""

Kept = dict[str, Verdict | None]
"""By the hash of the move's entry, which covers all that led to it."""


class Review:
    """What one viewer may learn about the choices in a game."""

    def __init__(
        self,
        log: Log,
        saved: SavedGame,
        viewer: Viewer,
        words: str | None = None,
    ) -> None:
        self.history, self.judged_by = _with_words(log.shelf, saved, words)
        self._hashes, self._viewer = list(saved.hashes), viewer
        self._name = f"reviews/{_digest(saved.id.encode())}"
        self._stamp = _stamp(self.history)
        self._kept = self._recall()
        entries, people = self.history.entries, self.history.setup.people
        self.seqs = sorted(
            choices(self.history, viewer),
            key=lambda seq: entries[seq].seat not in people,
        )
        """The moves to judge, the people's before the bots'."""

    @property
    def excuse(self) -> str | None:
        """Why there is nothing to judge, if there is nothing."""
        if self.seqs:
            return None
        if not self.history.rules.has_choices:
            return "This game has no choices, so there is nothing to review."
        if self._viewer == PUBLIC and self.history.rules.has_secrets:
            return "To judge a move would give away what its player holds."
        if self.history.setup.transcribed:
            return (
                "The record does not say what was held, so nothing is judged."
            )
        return "There is no choice to review yet."

    def cached(self) -> list[Verdict]:
        kept = (self._kept.get(self._hashes[seq]) for seq in self.seqs)
        return [verdict for verdict in kept if verdict]

    def pending(self) -> list[int]:
        return [seq for seq in self.seqs if self._hashes[seq] not in self._kept]

    def run(self) -> Generator[Verdict, None, None]:
        """Every verdict: those that are cached, then each as it is reached."""
        seqs = self.pending()
        yield from self.cached()
        yield from self.keep(seqs, map(partial(judge, self.history), seqs))

    def keep(
        self, seqs: Iterable[int], verdicts: Iterable[Verdict | None]
    ) -> Generator[Verdict, None, None]:
        """Passes on the verdicts on those moves, and caches them."""
        saved_at, is_saved = -SAVE_SECONDS, True
        try:
            for seq, verdict in zip(seqs, verdicts, strict=True):
                self._kept[self._hashes[seq]] = verdict
                if is_saved := time.monotonic() >= saved_at + SAVE_SECONDS:
                    self._save()
                    saved_at = time.monotonic()
                if verdict:
                    yield verdict
        finally:
            if not is_saved:
                self._save()

    def _save(self) -> None:
        remember(self._name, msgspec.json.encode((self._stamp, self._kept)))

    def _recall(self) -> Kept:
        try:
            data = recall(self._name) or b""
            stamp, kept = msgspec.json.decode(data, type=tuple[str, Kept])
        except msgspec.MsgspecError:
            return {}
        return kept if stamp == self._stamp else {}


def _with_words(
    shelf: WordLists, saved: SavedGame, asked: str | None
) -> tuple[History, str | None]:
    """The game under the word list that judges it, and a sentence on that."""
    history, rules = saved.history, saved.history.rules
    chosen = None if asked is None else shelf.named(asked)
    option = next((o for o in rules.offered if o.names_word_list), None)
    if option is None:
        return history, None
    wanted = rules.words_wanted(history.setup)
    own = rules.words if history.setup.word_list else _named(shelf, wanted)
    words = chosen or own or shelf.named(str(option.default))
    said = f"Judged by the word list {words.id.name}."
    if not (chosen or own):
        said += _without_own_list(wanted)
    judged = copy.copy(history)
    judged.rules = type(rules)(rules.options, rules.seats, words)
    return judged, said


def _without_own_list(wanted: str | None) -> str:
    if wanted:
        return f" The game's own, {quoted(wanted)}, is not here."
    return " The record does not name its own."


def _named(shelf: WordLists, name: str | None) -> WordList | None:
    with suppress(BadValue):
        return shelf.named(name) if name else None
    return None


def _stamp(history: History) -> str:
    """It changes with anything, beside the moves, that a verdict rests on."""
    rules = history.rules
    code = [
        _code_beside(type(rules).__module__),
        _code_beside(judge.__module__),
    ]
    words = rules.words.id.sha256 if rules.words else ""
    return ":".join([str(rules.version), *code, words])


@cache
def _code_beside(module: str) -> str:
    """A digest of the module's package: no release can forget to change it."""
    folder = Path(sys.modules[module].__file__ or "").parent
    files = (p for p in folder.rglob("*.*") if "__pycache__" not in p.parts)
    return _digest(
        b"".join(p.read_bytes() for p in sorted(files) if p.is_file())
    )


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
