"""`parlour import`."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from parlour.cli import REFUSED
from parlour.cli.arguments import matching_files, the_log
from parlour.cli.output import progress, say, warn
from storage.importing import Outcome, import_files

NAMED = 10
"""The games that go in are named up to this many, and then only counted."""


def import_games(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="JSON Lines or GCG."),
    ],
) -> None:
    """Add games from files to the log.

    Each game is audited, then stored whole or not at all. A game that is
    already there is left alone, or extended by a longer copy. A corrected GCG
    file takes the place of its earlier copy, which goes to the bin.

    Example:
      parlour import friday.jsonl final.gcg
    """
    files = matching_files(files)
    tally: Counter[str] = Counter()
    good: list[str] = []
    size = sum(map(_size, files))
    try:
        with the_log() as log, progress("Importing", size) as advance:
            for outcome in import_files(log, files, advance):
                tally[outcome.status] += 1
                _note(outcome, good)
    finally:
        say(*good, *_summary(tally, len(good)))
    if tally["refused"]:
        raise typer.Exit(REFUSED)


def _size(file: str) -> int:
    try:
        return Path(file).stat().st_size
    except (OSError, ValueError):
        return 0


def _note(outcome: Outcome, good: list[str]) -> None:
    """Good news waits, and a closed pipe must not cut an import short."""
    said = [f"Warning: {warning}" for warning in outcome.warnings]
    if outcome.status == "refused":
        said.append(outcome.message)
    elif len(good) < NAMED:
        good.append(outcome.message)
    with suppress(BrokenPipeError):
        warn(*said)


def _summary(tally: Counter[str], named: int) -> Iterator[str]:
    if unnamed := tally.total() - tally["refused"] - named:
        yield f"And {unnamed:,} more."
    if tally.total() > 1:
        counts = (f"{count:,} {status}" for status, count in tally.items())
        yield f"In all: {', '.join(counts)}."
