"""The arguments that several commands take, and what they stand for."""

import os
import sys
from collections.abc import Callable, Iterable
from glob import glob
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from domain.catalogue import GAMES
from domain.errors import ParlourError
from domain.message import Message, label, plural
from parlour.text import show
from tui.commands import completion
from tui.commands.chosen_log import the_log_path

if TYPE_CHECKING:
    from parlour.services.library import GameStore

PAGE = 20

Function = TypeVar("Function", bound=Callable[..., None])


class Misuse(typer.TyperException):
    """Something is missing from the command, which ends with status 2."""

    exit_code = 2

    def __init__(self, message: Message, context: typer.Context) -> None:
        super().__init__(show(message))
        self.ctx = context


def described(about: Message, *examples: str) -> Callable[[Function], Function]:
    """Gives a command its help. Typer does not wrap what follows a `\\b`."""
    heading = show(plural(len(examples), "Example:", "Examples:"))
    lines = [heading, *(f"  parlour {words}".rstrip() for words in examples)]

    def describe(function: Function) -> Function:
        function.__doc__ = "\n".join([show(about), "", "\b", *lines])
        return function

    return describe


def argument(metavar: str, about: Message, **more: Any) -> Any:
    return typer.Argument(metavar=metavar, help=show(about), **more)


def option(names: str, metavar: str | None, about: Message, **more: Any) -> Any:
    return typer.Option(
        *names.split(), metavar=metavar, help=show(about), **more
    )


def flag(name: str, about: Message, **more: Any) -> Any:
    return option(name, None, about, **more)


_A_GAME = {
    "autocompletion": lambda: list(GAMES),
    "callback": lambda name: name and name.lower(),
}
_ID = label('A game\'s id, the start of it, or "last".')

_ONE_ID = argument("ID", _ID, autocompletion=completion.game_ids)
_SOME_IDS = argument("ID...", _ID, autocompletion=completion.game_ids)

GameId = Annotated[str, _ONE_ID]
MaybeId = Annotated[str | None, _ONE_ID]
GameIds = Annotated[list[str], _SOME_IDS]
MaybeIds = Annotated[list[str] | None, _SOME_IDS]
GameName = Annotated[
    str,
    argument("GAME", label("One of {games:, }.", games=(*GAMES,)), **_A_GAME),
]
MaybeGame = Annotated[
    str | None, argument("GAME", label("Only this kind of game."), **_A_GAME)
]
OnlyGame = Annotated[
    str | None,
    option("--game", "GAME", label("Only this kind of game."), **_A_GAME),
]
Seed = Annotated[
    str | None,
    option("--seed", "TEXT", label("The same seed gives the same deals.")),
]
_SEEN_AS = label("Only what this player, or this seat from 0, could know.")
SeenAs = Annotated[
    str | None,
    option("--as", "NAME", _SEEN_AS, autocompletion=completion.players),
]
Open = Annotated[
    bool, flag("--open", label("Everything, even of an unfinished game."))
]
Limit = Annotated[
    int | None,
    option("--limit", "N", label("By default 20, or all in JSON."), min=0),
]
AtMove = Annotated[
    int | None,
    option("--move", "N", label("0 is the deal. By default, the last.")),
]
AtDeal = Annotated[
    int | None,
    option("--deal", "N", label("At the start of this deal, hand or turn.")),
]
All = Annotated[bool, flag("--all", label("Every game outside the bin."))]
MoveSeconds = Annotated[
    float | None,
    option(
        "--move-seconds",
        "N",
        label("The most that a bot of your own may take; by default 10."),
    ),
]
Json = Annotated[bool, flag("--json", label("Print JSON."))]
Force = Annotated[
    bool, flag("--force", label("Replace the file if it exists."))
]
Plain = Annotated[
    bool, flag("--plain", label("In lines, for screen readers and scripts."))
]
Spoken = Annotated[
    bool, flag("--spoken", label("In lines, with cards in words."))
]


def the_store() -> "GameStore":
    """The log that `--db` or PARLOUR_DB names. Use it in a `with`."""
    from parlour.services.library import open_store

    return open_store(the_log_path())


def need_terminal(instead: str) -> None:
    """Full-screen commands check this before they open or save anything."""
    streams = sys.stdin, sys.stdout, sys.stderr
    if os.environ.get("TERM") == "dumb" or not all(s.isatty() for s in streams):
        raise ParlourError(
            "no-terminal",
            "The full screen needs a terminal, and there is none here. For "
            "the same in lines, run: parlour {command} --plain",
            command=instead,
        )


def matching_files(names: Iterable[str]) -> list[str]:
    """Windows' shells leave `*` for the program to expand."""
    if sys.platform != "win32":
        return list(names)
    return [f for name in names for f in sorted(glob(name)) or [name]]  # noqa: PTH207


def check_some_or_all(
    context: typer.Context, given: list[str] | None, everything: bool
) -> None:
    if not given and not everything:
        raise Misuse(
            label('Name a game, such as "last", or give --all.'), context
        )
    if given and everything:
        raise Misuse(
            label("Name some games or give --all, but not both."), context
        )


def check_move_or_deal(
    context: typer.Context, move: int | None, deal: int | None
) -> None:
    if move is not None and deal is not None:
        raise Misuse(label("Give --move or --deal, but not both."), context)
