"""Keeping a game in the log while it is played."""

import msgspec

from domain.engine.events import to_json
from domain.engine.history import History
from parlour.api.game import Help
from storage import cache, codec, rows
from storage.database import Database
from storage.saved import SavedGame, date
from storage.summary import Summary, summarise


class LogJournal:
    """Commits each move before anybody is shown it."""

    def __init__(self, database: Database, row: int, saved: SavedGame) -> None:
        self._database, self._row, self._saved = database, row, saved
        self._summary: Summary | None = None

    @property
    def receipt(self) -> str:
        return self._saved.receipt()

    def write(self, history: History) -> None:
        seq = history.last_seq
        date(history, seq, codec.now())
        try:
            self._commit(self._saved.seal(history.entries[seq]))
        except BaseException:
            del self._saved.hashes[seq:]
            raise

    def keep_help(self, given: Help) -> None:
        cache.remember(self._help_name, to_json((self.receipt, given)))

    def kept_help(self) -> Help:
        data = cache.recall(self._help_name)
        if data is None:
            return {}
        receipt, given = msgspec.json.decode(data, type=tuple[str, Help])
        return given if receipt == self.receipt else {}

    @property
    def _help_name(self) -> str:
        return f"hints/{self._saved.id}"

    def catch_up(self, history: History) -> None:
        with self._database.reading() as connection:
            lines = rows.lines(connection, self._row, len(history.entries))
        self._summary = None
        self._saved.take(lines)

    def _commit(self, line: bytes) -> None:
        summary = summarise(self._saved, self._summary)
        facts = rows.facts_of(self._saved.history) if summary.finished else None
        after = rows.derived(summary, facts)
        with self._database.writing() as connection:
            rows.append(connection, self._row, [line], after)
        self._summary = summary
