"""The saved games: opening the log, the bin, and mending the list."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from domain.errors import ParlourError
from domain.message import Message, label
from storage.db import derived
from storage.db.errors import spares_other_games
from storage.db.queries import LAST
from storage.db.store import GameStore
from storage.local.paths import log_path, typed_path
from storage.log.saved import SHORT_ID
from storage.log.summary import Summary

__all__ = ["LAST", "SHORT_ID", "GameStore", "Summary"]


Item = TypeVar("Item")

_LEFT_OUT = Message("left-out", "Game {id} was left out. {why}")
_MARK_NAMES = {
    "fork": label("fork"),
    "abandoned": label("abandoned"),
    "faulty": label("faulty"),
    "transcribed": label("transcribed"),
    "simulated": label("simulated"),
    "taken-back": label("taken back"),
    "hinted": label("hinted"),
    "set-deal": label("set deal"),
    "chosen-seed": label("chosen seed"),
    "shared-seed": label("shared seed"),
}
"""Those that best tell two games apart come first, for a narrow column."""


def open_store(path: str | Path | None = None) -> GameStore:
    """The log in that file, made if need be. By default, the user's own."""
    return GameStore(log_path() if path is None else typed_path(path))


def whole_ids(
    store: GameStore, given: Iterable[str], binned: bool = False
) -> list[str]:
    """Each game once. All are found before anything is done to any."""
    return list(dict.fromkeys(store.resolve(each, binned) for each in given))


def finished_ids(store: GameStore) -> list[str]:
    """Oldest first."""
    return [game.id for game in reversed(store.games(finished=True))]


def each_readable(
    ids: Iterable[str],
    read: Callable[[str], Item],
    losses: list[Message],
    is_spared: Callable[[ParlourError], bool] = lambda error: False,
) -> Iterator[Item]:
    """A game that is refused is named in `losses`, unless every one is."""
    refusal, is_empty = None, True
    for game_id in ids:
        try:
            game = read(game_id)
        except ParlourError as error:
            if not spares_other_games(error):
                raise
            if is_spared(error):
                continue
            refusal, short = refusal or error, game_id[:SHORT_ID]
            losses.append(_LEFT_OUT.using(id=short, why=error.message))
        else:
            is_empty = False
            yield game
    if refusal and is_empty:
        raise refusal


def listing(game: Summary) -> dict[str, object]:
    """What `list --json` says of a game."""
    keys = "id game players scores winners moves finished started receipt"
    return {key: getattr(game, key) for key in keys.split()} | {
        "players": game.names
    }


def marks_shown(game: Summary) -> Message:
    """Such as `fork, chosen seed`."""
    flags = {"simulated": game.simulated, "faulty": game.faulty}
    marks = {*game.marks, *filter(flags.get, flags)}
    names = tuple(name for mark, name in _MARK_NAMES.items() if mark in marks)
    return label("{marks:, }", marks=names)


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
