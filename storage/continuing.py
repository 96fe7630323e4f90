"""Playing on: which saved games allow it, and forks of them."""

import msgspec

from domain.engine.history import History
from domain.engine.marks import lacks_words, versions
from domain.engine.setup import Parent
from domain.errors import (
    BadValue,
    DamagedGame,
    ParlourError,
    SecretsHidden,
    quoted,
)
from storage.finding import SHORT_ID
from storage.saved import SavedGame


def check_resumable(saved: SavedGame) -> None:
    short, history = saved.id[:SHORT_ID], saved.history
    if saved.damage:
        flag = "" if history.finished else " --open"
        raise DamagedGame(
            f"Game {short} is damaged. {saved.damage} `parlour fork {short} "
            f"--move {history.last_seq}{flag}` goes on from the sound part.",
            len(history.entries),
        )
    _check_playable(short, history)


def forked(saved: SavedGame, seq: int, open: bool) -> History:
    """The setup and the moves that stand after that entry, numbered anew."""
    short, source = saved.id[:SHORT_ID], saved.history
    if not isinstance(seq, int) or not 0 <= seq <= source.last_seq:
        raise BadValue(
            f"Game {short} has no move {quoted(seq)} to fork from. Choose "
            f"from 0 to {source.last_seq}. {saved.damage or ''}".rstrip()
        )
    parent = Parent(saved.id, saved.receipt(seq))
    entries = (
        msgspec.structs.replace(position.entry, seq=number)
        for number, position in enumerate(source.line(seq))
    )
    setup = msgspec.structs.replace(source.setup, parent=parent)
    history = History(source.rules, setup, entries)
    _check_playable(short, history)
    if not (open or source.finished):
        raise SecretsHidden(
            f"Game {short} is not over, and a fork would give away its hidden "
            "cards and those to come. Finish it first, or fork it with --open."
        )
    return history


def _check_playable(short: str, history: History) -> None:
    wanted = history.setup.word_list
    if history.setup.transcribed:
        raise ParlourError(
            f"Game {short} was played elsewhere and its draws are unknown, so "
            f"it cannot be played on. `parlour replay {short}` shows it."
        )
    if max(versions(history)) > history.rules.version:
        raise ParlourError(
            f"Game {short} was played under newer rules. Upgrade Parlour."
        )
    if wanted and lacks_words(history) and not history.finished:
        raise ParlourError(
            f"Game {short} is played with the word list {quoted(wanted.name)}, "
            "which this log lacks. Add the same words with `parlour words add "
            "NAME FILE`."
        )
