"""Spreading slow work over the processor's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_work: Callable[[Any], Any]


def core_count() -> int:
    """The cores that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


@contextmanager
def spread(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int
) -> Iterator[Iterator[Result]]:
    """Yields the results in order. Leaving the block stops the work at once.

    `work` is sent to each process once, so it may hold much, but must pickle.
    """
    jobs = min(jobs, len(items))
    if jobs < 2:
        yield map(work, items)
        return
    with multiprocessing.Pool(jobs, _start_worker, (work,)) as pool:
        yield pool.imap(_do, items)


def _start_worker(work: Callable[[Any], Any]) -> None:
    """Ctrl+C reaches every process, and is the parent's to answer."""
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _work = work


def _do(item: object) -> Any:
    return _work(item)
