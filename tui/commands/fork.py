"""`parlour fork`."""

from typing import Annotated

import typer

from storage.finding import SHORT_ID
from tui.commands.arguments import GameId, the_log
from tui.commands.output import say


def fork(
    game_id: GameId,
    move: Annotated[
        int, typer.Option(metavar="N", help="The last move to keep; 0 is none.")
    ],
    is_open: Annotated[
        bool, typer.Option("--open", help="Even a game that is not over.")
    ] = False,
) -> None:
    """Start a new game from a position in a saved one.

    The same cards are still to come, and the old game stays as it is. The new
    game's id is the last word printed. A fork gives away hidden cards, so a
    game that is not over needs --open.

    Example:
      parlour fork last --move 12
    """
    with the_log() as log:
        parent = log.resolve(game_id)
        game = log.fork(parent, move, is_open)
    verb = "replay" if game.history.finished else "resume"
    say(
        f"Forked game {parent[:SHORT_ID]} after move {move}. To open it:",
        f"parlour {verb} {game.id}",
    )
