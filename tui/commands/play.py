"""`parlour play`."""

from domain.catalogue import rules_of
from domain.engine.new_game import Request
from parlour.api.game import Game
from storage.log import Log
from storage.settings import load_settings
from tui.commands.arguments import (
    GameName,
    GameOptions,
    Plain,
    Players,
    Seed,
    Spoken,
    read_pairs,
    the_log,
)
from tui.commands.output import warn
from tui.commands.screen import need_terminal


def play(
    game: GameName,
    seed: Seed = None,
    players: Players = None,
    options: GameOptions = None,
    plain: Plain = False,
    spoken: Spoken = False,
) -> None:
    """Start a new game.

    Give --player once for each seat. With none, the first seat is yours. Seats
    left over get bot:medium.

    Examples:
      parlour play poker -o paytable=deuces-wild
      parlour play santase --player Ana --player bot:hard
      parlour play belote --seed friday --plain
    """
    chosen = read_pairs(options)
    rules_of(game)
    if not (plain or spoken):
        need_terminal(f"play {game}")
    asked = Request(game, seed, chosen, players or [_own_name()])
    with the_log() as log:
        sit_down(log, log.start(asked), plain, spoken)


def sit_down(log: Log, game: Game, plain: bool, spoken: bool) -> None:
    if plain or spoken:
        from tui.lines.table import Table
        from tui.lines.voice import voice_for

        Table(game, voice_for(spoken)).play()
    else:
        from tui.app.launch import run_table

        run_table(log, game)


def _own_name() -> str:
    settings, warning = load_settings()
    warn(warning)
    return settings.name
