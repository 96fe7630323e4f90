"""`parlour delete`."""

from storage.finding import SHORT_ID
from tui.commands.arguments import GameIds, the_log, whole_ids
from tui.commands.output import say


def delete(given: GameIds) -> None:
    """Move games to the bin.

    Nothing is erased: `parlour list --bin` shows them, and `parlour restore`
    brings them back.

    Example:
      parlour delete last
    """
    with the_log() as log:
        done = [log.delete(each)[:SHORT_ID] for each in whole_ids(log, given)]
    for short in done:
        say(f"Game {short} is in the bin. To undo: parlour restore {short}")
