"""How many puzzles are due. The lobby asks, so this imports little."""

from domain.engine.players import folded
from storage.db.store import GameStore
from storage.db.training import TrainingStore
from storage.log.codec import now


def count_due(store: GameStore, name: str) -> int:
    return TrainingStore(store.database).count_due(folded(name), now())
