"""The arguments that several commands take, and what they stand for."""

import sys
from collections.abc import Iterable
from contextvars import ContextVar
from glob import glob
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from domain.catalogue import GAMES
from domain.errors import BadValue, quoted
from storage.places import log_path, typed_path

if TYPE_CHECKING:
    from storage.log import Log

_chosen_log: ContextVar[Path | None] = ContextVar("log", default=None)


class Misuse(typer.TyperException):
    """Something is missing from the command, which ends with status 2."""

    exit_code = 2

    def __init__(self, message: str, context: typer.Context) -> None:
        super().__init__(message)
        self.ctx = context


def _game_names() -> list[str]:
    return list(GAMES)


def _in_lower_case(name: str | None) -> str | None:
    return name and name.lower()


ID_HELP = 'A game\'s id, the start of it, or "last".'

GameId = Annotated[str, typer.Argument(metavar="ID", help=ID_HELP)]
GameIds = Annotated[list[str], typer.Argument(metavar="ID...", help=ID_HELP)]
GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help=f"One of {', '.join(GAMES)}.",
        autocompletion=_game_names,
        callback=_in_lower_case,
    ),
]
OnlyGame = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar="GAME",
        help="Only this kind of game.",
        autocompletion=_game_names,
        callback=_in_lower_case,
    ),
]
Seed = Annotated[
    str | None,
    typer.Option(
        "--seed", metavar="TEXT", help="The same seed gives the same deals."
    ),
]
Players = Annotated[
    list[str] | None,
    typer.Option(
        "--player",
        metavar="P",
        help="A name, or bot:random, bot:easy, bot:medium or bot:hard.",
    ),
]
GameOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--option", "-o", metavar="KEY=VALUE", help="An option of the game."
    ),
]
SeenAs = Annotated[
    str | None,
    typer.Option(
        "--as",
        metavar="NAME",
        help="Only what this player, or this seat from 0, could know.",
    ),
]
Open = Annotated[
    bool,
    typer.Option("--open", help="Everything, even of an unfinished game."),
]
All = Annotated[bool, typer.Option("--all", help="Every game outside the bin.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Force = Annotated[
    bool, typer.Option("--force", help="Replace the file if it exists.")
]
Plain = Annotated[
    bool,
    typer.Option("--plain", help="In lines, for screen readers and scripts."),
]
Spoken = Annotated[
    bool, typer.Option("--spoken", help="As --plain, with cards in words.")
]


def choose_log(given: str | None) -> None:
    if given == "":
        raise BadValue("--db needs the name of a file.")
    if given is not None:
        _chosen_log.set(typed_path(given))


def the_log_path() -> Path:
    return _chosen_log.get() or log_path()


def the_log() -> "Log":
    """The log that `--db` or PARLOUR_DB names. Use it in a `with`."""
    from storage.log import open_log

    return open_log(_chosen_log.get())


def matching_files(names: Iterable[str]) -> list[str]:
    """Windows' shells leave `*` for the program to expand."""
    if sys.platform != "win32":
        return list(names)
    return [f for name in names for f in sorted(glob(name)) or [name]]  # noqa: PTH207


def check_some_or_all(
    context: typer.Context, given: list[str] | None, everything: bool
) -> None:
    if not given and not everything:
        raise Misuse('Name a game, such as "last", or give --all.', context)
    if given and everything:
        raise Misuse("Name some games or give --all, but not both.", context)


def whole_ids(
    log: "Log", given: Iterable[str], binned: bool = False
) -> list[str]:
    """Each game once. All are found before anything is done to any."""
    return list(dict.fromkeys(log.resolve(each, binned) for each in given))


def read_pairs(given: Iterable[str] | None) -> dict[str, str]:
    """The values of `-o`, by key."""
    pairs = {}
    for pair in given or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise BadValue(f"Write an option as KEY=VALUE, not {quoted(pair)}.")
        pairs[key.strip().lower()] = value
    return pairs
