"""Reading one saved game for a person to look at."""

from parlour.cli.arguments import viewer_of
from parlour.cli.output import warn
from storage.finding import SHORT_ID
from storage.formats.telling import Telling
from storage.log import Log


def read_as(log: Log, game_id: str, name: str | None, is_open: bool) -> Telling:
    """Of a damaged game, the sound part and a warning."""
    saved = log.read(game_id)
    viewer = viewer_of(saved.history, name, is_open)
    if saved.damage:
        warn(
            f"Game {saved.id[:SHORT_ID]} is damaged. {saved.damage} It is "
            f"sound up to move {saved.history.last_seq}."
        )
    return Telling(saved.id, saved.history, viewer, saved.receipt())
