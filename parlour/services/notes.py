"""Writing a note on a move. It changes no entry, and so no receipt."""

from domain.engine.players import is_control
from domain.errors import BadValue, quoted
from domain.message import Message, paragraph
from storage.db.store import GameStore
from storage.log.saved import SavedGame

NOTE_LIMIT = 10_000


def keep_note(
    store: GameStore, saved: SavedGame, seq: int, text: str
) -> Message:
    """It replaces the move's note, and an empty one removes it."""
    saved.check_move(seq)
    note, earlier = _as_note(text), saved.notes.get(seq)
    store.keep_note(saved.id, seq, note)
    saved.notes[seq] = note
    if not note:
        return Message("note-gone", "Move {n} has no note of yours.", n=seq)
    kept = Message("note-kept", "The note on move {n} is kept.", n=seq)
    if earlier and earlier != note:
        was = Message("note-was", "It replaces {it}.", it=quoted(earlier))
        kept = paragraph(kept, was)
    return paragraph(kept, _why_hidden(saved, seq))


def _why_hidden(saved: SavedGame, seq: int) -> Message | None:
    history = saved.history
    entry = history.entries[seq]
    if saved.annotated(entry, history.default_viewer()) is not entry:
        return None
    return Message(
        "note-hidden", "It may name a hand, so it shows once the game is over."
    )


def _as_note(given: str) -> str:
    text = str(given).replace("\r\n", "\n").replace("\t", " ").strip()
    if len(text) > NOTE_LIMIT:
        raise BadValue(
            "note-too-long",
            "A note has up to {most:,} characters, and this has {n:,}.",
            most=NOTE_LIMIT,
            n=len(text),
        )
    for char in filter(is_control, text.replace("\n", "")):
        raise BadValue(
            "note-has-control",
            "The note holds the control character {it}. Type it as plain text.",
            it=quoted(char),
        )
    return text
