"""`parlour export`."""

import sys
from contextlib import nullcontext
from typing import Annotated

import typer

from domain.errors import BadValue
from storage.exporting import (
    FORMATS,
    Export,
    export_to_file,
    format_for,
    write_export,
)
from tui.commands import REFUSED
from tui.commands.arguments import (
    ID_HELP,
    All,
    Force,
    Open,
    SeenAs,
    check_some_or_all,
    the_log,
    whole_ids,
)
from tui.commands.output import progress, say, warn

Form = Annotated[
    str | None,
    typer.Option(
        "--format",
        metavar="F",
        help=f"{', '.join(FORMATS)}. By default from the file's ending; "
        "without one, jsonl.",
        autocompletion=lambda: list(FORMATS),
    ),
]
Output = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="By default, standard output."),
]


def export(
    context: typer.Context,
    given: Annotated[
        list[str] | None, typer.Argument(metavar="ID...", help=ID_HELP)
    ] = None,
    everything: All = False,
    form: Form = None,
    seen_as: SeenAs = None,
    is_open: Open = False,
    output: Output = None,
    force: Force = False,
) -> None:
    """Write games as JSON Lines, text, CSV, a web page or GCG.

    An unfinished game keeps its secrets unless you give --open. JSON Lines is
    always the whole game, so for an unfinished one it needs --open or --all.

    Examples:
      parlour export last --output game.html
      parlour export --all --format csv > games.csv
    """
    check_some_or_all(context, given, everything)
    if output == "":
        raise BadValue("--output needs the name of a file.")
    file = None if output == "-" else output
    form = format_for(file or "") if form is None else form.lower()
    with the_log() as log:
        ids = whole_ids(log, given) if given else log.ids()
        is_quiet = len(ids) == 1 or (file is None and sys.stdout.isatty())
        bar = progress("Exporting", len(ids))
        with nullcontext(lambda games: None) if is_quiet else bar as advance:
            asked = Export(ids, form, seen_as, is_open, everything, advance)
            if file is None:
                warnings = write_export(log, asked, sys.stdout.buffer)
            else:
                warnings = export_to_file(log, asked, file, force)
    warn(*warnings)
    if warnings:
        raise typer.Exit(REFUSED)
    if file is not None and sys.stdout.isatty():
        say(f"Wrote {file}.")
