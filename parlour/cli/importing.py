"""`parlour import`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from parlour.cli import REFUSED
from parlour.cli.arguments import the_log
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
    already there is left alone, or extended by a longer copy.

    Example:
      parlour import friday.jsonl final.gcg
    """
    tally: Counter[str] = Counter()
    good: list[str] = []
    size = sum(map(_size, files))
    try:
        with the_log() as log, progress("Importing", size) as advance:
            for outcome in import_files(log, files, advance):
                tally[outcome.status] += 1
                _note(outcome, good)
    finally:
        say(*good, *_summary(tally))
    if tally["refused"]:
        raise typer.Exit(REFUSED)


def _size(file: str) -> int:
    try:
        return Path(file).stat().st_size
    except (OSError, ValueError):
        return 0


def _note(outcome: Outcome, good: list[str]) -> None:
    """Good news waits, so that a closed pipe cannot cut an import short."""
    if outcome.status == "refused":
        warn(outcome.message)
    elif len(good) < NAMED:
        good.append(outcome.message)
    warn(*outcome.warnings)


def _summary(tally: Counter[str]) -> list[str]:
    counts = (f"{count:,} {status}" for status, count in tally.items())
    return [f"In all: {', '.join(counts)}."] if tally.total() > 1 else []
