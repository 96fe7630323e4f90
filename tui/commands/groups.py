"""`parlour` itself, its groups of commands, and the flags that all take."""

from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from domain.message import label
from parlour import __version__
from parlour.text import languages, show
from tui.commands.arguments import (
    described,
    flag,
    need_terminal,
    option,
    the_store,
)
from tui.commands.chosen_language import FLAG
from tui.commands.chosen_log import choose_log
from tui.commands.typer_phrases import translated

_DB_HELP = label("The log to use, in place of PARLOUR_DB or your own.")
_Db = Annotated[
    str | None, option("--db", "FILE", _DB_HELP, callback=choose_log)
]
_LANGUAGE_HELP = label("One of {codes:, }.", codes=tuple(languages()))
_Language = Annotated[
    str | None, option(FLAG, "CODE", _LANGUAGE_HELP, autocompletion=languages)
]


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return translated(super().get_help(ctx))


class Command(TyperCommand):
    """`--db` and `--language` may follow the command too."""

    def __init__(self, name: str, params: list[Any], **settings: Any) -> None:
        db = TyperOption(
            param_decls=["--db"],
            metavar="FILE",
            help=show(_DB_HELP),
            callback=lambda context, option, given: choose_log(given),
            expose_value=False,
        )
        language = TyperOption(
            param_decls=[FLAG],
            metavar="CODE",
            help=show(_LANGUAGE_HELP),
            expose_value=False,
        )
        super().__init__(name, params=[*params, db, language], **settings)

    def get_help(self, ctx: Any) -> str:
        return translated(super().get_help(ctx))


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
def parlour(
    context: typer.Context,
    db: _Db = None,
    language: _Language = None,
    version: _Version = False,
) -> None:
    if context.invoked_subcommand is None:
        need_terminal("play GAME")
        from tui.app.launch import run_app
        from tui.app.openings import GoBack

        with the_store() as store:
            run_app(store, GoBack())


@described(
    label("Add, list and look in Scrabble's word lists."),
    "words add club club-words.txt",
)
def _words(db: _Db = None, language: _Language = None) -> None:
    pass


@described(
    label("Add, list and remove bots of your own."),
    "bots add greedy -- python greedy.py",
)
def _bots(db: _Db = None, language: _Language = None) -> None:
    pass


GROUPS = {"words": _words, "bots": _bots}
