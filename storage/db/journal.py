"""Keeping a game in the log while it is played."""

from collections.abc import Sequence

import msgspec

from domain.engine.events import to_json
from domain.errors import GameMovedOn
from storage.db import rows
from storage.db.database import Database
from storage.local import cache
from storage.log import codec
from storage.log.saved import SavedGame, date
from storage.log.summary import Summary, summarise


class LogJournal:
    """Commits each move before anybody is shown it."""

    def __init__(self, database: Database, row: int, saved: SavedGame) -> None:
        self._database, self._row, self.saved = database, row, saved
        self._summary: Summary | None = None
        self.receipt = saved.receipt

    def write(self) -> None:
        history = self.saved.history
        seq = history.last_seq
        date(history, seq, None if history.setup.transcribed else codec.now())
        try:
            self._commit(self.saved.seal(history.entries[seq]))
        except BaseException:
            del self.saved.hashes[seq:]
            raise

    def forget(self, seq: int) -> None:
        """That entry and later ones shared a transaction that failed."""
        self.saved.history.truncate(seq)
        del self.saved.hashes[seq:]
        self._summary = None

    def lines(self, start: int = 0) -> Sequence[bytes]:
        with self._database.reading() as connection:
            return rows.lines(connection, self._row, start)

    def catch_up(self) -> None:
        if lines := self.lines(len(self.saved.hashes)):
            self._summary = None
            self.saved.take(lines)

    def keep_help(self, given: dict[str, str]) -> None:
        cache.remember(
            f"hints/{self.saved.id}", to_json({self.receipt(): given})
        )

    def kept_help(self) -> dict[str, str]:
        data = cache.recall(f"hints/{self.saved.id}") or b"{}"
        kept = msgspec.json.decode(data, type=dict[str, dict[str, str]])
        return kept.get(self.receipt(), {})

    def keep_time(self, ms: int) -> None:
        cache.remember(f"clocks/{self.saved.id}", to_json({self.receipt(): ms}))

    def kept_time(self) -> int:
        data = cache.recall(f"clocks/{self.saved.id}") or b"{}"
        kept = msgspec.json.decode(data, type=dict[str, int])
        return kept.get(self.receipt(), 0)

    def _commit(self, line: bytes) -> None:
        summary = summarise(self.saved, self._summary)
        derived = rows.Derived(summary, None)
        if summary.finished:
            derived = rows.Derived.of(self.saved, summary)
        steps = rows.appending(self._row, [line], derived)
        if not self._database.write_directly(steps):
            raise GameMovedOn.refusal()
        self._summary = summary
