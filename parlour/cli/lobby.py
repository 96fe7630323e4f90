"""`parlour`, with no command."""

from parlour.cli.arguments import the_log
from parlour.cli.screen import need_terminal


def lobby() -> None:
    need_terminal("play GAME")
    from tui.launch import run_lobby

    with the_log() as log:
        run_lobby(log)
