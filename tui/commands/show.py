"""`parlour show`."""

from typing import Annotated

import typer

from domain.errors import BadValue
from storage.formats.telling import telling_of
from tui.commands.arguments import GameId, Open, SeenAs, the_log
from tui.commands.reading import sound_part
from tui.lines.replay import position_lines
from tui.lines.voice import voice_for


def show(
    game_id: GameId,
    move: Annotated[
        int | None,
        typer.Option(metavar="N", help="0 is the deal. By default, the last."),
    ] = None,
    seen_as: SeenAs = None,
    is_open: Open = False,
    spoken: Annotated[
        bool, typer.Option("--spoken", help="Name cards in words.")
    ] = False,
) -> None:
    """Print the table after a move.

    Examples:
      parlour show last
      parlour show 3f2a --move 12 --as Ana
    """
    with the_log() as log:
        game = telling_of(sound_part(log, game_id), seen_as, is_open)
    last = game.history.last_seq
    seq = last if move is None else move
    if not 0 <= seq <= last:
        raise BadValue(f"There is no move {seq}. Choose from 0 to {last}.")
    voice = voice_for(spoken)
    voice.say(f"{game.title}, after move {seq} of {last}", "")
    voice.say(*position_lines(game, seq, voice))
