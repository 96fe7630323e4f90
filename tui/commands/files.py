"""`parlour export` and `import`."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import typer
from msgspec.structs import replace

from domain.errors import BadValue
from domain.message import Message, label
from parlour.services.export import (
    FORMATS,
    Export,
    export_to_file,
    format_for,
    write_export,
)
from parlour.services.importing import (
    STATUS_NAMES,
    ImportResult,
    import_files,
    size_of,
)
from parlour.services.library import whole_ids
from parlour.services.parallel import core_count
from tui.commands import REFUSED
from tui.commands.arguments import (
    All,
    Force,
    MaybeIds,
    Open,
    SeenAs,
    argument,
    check_some_or_all,
    described,
    flag,
    matching_files,
    option,
    the_store,
)
from tui.commands.output import fail_if_any, progress, say, warn

NAMED = 10
"""The games that go in are named up to this many, and then only counted."""

_FORMAT = label(
    "{all:, }. By default from the file's ending; without one, jsonl.",
    all=(*FORMATS,),
)
_Format = Annotated[
    str | None,
    option("--format", "F", _FORMAT, autocompletion=lambda: [*FORMATS]),
]
_Output = Annotated[
    str | None,
    option("--output", "FILE", label("By default, standard output.")),
]
_Deal = Annotated[
    int | None,
    option("--deal", "N", label("This deal alone, as text, csv or html.")),
]
_Review = Annotated[
    bool,
    flag("--review", label("With the coach's verdicts, in text, html or gcg.")),
]
_Files = Annotated[list[str], argument("FILE...", label("JSON Lines or GCG."))]


@described(
    label(
        "Write games as JSON Lines, text, CSV, a web page or GCG.\n\nAn "
        "unfinished game keeps its secrets unless you give --open. JSON Lines "
        "is always the whole game, so for an unfinished one it needs --open "
        "or --all."
    ),
    "export last --output game.html",
    "export last --deal 9 --review --format text",
    "export --all --format csv > games.csv",
)
def export(
    context: typer.Context,
    given: MaybeIds = None,
    everything: All = False,
    form: _Format = None,
    seen_as: SeenAs = None,
    is_open: Open = False,
    output: _Output = None,
    force: Force = False,
    deal: _Deal = None,
    review: _Review = False,
) -> None:
    check_some_or_all(context, given, everything)
    if output == "":
        raise BadValue("no-file", "--output needs the name of a file.")
    file = None if output == "-" else output
    form = format_for(file or "") if form is None else form.lower()
    with the_store() as store:
        ids = whole_ids(store, given) if given else store.ids()
        is_quiet = len(ids) == 1 or (file is None and sys.stdout.isatty())
        with progress(label("Exporting"), len(ids), is_quiet) as advance:
            asked = Export(
                ids, form, seen_as, is_open, everything, advance, warn
            )
            asked = replace(asked, deal=deal, review=review, jobs=core_count())
            if file is None:
                losses = write_export(store, asked, sys.stdout.buffer)
            else:
                losses = export_to_file(store, asked, file, force)
    fail_if_any(*losses)
    if file is not None and sys.stdout.isatty():
        say(label("Wrote {file}.", file=file))


@described(
    label(
        "Add games from files to the log.\n\nEach game is audited, then stored "
        "whole or not at all. A game that is already there is left alone, or "
        "extended by a longer copy. A corrected GCG file takes the place of "
        "its earlier copy, which goes to the bin."
    ),
    "import friday.jsonl final.gcg",
)
def import_games(files: _Files) -> None:
    files, tally, good = matching_files(files), Counter[str](), list[Message]()
    bar = progress(label("Importing"), sum(map(size_of, files)))
    try:
        with the_store() as store, bar as advance:
            for result in import_files(store, files, advance, core_count()):
                tally[result.status] += 1
                _note(result, good)
    finally:
        say(*good, *_summary(tally, len(good)))
    if tally["refused"]:
        raise typer.Exit(REFUSED)


def _note(result: ImportResult, good: list[Message]) -> None:
    """Good news waits, and a closed pipe must not cut an import short."""
    said = [label("Warning: {it}", it=warning) for warning in result.warnings]
    if result.status == "refused":
        said.append(result.message)
    elif len(good) < NAMED:
        good.append(result.message)
    with suppress(BrokenPipeError):
        warn(*said)


def _summary(tally: Counter[str], named: int) -> Iterator[Message]:
    if unnamed := tally.total() - tally["refused"] - named:
        yield label("And {n:,} more.", n=unnamed)
    if tally.total() > 1:
        counts = (
            label("{n:,} {what}", n=n, what=STATUS_NAMES[s])
            for s, n in tally.items()
        )
        yield label("In all: {counts:, }.", counts=tuple(counts))
