"""Transcript a corrected record of a game from a record of another game."""

import hashlib

from domain.engine.events import to_json
from domain.engine.history import History
from domain.engine.players import folded


def transcribed_id(history: History) -> str:
    """A game from elsewhere is known by its players and their moves."""
    moves = [(entry.seat, entry.move) for entry in history.entries[1:]]
    names = [player.name for player in history.setup.players]
    return _digest(names, history.setup.hands, moves)


def plays_id(history: History) -> str:
    """The same for any record of these players and plays.

    Racks, scores, penalties and notes are what a correction may change.
    """
    names = list(map(folded, history.table.names))
    turns = [
        (names[entry.seat or 0], turn)
        for entry in history.entries
        if (turn := _turn(entry.move or ""))
    ]
    return _digest(sorted(names), turns)


def edition_id(history: History) -> str:
    """The id of a record whose `transcribed_id` another edition has taken."""
    setup, notes = history.setup, [entry.note for entry in history.entries]
    return _digest(transcribed_id(history), setup.options, setup.headers, notes)


def _turn(move: str) -> str | None:
    match move.split():
        case ["play", square, word, *_]:
            return f"{square} {word}".upper()
        case ["pass" | "exchange" | "withdraw" as verb, *_]:
            return verb
    return None


def _digest(*parts: object) -> str:
    return hashlib.sha256(to_json(parts)).hexdigest()[:32]
