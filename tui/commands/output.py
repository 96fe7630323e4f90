"""Printing. Nothing here reads its text as markup, or lets it steer."""

import mmap
import shutil
import sys
import textwrap
import time
from collections.abc import (
    Callable,
    Collection,
    Generator,
    Iterable,
    Iterator,
    Sequence,
)
from contextlib import contextmanager
from datetime import datetime
from typing import TypeVar

import msgspec
import typer

from domain.message import Message, label, paragraph, plural
from parlour.text import Text, sanitize, show
from parlour.text.plain_data import in_english
from tui.commands import REFUSED

Item = TypeVar("Item")
REDRAW_SECONDS = 0.1
_NARROWEST_TEXT = 36


_ANOTHER_LOG = label("Name another file with --db or PARLOUR_DB.")
_A_FORMAT = label("Name it with --format.")
_ENCODING = label("--encoding names another.")
ADVICE = {
    "log-is-folder": _ANOTHER_LOG,
    "log-is-no-database": _ANOTHER_LOG,
    "log-is-foreign": _ANOTHER_LOG,
    "log-is-read-only": _ANOTHER_LOG,
    "log-unreachable": _ANOTHER_LOG,
    "log-cannot-be-made": _ANOTHER_LOG,
    "copies-differ": _ANOTHER_LOG,
    "wrong-encoding": _ENCODING,
    "encoding-guessed": _ENCODING,
    "file-exists": label("Or replace it with --force."),
    "name-at-table": label("Join under another name, with --name."),
    "needs-open": label("To show them all the same, give --open."),
    "unknown-ending": label("Or choose a format with --format."),
    "format-is-whole": _A_FORMAT,
    "format-has-no-review": _A_FORMAT,
    "no-such-table": label("To save a new one, give its options with -o."),
    "game-count": label("Give another with --games."),
    "job-count": label("Give another with --jobs."),
    "jsonl-is-whole": label("Only those take --as."),
    "viewer-and-open": label("Give --as or --open."),
    "fork-the-sound-part": label("Run: parlour fork {id} --move {seq} --open"),
    "finished": label(
        "`parlour replay {id}` shows it, and `parlour fork {id} --move N` "
        "plays on from a move."
    ),
}
"""By a message's code, the way out in a shell. No service knows of a flag."""


def say(*lines: Text) -> None:
    for line in lines:
        print(_printable(line))


def warn(*lines: Text | None) -> None:
    """To standard error, after all that has been said. None is skipped."""
    for line in filter(None, lines):
        sys.stdout.flush()
        print(_printable(line), file=sys.stderr)


def warn_once() -> Callable[[Text], None]:
    """Once among this process and its workers, which share the byte."""
    is_told = mmap.mmap(-1, 1)

    def tell(line: Text) -> None:
        if not is_told[0]:
            is_told[0] = 1
            warn(line)

    return tell


def fail_if_any(*losses: Text) -> None:
    """Ends with status 1, once all that could be done has been."""
    warn(*losses)
    if losses:
        raise typer.Exit(REFUSED)


def count_games(n: int) -> Message:
    return plural(n, "{n} game", "{n:,} games")


def played_at(at: str | None, is_transcribed: bool) -> Text:
    if at is None:
        return label("elsewhere") if is_transcribed else label("unknown")
    try:
        return f"{datetime.fromisoformat(at).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):
        return at


def wrapped(text: Text, indent: int = 0) -> list[str]:
    """For a terminal. In a pipe it stays one line, for grep to find."""
    if not sys.stdout.isatty():
        return [" " * indent + show(text)]
    width = max(shutil.get_terminal_size().columns - indent, _NARROWEST_TEXT)
    lines = textwrap.wrap(show(text), width, break_on_hyphens=False)
    return [" " * indent + line for line in lines]


def _printable(line: Text) -> str:
    if isinstance(line, Message):
        line = paragraph(line, next(_advice(line), None))
    return sanitize(show(line))


def _advice(part: object) -> Iterator[Message]:
    """For the innermost message that has any, which holds the arguments."""
    if isinstance(part, Message):
        yield from _advice(tuple(part.args.values()))
        if part.code in ADVICE:
            yield ADVICE[part.code].using(**part.args)
    elif isinstance(part, tuple):
        for inner in part:
            yield from _advice(inner)


def print_json(value: object) -> None:
    print(msgspec.json.format(in_english(value)).decode())


def print_table(
    headings: Sequence[Text],
    rows: Iterable[Sequence[Text]],
    right: Collection[int] = (),
    wraps: bool = False,
) -> None:
    """The columns whose numbers are in `right` line up on the right.

    With `wraps`, the last column runs on over as many lines as it needs.
    """
    from rich.cells import cell_len

    table = [
        [sanitize(show(cell)) for cell in row] for row in (headings, *rows)
    ]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = []
        for column, cell in enumerate(row):
            gap = " " * (widths[column] - cell_len(cell))
            cells.append(gap + cell if column in right else cell + gap)
        if wraps:
            indent = sum(width + 2 for width in widths[:-1])
            cells[-1] = "\n".join(wrapped(row[-1], indent)).lstrip()
        print("  ".join(cells).rstrip())


@contextmanager
def progress(
    name: Message, total: int | None, is_quiet: bool = False
) -> Iterator[Callable[[int], None]]:
    """Yields `advance(steps)`. A bar shows if standard error is a terminal."""
    if is_quiet or not sys.stderr.isatty():
        yield lambda steps: None
        return
    with _bar(name, total) as advance:
        yield advance


def tracked(
    items: Iterable[Item], name: Message, total: int | None = None
) -> Generator[Item, None, None]:
    """The items, with a bar that counts them."""
    with progress(name, total) as advance:
        for item in items:
            yield item
            advance(1)


@contextmanager
def _bar(name: Message, total: int | None) -> Iterator[Callable[[int], None]]:
    """It draws without a thread, which would make forking workers unsafe."""
    from rich import console, progress

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=console.Console(stderr=True, soft_wrap=True, markup=False),
        auto_refresh=False,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )
    task, drawn = bar.add_task(show(name), total=total), 0.0

    def advance(steps: int) -> None:
        nonlocal drawn
        is_due = time.monotonic() > drawn + REDRAW_SECONDS
        bar.update(task, advance=steps, refresh=is_due)
        drawn = time.monotonic() if is_due else drawn

    with bar:
        yield advance
