"""`parlour rebuild`."""

import typer

from domain.play.wording import counted
from storage.finding import SHORT_ID
from storage.rebuilding import rebuild
from tui.commands import REFUSED
from tui.commands.arguments import the_log
from tui.commands.output import say, tracked, warn


def rebuild_list() -> None:
    """Work out the list of games afresh from their moves.

    No move is changed. It is needed only if audit finds that the list and the
    moves disagree.

    Example:
      parlour rebuild
    """
    with the_log() as log:
        total = log.count() + log.count(binned=True)
        done = dict(tracked(rebuild(log), "Rebuilding", total))
    say(f"Rebuilt the list for {counted(sum(done.values()), 'game')}.")
    damaged = [
        each[:SHORT_ID] for each, is_sound in done.items() if not is_sound
    ]
    for short in damaged:
        warn(f"Game {short} is damaged. `parlour audit {short}` says where.")
    if damaged:
        raise typer.Exit(REFUSED)
