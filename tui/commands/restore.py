"""`parlour restore`."""

from storage.finding import SHORT_ID
from tui.commands.arguments import GameIds, the_log, whole_ids
from tui.commands.output import say


def restore(given: GameIds) -> None:
    """Bring games back from the bin.

    Example:
      parlour restore 3f2a
    """
    with the_log() as log:
        ids = whole_ids(log, given, binned=True)
        done = [log.restore(each)[:SHORT_ID] for each in ids]
    say(*(f"Game {short} is back." for short in done))
