"""`parlour bots`: people's own programs, as players."""

import shlex
from typing import Annotated

from msgspec.structs import asdict

from domain.errors import quoted
from domain.message import label
from parlour.services import bots
from tui.commands import completion
from tui.commands.arguments import Json, MoveSeconds, argument, described
from tui.commands.output import print_json, print_table, say

_CALLED = label("What to call the bot.")
_Name = Annotated[
    str, argument("NAME", _CALLED, autocompletion=completion.own_bots)
]
_Command = Annotated[
    list[str],
    argument("-- COMMAND...", label("The program, and its arguments.")),
]


@described(
    label(
        "Add a program as a bot, in place of any of that name.\n\nIt will run "
        "in this folder, without a shell. For each move it reads a line of "
        "JSON, and writes the move on a line."
    ),
    "bots add greedy -- python greedy.py",
)
def add(
    name: _Name, command: _Command, move_seconds: MoveSeconds = None
) -> None:
    added = bots.add(name, command, move_seconds)
    say(label("Added. Seat it with --player bot:{name}", name=added))


@described(label("List your own bots."), "bots list")
def list_bots(as_json: Json = False) -> None:
    found = bots.own_bots().items()
    if as_json:
        print_json(
            [{"name": name, **asdict(command)} for name, command in found]
        )
    elif found:
        rows = ((n, shlex.join(it.words), it.folder) for n, it in found)
        print_table(
            [label("Bot"), label("Command"), label("Folder")], rows, wraps=True
        )
    else:
        say(label("You have added no bot. `parlour bots add` does that."))


@described(
    label("Forget a bot. Its games stay in the log."), "bots remove greedy"
)
def remove(name: _Name) -> None:
    bots.remove(name)
    say(label("The bot {name} is removed.", name=quoted(name)))
