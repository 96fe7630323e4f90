"""Spreading slow work over the processor's cores.

Each worker has a pipe of its own. The standard pools share one queue, and wait
for ever if a worker is killed while it writes to it.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from multiprocessing.connection import wait
from typing import Any, TypeVar

from domain.errors import ParlourError

Item = TypeVar("Item")
Result = TypeVar("Result")
Pipe = Any
"""Its class differs on Windows."""

MOST_WINDOWS_WORKERS = 61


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
    most = MOST_WINDOWS_WORKERS if sys.platform == "win32" else jobs
    jobs = min(jobs, len(items), most)
    if jobs < 2:
        yield map(work, items)
        return
    with ExitStack() as stack:
        pipes = [stack.enter_context(_worker(work, items)) for _ in range(jobs)]
        yield _in_order(_answers(pipes, len(items)), len(items))


@contextmanager
def _worker(work: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[Pipe]:
    ours, theirs = multiprocessing.Pipe()
    given = theirs, work, items
    process = multiprocessing.Process(target=_serve, args=given, daemon=True)
    with theirs:
        process.start()
    try:
        yield ours
    finally:
        process.kill()
        process.join()
        ours.close()


def _answers(pipes: list[Pipe], count: int) -> Iterator[tuple[int, Any]]:
    """A worker holds a second task, so that it need not wait for the next."""
    tasks = iter(range(count))
    try:
        for pipe, task in zip(pipes * 2, tasks, strict=False):
            pipe.send(task)
        while True:
            ready: list[Pipe] = wait(pipes)
            for pipe in ready:
                yield pipe.recv()
                for task in islice(tasks, 1):
                    pipe.send(task)
    except (EOFError, OSError):
        raise ParlourError(
            "A worker process died, so the work was not finished. It was "
            "killed, or ran out of memory. Free some, and try again."
        ) from None


def _in_order(answers: Iterator[tuple[int, Any]], count: int) -> Iterator[Any]:
    early: dict[int, Any] = {}
    for task in range(count):
        while task not in early:
            early.update([next(answers)])
        if isinstance(result := early.pop(task), Exception):
            raise result
        yield result


def _serve(pipe: Pipe, work: Callable[[Any], Any], items: list[Any]) -> None:
    """Ctrl+C reaches every process, and is the parent's to answer."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        for task in iter(pipe.recv, None):
            pipe.send((task, _attempt(work, items[task])))


def _attempt(work: Callable[[Any], Any], item: object) -> object:
    try:
        return work(item)
    except Exception as error:
        error.add_note(traceback.format_exc())
        return error


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
