"""Moves that arrive together are committed together.

The wait for the disk is most of a move, and a club's tables can share it.
"""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from domain.engine.moves import Entry
from domain.errors import GameMovedOn, IllegalMove
from storage.db.journal import LogJournal
from storage.db.store import GameStore


class _Waiting(NamedTuple):
    journal: LogJournal
    write: Callable[[], Entry]
    done: asyncio.Future[Entry]


class GroupCommit:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._waiting: list[_Waiting] = []

    async def run(
        self, journal: LogJournal, write: Callable[[], Entry]
    ) -> Entry:
        """Nothing else runs between `write` and its commit, to see it early."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._commit)
        self._waiting.append(_Waiting(journal, write, loop.create_future()))
        return await self._waiting[-1].done

    def _commit(self) -> None:
        batch = [move for move in self._waiting if not move.done.cancelled()]
        self._waiting = []
        written: list[tuple[_Waiting, Entry]] = []
        try:
            with self._store.database.together():
                for move in batch:
                    try:
                        written.append((move, move.write()))
                    except (IllegalMove, GameMovedOn) as refusal:
                        move.done.set_exception(refusal)
        except Exception as error:
            for move, entry in reversed(written):
                move.journal.forget(entry.seq)
            for move in (move for move in batch if not move.done.done()):
                move.done.set_exception(error)
        else:
            for move, entry in written:
                move.done.set_result(entry)
