"""The `parlour` command itself, which loads only the command that is run.

A command is a function, or a `typer.Typer` of them, and a line in `COMMANDS`.
Its docstring is its help, and ends with a paragraph that begins `Example`.
The frame gives it `--db`, and turns a `ParlourError` into status 1.
"""

import pkgutil
import re
from collections.abc import Iterator, MutableMapping
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from parlour import __version__
from tui.commands.arguments import choose_log

COMMANDS = {
    "play": "play:play",
    "resume": "resume:resume",
    "replay": "replay:replay",
    "list": "listing:list_games",
    "show": "show:show",
    "export": "export:export",
    "import": "importing:import_games",
    "audit": "audit:audit",
    "fork": "fork:fork",
    "review": "review:review",
    "stats": "stats:stats",
    "simulate": "simulate:simulate",
    "odds": "odds:odds",
    "words": "words:app",
    "delete": "delete:delete",
    "restore": "restore:restore",
    "backup": "backup:backup",
    "recover": "recover:recover_log",
    "rebuild": "rebuild:rebuild_list",
}

_EXAMPLES = re.compile(r"^(?=Examples?:)", re.MULTILINE)


class LazyCommands(MutableMapping[str, Any]):
    """Imports each command when it is first asked for."""

    def __init__(self, shared_option: object) -> None:
        self._shared_option = shared_option
        self._commands: dict[str, Any] = dict.fromkeys(COMMANDS)

    def __getitem__(self, name: str) -> Any:
        if self._commands[name] is None:
            self[name] = self._fitted(_load(name))
        return self._commands[name]

    def __setitem__(self, name: str, command: Any) -> None:
        self._commands[name] = command

    def __delitem__(self, name: str) -> None:
        del self._commands[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._commands)

    def __len__(self) -> int:
        return len(self._commands)

    def _fitted(self, command: Any) -> Any:
        for parameter in command.params:
            if parameter.param_type_name == "argument":
                # Or the help would show its Python type.
                parameter.display_type_rich = lambda ctx: ""
        command.params.append(self._shared_option)
        command.help = _keep_examples(command.help)
        for inner in getattr(command, "commands", {}).values():
            self._fitted(inner)
        return command


class Frame(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        (db,) = (option for option in self.params if option.name == "db")
        self.commands = LazyCommands(db)
        self.help = _keep_examples(self.help)


def _load(name: str) -> Any:
    target = pkgutil.resolve_name(f"tui.commands.{COMMANDS[name]}")
    holder = typer.Typer(rich_markup_mode=None)
    if isinstance(target, typer.Typer):
        holder.add_typer(target, name=name)
    else:
        holder.command(name)(target)
    return typer.main.get_group(holder).commands[name]


def _keep_examples(text: str | None) -> str:
    """Help is wrapped afresh, but for paragraphs marked with a backspace."""
    return _EXAMPLES.sub("\b\n", text or "")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"parlour {__version__}")
        raise typer.Exit


app = typer.Typer(
    cls=Frame,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def parlour(
    context: typer.Context,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="The log to use, in place of PARLOUR_DB or your own.",
            callback=choose_log,
            expose_value=False,
        ),
    ] = None,
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            help="Print the version.",
            callback=_print_version,
            is_eager=True,
        ),
    ] = False,
) -> None:
    """Video poker, War, Santase, Belote and Scrabble, with every move saved.

    Without a command, the lobby opens. An ID is a game's id, the start of it,
    or "last".

    Examples:
      parlour
      parlour play santase
      parlour export --help
    """
    if context.invoked_subcommand is None:
        from tui.commands.lobby import lobby

        lobby()
