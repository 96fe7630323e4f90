"""The saved games: opening the log, the bin, and mending the list."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from domain.errors import ParlourError
from storage.db import derived
from storage.db.errors import spares_other_games
from storage.db.queries import LAST
from storage.db.store import GameStore
from storage.local.paths import log_path, typed_path
from storage.log.saved import SHORT_ID
from storage.log.summary import Summary

__all__ = ["LAST", "SHORT_ID", "GameStore", "Summary"]


def open_store(path: str | Path | None = None) -> GameStore:
    """The log in that file, made if need be. By default, the user's own."""
    return GameStore(log_path() if path is None else typed_path(path))


def whole_ids(
    store: GameStore, given: Iterable[str], binned: bool = False
) -> list[str]:
    """Each game once. All are found before anything is done to any."""
    return list(dict.fromkeys(store.resolve(each, binned) for each in given))


def listing(game: Summary) -> dict[str, object]:
    """What `list --json` says of a game."""
    keys = "id game players scores winners moves finished started receipt"
    return {key: getattr(game, key) for key in keys.split()} | {
        "players": game.names
    }


def rebuild(store: GameStore) -> Iterator[tuple[str, bool]]:
    """Yields each game's id, in the bin too, and whether it is sound."""
    for game_id in store.ids(with_bin=True):
        try:
            yield (
                game_id,
                derived.rebuild(store.database, store.word_lists, game_id),
            )
        except ParlourError as error:
            if not spares_other_games(error):
                raise
            yield game_id, False
