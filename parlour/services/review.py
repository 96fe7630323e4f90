"""The review of a saved game, which is kept in the cache as it is made."""

import copy
import hashlib
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path

import msgspec

import domain
from domain.analysis.review import choices, course, judge, summarise
from domain.analysis.verdicts import Verdict
from domain.catalogue import spec_of
from domain.engine.deals import Deals
from domain.engine.events import PUBLIC
from domain.engine.history import History
from domain.engine.new_game import table_for
from domain.engine.setup import Aid, WordLists
from domain.engine.spec import Table
from domain.message import Message, label
from parlour.formats.transcript import Transcript
from parlour.services.judging_words import judging_list, words_of
from parlour.services.parallel import parallel_map
from parlour.session.replay import Replay
from parlour.text.plain_data import as_plain, from_plain
from storage.db.store import GameStore
from storage.local.cache import recall, remember
from storage.wordlists.lists import portable

SAVE_SECONDS = 0.2
"""At most this much work is lost if the program is killed."""

Kept = dict[str, Verdict | None]
"""By the hash of the move's entry, which covers all that led to it."""


class Review:
    """What one viewer may learn about the choices in a game."""

    def __init__(
        self,
        store: GameStore,
        game: Replay | Transcript,
        words: str | None = None,
        is_deep: bool = False,
    ) -> None:
        saved = game.saved
        self._viewer = (
            game.info.viewer if isinstance(game, Replay) else game.viewer
        )
        self._history = copy.copy(saved.history)
        table, self.judged_by = _with_words(
            store.word_lists, saved.history, words
        )
        self._table = self._history.table = table.with_depth(is_deep)
        self._id, self._hashes = saved.id, list(saved.hashes)
        self._stamp, name = _stamp(table), _digest(saved.id.encode())
        self._file = f"reviews/{name}{'-deep' if is_deep else ''}"
        self._kept = self._recall()
        self.summary = partial(summarise, self._history)
        self.course = partial(course, self._history)
        self._closed = saved.history.why_closed(Aid.REFERENCE, self._viewer)
        self.seqs = sorted(
            () if self._closed else choices(self._history, self._viewer),
            key=lambda seq: (
                saved.history.entries[seq].seat not in self._table.people
            ),
        )
        """The moves to judge, the people's before the bots'."""

    @property
    def excuse(self) -> Message | None:
        """Why there is nothing to judge, if there is nothing."""
        if self.seqs or self._closed:
            return self._closed
        if self._table.spec.evaluator is None:
            return Message(
                "no-coach",
                "This game has no coach, so there is nothing to review.",
            )
        if self._viewer == PUBLIC and self._table.spec.has_secrets:
            return Message(
                "secret-choices",
                "To judge a move would give away what its player holds.",
            )
        if self._history.setup.transcribed:
            return label(
                "The record does not say what was held, so nothing is judged."
            )
        return label("There is no choice to review yet.")

    def cached(self) -> list[Verdict]:
        kept = (self._kept.get(self._hashes[seq]) for seq in self.seqs)
        return [verdict for verdict in kept if verdict]

    def pending(self) -> list[int]:
        return [seq for seq in self.seqs if self._hashes[seq] not in self._kept]

    def run(self, jobs: int = 1) -> Generator[Verdict, None, None]:
        """Every verdict: those that are cached, then each as it is reached."""
        seqs, history = self.pending(), self._history
        yield from self.cached()
        work = _Judge(history) if jobs > 1 and seqs else partial(judge, history)
        with parallel_map(work, seqs, jobs) as verdicts:
            yield from self._keep(seqs, verdicts)

    def report(self, verdicts: Iterable[Verdict]) -> dict[str, object]:
        """What `review --json` says of the game."""
        moves = sorted(verdicts, key=lambda verdict: verdict.seq)
        deals = Deals(self._history)
        return {
            "id": self._id,
            "unit": str(self._table.spec.unit_name).removesuffix("s"),
            "judged_by": self.judged_by,
            "deep": self._table.is_deep,
            "moves": [self._reported(verdict, deals) for verdict in moves],
            "summary": self.summary(moves),
        }

    def _reported(self, verdict: Verdict, deals: Deals) -> dict[str, object]:
        before = self._history.view(verdict.seat, verdict.seq - 1)
        return msgspec.structs.asdict(verdict) | {
            "deal": deals.number_at(verdict.seq, is_whole=False),
            "hand": before.held_by(verdict.seat),
        }

    def _keep(
        self, seqs: Iterable[int], verdicts: Iterable[Verdict | None]
    ) -> Iterator[Verdict]:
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
        data = msgspec.json.encode({self._stamp: self._kept}, enc_hook=as_plain)
        remember(self._file, data)

    def _recall(self) -> Kept:
        data = recall(self._file) or b"{}"
        with suppress(msgspec.MsgspecError):
            if own := msgspec.json.decode(
                data, type=dict[str, msgspec.Raw]
            ).get(self._stamp):
                return _read_kept(own)
        return {}


def add_review(store: GameStore, game: Transcript, jobs: int = 1) -> None:
    """For an export. Of one deal, only that deal's moves are judged."""
    review = Review(store, game)
    if game.only:
        review.seqs = [seq for seq in review.seqs if seq in game.only.moves]
    game.verdicts = {verdict.seq: verdict for verdict in review.run(jobs)}
    if game.verdicts and not game.only:
        game.reviews = review.summary(game.verdicts.values())


_read_kept = msgspec.json.Decoder(
    Kept, dec_hook=lambda _, data: from_plain(data)
).decode


class _Judge:
    """Judges moves in any process. A history is too deep to pickle whole."""

    def __init__(self, history: History) -> None:
        self._setup, self._entries = history.setup, history.entries
        self._words = history.table.words and portable(history.table.words)
        self._is_deep = history.table.is_deep

    def __call__(self, seq: int) -> Verdict | None:
        return judge(self._history, seq)

    @cached_property
    def _history(self) -> History:
        table = table_for(spec_of(self._setup.game), self._setup)
        table = table.with_words(self._words).with_depth(self._is_deep)
        return History(table, self._setup, self._entries)


def _with_words(
    lists: WordLists, history: History, asked: str | None
) -> tuple[Table, Message | None]:
    """The table under the word list that judges it, and a sentence on that."""
    table, own = history.table, history.setup.word_list_name
    if table.spec.word_list_option is None:
        if asked is not None:
            lists.named(asked)  # A wrong name is refused in any game.
        return table, None
    words, said = judging_list(lists, asked, words_of(lists, history), own)
    return table.with_words(words), said


def _stamp(table: Table) -> str:
    """It changes with anything, beside the moves, that a verdict rests on."""
    words = table.words.id.sha256 if table.words else ""
    code = _code_digest(Path(domain.__file__).parent)
    return f"{table.spec.version}:{code}:{words}"


@cache
def _code_digest(folder: Path) -> str:
    """Of all rules, bots and weights: no release can forget to change it."""
    files = (p for p in folder.rglob("*.*") if "__pycache__" not in p.parts)
    return _digest(
        b"".join(p.read_bytes() for p in sorted(files) if p.is_file())
    )


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
