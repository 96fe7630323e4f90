"""One run of the command line. It imports only the command that is run."""

import atexit
import contextvars
import gc
import os
import sys
from collections.abc import Iterable, Sequence
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

from domain.engine.machine_code import MACHINE_CODE
from domain.message import label
from parlour import __version__
from parlour.text import show
from tui.commands.arguments import (
    described,
    flag,
    need_terminal,
    option,
    the_store,
)
from tui.commands.chosen_log import choose_log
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
    "train": "training:train",
    "puzzles": "training:puzzles",
    "stats": "stats:stats",
    "simulate": "simulate:simulate",
    "tournament": "tournament:tournament",
    "bots add": "bots:add",
    "bots list": "bots:list_bots",
    "bots remove": "bots:remove",
    "rules": "rules:rules",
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
_DB_HELP = label("The log to use, in place of PARLOUR_DB or your own.")
_Db = Annotated[
    str | None, option("--db", "FILE", _DB_HELP, callback=choose_log)
]

# Or Python spends a tenth of a second freeing the libraries as it exits.
atexit.register(gc.freeze)


def run(args: Sequence[str]) -> int:
    prepare_streams()
    try:
        with on_stop(unwind):
            return contextvars.copy_context().run(_invoke, args)
    except BaseException as error:
        return status_after(error)
    finally:
        release_streams()


def app_with(names: Iterable[str]) -> typer.Typer:
    settings = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(rich_markup_mode=None, context_settings=settings)
    app.callback(invoke_without_command=True)(_parlour)
    groups = {"": app}
    for name in names:
        group, _, own = name.rpartition(" ")
        if group not in groups:
            about = _GROUPS[group]
            groups[group] = typer.Typer(rich_markup_mode=None, callback=about)
            app.add_typer(groups[group], name=group)
        function = resolve_name(f"tui.commands.{COMMANDS[name]}")
        groups[group].command(own, cls=_WithDb)(function)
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
    while args and args[0].startswith("--db"):
        args = args[1 if "=" in args[0] else 2 :]
    if not args:
        return COMMANDS if ASKED in os.environ else ()
    return [name for name in COMMANDS if name.split()[0] == args[0]] or COMMANDS


class _WithDb(TyperCommand):
    """`--db` may follow the command too."""

    def __init__(self, name: str, params: list[Any], **settings: Any) -> None:
        db = TyperOption(
            param_decls=["--db"],
            metavar="FILE",
            help=show(_DB_HELP),
            callback=lambda context, option, given: choose_log(given),
            expose_value=False,
        )
        super().__init__(name, params=[*params, db], **settings)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"parlour {__version__}")
        raise typer.Exit


_Version = Annotated[
    bool,
    flag(
        "--version",
        label("Print the version."),
        callback=_print_version,
        is_eager=True,
    ),
]


@described(
    label(
        "Video poker, War, Santase, Belote and Scrabble, with every move "
        "saved.\n\n"
        "Without a command, the lobby opens. An ID is a game's id, the start "
        'of it, or "last".'
    ),
    "",
    "play santase",
    "export --help",
)
def _parlour(
    context: typer.Context, db: _Db = None, version: _Version = False
) -> None:
    if context.invoked_subcommand is None:
        need_terminal("play GAME")
        from tui.app.launch import run_lobby

        with the_store() as store:
            run_lobby(store)


@described(
    label("Add, list and look in Scrabble's word lists."),
    "words add club club-words.txt",
)
def _words(db: _Db = None) -> None:
    pass


@described(
    label("Add, list and remove bots of your own."),
    "bots add greedy -- python greedy.py",
)
def _bots(db: _Db = None) -> None:
    pass


_GROUPS = {"words": _words, "bots": _bots}
