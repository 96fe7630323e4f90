"""Reading one saved game for a person to look at."""

from storage.finding import SHORT_ID
from storage.log import Log, SavedGame
from tui.commands.output import warn


def sound_part(log: Log, game_id: str) -> SavedGame:
    """With a warning, if that is not the whole game."""
    saved = log.read(game_id)
    if saved.damage:
        warn(
            f"Game {saved.id[:SHORT_ID]} is damaged. {saved.damage} It is "
            f"sound up to move {saved.history.last_seq}."
        )
    return saved
