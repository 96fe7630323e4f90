"""The statistics of a log."""

from collections.abc import Iterator

from domain.analysis.statistics import Statistics, add_up
from domain.catalogue import GAMES
from storage.db.derived import with_stats
from storage.db.store import GameStore
from storage.db.training import TrainingStore


def collect(store: GameStore, game: str | None = None) -> Statistics:
    """Of every game but those that are simulated or in the bin."""
    rows = with_stats(store.database, store.word_lists, game)
    # Of several records of one transcribed game, the latest counts.
    latest = {row.summary.plays or row.summary.id: row for row in rows}
    counted = (
        (row.summary, row.stats)
        for row in rows
        if latest[row.summary.plays or row.summary.id] is row
        if "abandoned" not in row.summary.marks
        if row.stats and len(row.stats) == len(row.summary.players)
    )
    return add_up(counted, GAMES, TrainingStore(store.database).findings())


def as_reviewed(store: GameStore, name: str, game: str) -> Iterator[Statistics]:
    """Again after each of that person's latest games has been reviewed."""
    from parlour.services.training.collection import PuzzleCollection

    collection = PuzzleCollection(store, name, game)
    for game_id in collection.next_to_search():
        collection.search(game_id)
        yield collect(store)
