"""Opening a saved game to look at. An unfinished one keeps its secrets."""

from domain.engine.events import OPEN, Viewer
from domain.errors import BadValue
from parlour.formats.transcript import Transcript
from parlour.session.replay import Replay
from storage.db.store import GameStore


def open_replay(
    store: GameStore,
    id: str,
    viewer: Viewer | None = None,
    binned: bool = False,
) -> Replay:
    """A `viewer` who is asked for by name may see an unfinished deal."""
    saved = store.read(id, binned)
    return Replay(
        saved, saved.history.default_viewer() if viewer is None else viewer
    )


def open_transcript(
    store: GameStore, id: str, who: object = None, is_open: bool = False
) -> Transcript:
    """`who` is a player's name, or a seat's number."""
    if who is not None and is_open:
        raise BadValue(
            "viewer-and-open",
            "Choose one player's view, or all open, not both.",
        )
    saved = store.read(id)
    if who is not None:
        return Transcript(saved, saved.history.table.seat_of(who))
    return Transcript(
        saved, OPEN if is_open else saved.history.default_viewer()
    )
