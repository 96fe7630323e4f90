"""How many puzzles are due. The lobby asks, so this imports little."""

from domain.engine.players import folded
from storage.db.due_puzzles import due_at
from storage.db.store import GameStore
from storage.log.codec import now


def count_due(store: GameStore, name: str) -> int:
    return due_at(store.database, folded(name), now())
