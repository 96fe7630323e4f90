"""Tells a corrected record of a game from a record of another game."""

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


def edition_id(history: History, signed: bool = True) -> str:
    """The id of a record whose `transcribed_id` another edition has taken.

    Remarks and signatures count only where there are any, so ids of 1.0 hold.
    """
    setup, notes = history.setup, [entry.note for entry in history.entries]
    remarks = [(e.seq, e.remark) for e in history.entries if e.remark]
    newer = filter(None, (remarks, signed and setup.signatures))
    return _digest(
        transcribed_id(history), setup.options, setup.headers, notes, *newer
    )


def is_same_edition(kept: History, new: History) -> bool:
    """Nicks alone do not correct a record that kept none."""
    return edition_id(kept) == edition_id(new, bool(kept.setup.signatures))


def _turn(move: str) -> str | None:
    match move.split():
        case ["play", square, word, *_]:
            return f"{square} {word}".upper()
        case ["pass" | "exchange" | "withdraw" as verb, *_]:
            return verb
    return None


def _digest(*parts: object) -> str:
    return hashlib.sha256(to_json(parts)).hexdigest()[:32]
