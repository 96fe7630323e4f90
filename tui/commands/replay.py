"""`parlour replay` and `show`."""

from typing import Annotated

import typer

from domain.message import label
from parlour.formats.text import position_lines, start_lines
from parlour.formats.transcript import Transcript
from parlour.services.library import GameStore
from parlour.services.replay import open_transcript
from parlour.text import sanitize
from tui.commands.arguments import (
    AtDeal,
    AtMove,
    GameId,
    Open,
    Plain,
    SeenAs,
    Spoken,
    check_move_or_deal,
    described,
    flag,
    need_terminal,
    the_store,
)
from tui.commands.output import warn
from tui.lines.replay import replay_in_lines
from tui.lines.terminal import Terminal

_Cgp = Annotated[
    bool, flag("--cgp", label("A Scrabble position, in one line of CGP."))
]


@described(
    label(
        "Step through a saved game from its start.\n\nWith --plain, Enter "
        "gives the next move. In a pipe, the whole game is printed at once."
    ),
    "replay",
    "replay 3f2a --as Ana --plain",
)
def replay(
    game_id: GameId = "last",
    deal: AtDeal = None,
    seen_as: SeenAs = None,
    is_open: Open = False,
    plain: Plain = False,
    spoken: Spoken = False,
) -> None:
    if not (plain or spoken):
        need_terminal(f"replay {game_id}")
    with the_store() as store:
        game = sound_part(store, game_id, seen_as, is_open)
        start = None if deal is None else game.deals.numbered(deal)
        if plain or spoken:
            replay_in_lines(game, Terminal(spoken), start)
        else:
            from tui.app.launch import run_app
            from tui.app.openings import OpenReplay

            viewer = game.viewer if is_open or seen_as is not None else None
            run_app(store, OpenReplay(game.id, viewer, deal=deal))


@described(
    label("Print the table after a move."),
    "show last",
    "show last --deal 9",
    "show 3f2a --move 12 --as Ana",
)
def show_position(
    context: typer.Context,
    game_id: GameId,
    move: AtMove = None,
    deal: AtDeal = None,
    seen_as: SeenAs = None,
    is_open: Open = False,
    spoken: Spoken = False,
    as_cgp: _Cgp = False,
) -> None:
    check_move_or_deal(context, move, deal)
    with the_store() as store:
        game = sound_part(store, game_id, seen_as, is_open)
    if as_cgp:
        from parlour.services.positions import cgp_of

        start = move if deal is None else game.deals.numbered(deal).start
        print(sanitize(cgp_of(game, start)))
        return
    terminal, seq = Terminal(spoken), game.last_seq if move is None else move
    if deal is None:
        lines = position_lines(game, seq, terminal.drawing)
    else:
        seq = game.deals.numbered(deal).start
        lines = start_lines(game, deal, terminal.drawing)
    heading = label(
        "{title}, after move {n} of {last}",
        title=game.title,
        n=seq,
        last=game.last_seq,
    )
    terminal.say(heading, "", *lines)


def sound_part(
    store: GameStore, game_id: str, who: str | None, is_open: bool
) -> Transcript:
    """With a warning, if that is not the whole game."""
    game = open_transcript(store, game_id, who, is_open)
    warn(game.warning)
    return game
