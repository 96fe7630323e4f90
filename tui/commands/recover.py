"""`parlour recover`."""

from typing import Annotated

import typer

from domain.play.wording import counted
from storage.places import typed_path
from storage.recovery import recover
from tui.commands import REFUSED
from tui.commands.arguments import the_log_path
from tui.commands.output import say, warn


def recover_log(
    backup: Annotated[
        str | None,
        typer.Argument(metavar="[BACKUP]", help="A file that `backup` wrote."),
    ] = None,
) -> None:
    """Put a backup in the log's place, or save a damaged log's games.

    Close Parlour's other windows first. The old log is kept beside the new
    one. Whatever was lost is named, and the status is then 1.

    Examples:
      parlour recover
      parlour recover games-copy.db
    """
    path = the_log_path()
    done = recover(path, None if backup is None else typed_path(backup))
    if done is None:
        say(f"The log {path} is sound, so it was left as it was.")
        return
    say(f"The log {path} now holds {counted(done.games, 'game')}.")
    if done.old_log:
        say(f"The old log is kept as {done.old_log}")
    warn(*done.lost)
    if done.lost:
        raise typer.Exit(REFUSED)
