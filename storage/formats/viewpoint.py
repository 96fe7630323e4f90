"""Whose eyes a saved game is read through."""

from domain.errors import BadValue
from domain.play.history import History
from domain.play.viewers import OPEN, Viewer


def chosen_viewer(history: History, name: str | None, is_open: bool) -> Viewer:
    """Unless somebody asks, an unfinished game keeps its secrets."""
    if name is None:
        return OPEN if is_open else history.default_viewer()
    if is_open:
        raise BadValue("Choose --as for one player's view, or --open for all.")
    return history.setup.seat_of(name)
