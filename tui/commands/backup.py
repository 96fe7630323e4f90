"""`parlour backup`."""

from typing import Annotated

import typer

from tui.commands.arguments import Force, the_log
from tui.commands.output import say


def backup(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="Where the copy goes.")
    ],
    force: Force = False,
) -> None:
    """Copy the log safely, even while a game is being played.

    The copy is checked before it takes its name. It is a log like any other:
    --db opens it, and `parlour recover FILE` puts it back.

    Example:
      parlour backup games-copy.db
    """
    with the_log() as log:
        log.backup(file, force)
    say(f"The log is copied to {file}.")
