"""`parlour resume`."""

from typing import Annotated

import typer

from domain.engine.narration import result_line
from domain.errors import ParlourError
from parlour.api.game import Game
from storage.finding import SHORT_ID
from storage.log import Log
from tui.commands.arguments import ID_HELP, Plain, Spoken, the_log
from tui.commands.play import sit_down
from tui.commands.screen import need_terminal


def resume(
    game_id: Annotated[
        str | None, typer.Argument(metavar="ID", help=ID_HELP)
    ] = None,
    plain: Plain = False,
    spoken: Spoken = False,
) -> None:
    """Go on with a game; by default the last unfinished one.

    Examples:
      parlour resume
      parlour resume 3f2a --plain
    """
    if not (plain or spoken):
        need_terminal(f"resume {game_id or ''}".strip())
    with the_log() as log:
        game = log.open(_last_unfinished(log) if game_id is None else game_id)
        _check_unfinished(game)
        sit_down(log, game, plain, spoken)


def _last_unfinished(log: Log) -> str:
    if summary := log.last_unfinished():
        return summary.id
    raise ParlourError(
        "There is no unfinished game. `parlour play GAME` starts one."
    )


def _check_unfinished(game: Game) -> None:
    if game.history.finished:
        short = game.id[:SHORT_ID]
        raise ParlourError(
            f"Game {short} is over. {result_line(game.history)} `parlour "
            f"replay {short}` shows it, and `parlour fork {short} --move N` "
            "plays on from a move."
        )
