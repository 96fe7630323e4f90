"""Printing. Nothing here reads its text as markup, or lets it steer."""

import sys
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
from typing import TypeVar

import msgspec

from parlour.text import sanitize

Item = TypeVar("Item")
REDRAW_SECONDS = 0.1


def say(*lines: str) -> None:
    for line in lines:
        print(sanitize(line))


def warn(*lines: str | None) -> None:
    """To standard error, after all that has been said. None is skipped."""
    for line in filter(None, lines):
        sys.stdout.flush()
        print(sanitize(line), file=sys.stderr)


def print_json(value: object) -> None:
    """Takes anything that msgspec can encode."""
    print(msgspec.json.format(msgspec.json.encode(value)).decode())


def print_table(
    headings: Sequence[str],
    rows: Iterable[Sequence[object]],
    right: Collection[str] = (),
) -> None:
    """The columns whose headings are in `right` line up on the right."""
    from rich.cells import cell_len

    table = [[sanitize(str(cell)) for cell in row] for row in (headings, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = []
        for heading, width, cell in zip(headings, widths, row, strict=True):
            gap = " " * (width - cell_len(cell))
            cells.append(gap + cell if heading in right else cell + gap)
        print("  ".join(cells).rstrip())


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Yields `advance(steps)`. A bar shows if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda steps: None
        return
    with _bar(label, total) as advance:
        yield advance


def tracked(
    items: Iterable[Item], label: str, total: int | None = None
) -> Generator[Item, None, None]:
    """The items, with a bar that counts them."""
    with progress(label, total) as advance:
        for item in items:
            yield item
            advance(1)


@contextmanager
def _bar(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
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
    task, drawn = bar.add_task(label, total=total), 0.0

    def advance(steps: int) -> None:
        nonlocal drawn
        is_due = time.monotonic() > drawn + REDRAW_SECONDS
        bar.update(task, advance=steps, refresh=is_due)
        drawn = time.monotonic() if is_due else drawn

    with bar:
        yield advance
