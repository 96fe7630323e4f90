"""`parlour`, with no command."""

from tui.commands.arguments import the_log
from tui.commands.screen import need_terminal


def lobby() -> None:
    need_terminal("play GAME")
    from tui.app.launch import run_lobby

    with the_log() as log:
        run_lobby(log)
