"""One run of the command line. It imports only the command that is run."""

import atexit
import contextvars
import gc
import os
import sys
from collections.abc import Iterable, Sequence
from pkgutil import resolve_name

import typer

from domain.engine.machine_code import MACHINE_CODE
from parlour.text import USUAL, speak
from tui.commands.chosen_language import FLAG, choose_language
from tui.commands.completion import ASKED, whole_words, words_so_far
from tui.commands.exit_status import status_after
from tui.commands.output import warn_once
from tui.commands.streams import prepare_streams, release_streams
from tui.signals import on_stop, unwind

COMMANDS = {
    "play": "play:play",
    "resume": "play:resume",
    "host": "remote:host",
    "join": "remote:join",
    "serve": "remote:serve",
    "abandon": "remote:abandon",
    "replay": "replay:replay",
    "list": "library:list_games",
    "find": "find:find",
    "deals": "deals:deals",
    "show": "replay:show_position",
    "export": "files:export",
    "import": "files:import_games",
    "audit": "audit:audit",
    "fork": "play:fork",
    "note": "note:note",
    "record": "record:record",
    "analyse": "analyse:analyse",
    "review": "review:review",
    "stats": "stats:stats",
    "simulate": "simulate:simulate",
    "tournament": "tournament:tournament",
    "bots add": "bots:add",
    "bots list": "bots:list_bots",
    "bots remove": "bots:remove",
    "rules": "rules:rules",
    "keys": "keys:keys",
    "odds": "odds:odds",
    "words add": "words:add",
    "words list": "words:list_lists",
    "words check": "words:check",
    "words find": "words:find",
    "delete": "library:delete",
    "restore": "library:restore",
    "backup": "library:backup",
    "recover": "library:recover",
    "rebuild": "library:rebuild",
}

# Or Python spends a tenth of a second freeing the libraries as it exits.
atexit.register(gc.freeze)


def run(args: Sequence[str]) -> int:
    prepare_streams()
    try:
        with on_stop(unwind):
            choose_language(args)
            return contextvars.copy_context().run(_invoke, args)
    except BaseException as error:
        return status_after(error)
    finally:
        release_streams()
        speak(USUAL)


def app_with(names: Iterable[str]) -> typer.Typer:
    from tui.commands.groups import GROUPS, Command, Group, parlour

    settings = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(
        rich_markup_mode=None, context_settings=settings, cls=Group
    )
    app.callback(invoke_without_command=True)(parlour)
    groups = {"": app}
    for name in names:
        group, _, own = name.rpartition(" ")
        if group not in groups:
            about = GROUPS[group]
            groups[group] = typer.Typer(
                rich_markup_mode=None, callback=about, cls=Group
            )
            app.add_typer(groups[group], name=group)
        function = resolve_name(f"tui.commands.{COMMANDS[name]}")
        groups[group].command(own, cls=Command)(function)
    return app


def _invoke(args: Sequence[str]) -> int:
    MACHINE_CODE.on_compiling = warn_once()
    with whole_words():
        command = typer.main.get_command(app_with(_needed(args)))
        status = command.main(
            args, "parlour", standalone_mode=False, windows_expand_args=False
        )
    sys.stdout.flush()
    return status or 0


def _needed(args: Sequence[str]) -> Iterable[str]:
    """Help, and a mistyped or half-typed command, need all of them."""
    if ASKED in os.environ:
        args = words_so_far()[:-1] or words_so_far()
    while args and args[0].startswith(("--db", FLAG)):
        args = args[1 if "=" in args[0] else 2 :]
    if not args:
        return COMMANDS if ASKED in os.environ else ()
    return [name for name in COMMANDS if name.split()[0] == args[0]] or COMMANDS
