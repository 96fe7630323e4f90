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
from collections.abc import Callable, Iterable, Iterator
from contextlib import (
    AbstractContextManager,
    ExitStack,
    contextmanager,
    nullcontext,
    suppress,
)
from functools import cached_property, partial
from multiprocessing.connection import wait
from operator import length_hint
from typing import Any, Generic, TypeVar

from domain.errors import ParlourError
from parlour.session import program
from storage.db.store import GameStore

Item = TypeVar("Item")
Result = TypeVar("Result")
Pipe = Any
"""Its class differs on Windows."""

Task = tuple[int, Any]
"""A number, and an item or its result."""

MOST_WINDOWS_WORKERS = 61
ENDING_SECONDS = 3


class WorkerDied(ParlourError):
    """No fault of the item that it was given."""


def core_count() -> int:
    """The cores that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


@contextmanager
def parallel_map(
    work: Callable[[Item], Result], items: Iterable[Item], jobs: int
) -> Iterator[Iterator[Result]]:
    """Yields the results in order. Leaving the block stops the work at once.

    `work` is sent to each process once, so it may hold much, but must pickle.
    """
    most = MOST_WINDOWS_WORKERS if sys.platform == "win32" else jobs
    jobs = min(jobs, length_hint(items, jobs), most)
    if jobs < 2:
        yield map(work, items)
        return
    with ExitStack() as stack:
        pipes = [stack.enter_context(_worker(work)) for _ in range(jobs)]
        yield _in_order(_answers(pipes, enumerate(items)))


def map_with_store(
    store: GameStore,
    work: Callable[[GameStore, Item], Result],
    items: Iterable[Item],
    jobs: int,
) -> AbstractContextManager[Iterator[Result]]:
    """`parallel_map`, for work that reads the log."""
    if jobs < 2:
        return nullcontext(map(partial(work, store), items))
    return parallel_map(_WithOwnStore(store, work), items, jobs)


class _WithOwnStore(Generic[Item, Result]):
    """Work that opens the log for itself, in the process that it is sent to."""

    def __init__(
        self, store: GameStore, work: Callable[[GameStore, Item], Result]
    ) -> None:
        store.database.let_go()
        self._path, self._work = store.path, work

    @cached_property
    def _store(self) -> GameStore:
        return GameStore(self._path)

    def __call__(self, item: Item) -> Result:
        return self._work(self._store, item)


@contextmanager
def _worker(work: Callable[[Any], Any]) -> Iterator[Pipe]:
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(
        target=_serve, args=(theirs, work), daemon=True
    )
    with theirs:
        process.start()
    try:
        yield ours
    finally:
        process.terminate()
        process.join(ENDING_SECONDS)
        process.kill()
        process.join()
        ours.close()


def _answers(idle: list[Pipe], tasks: Iterator[Task]) -> Iterator[Task]:
    """One task at a time: with two, both ends could block while sending."""
    busy: list[Pipe] = []
    for task in tasks:
        answers = [] if idle else _collected(busy, idle)
        busy.append(idle.pop())
        with _noticing_death():
            busy[-1].send(task)
        yield from answers
    while busy:
        yield from _collected(busy, idle)


def _collected(busy: list[Pipe], idle: list[Pipe]) -> list[Task]:
    ready: list[Pipe] = wait(busy)
    busy[:], idle[:] = [p for p in busy if p not in ready], idle + ready
    with _noticing_death():
        return [pipe.recv() for pipe in ready]


@contextmanager
def _noticing_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WorkerDied(
            "worker-died",
            "A worker process died, so the work was not finished. It was "
            "killed, or ran out of memory. Free some, and try again.",
        ) from None


def _in_order(answers: Iterator[Task]) -> Iterator[Any]:
    early, due = {}, 0
    for number, result in answers:
        early[number] = result
        while due in early:
            if isinstance(result := early.pop(due), Exception):
                raise result
            due += 1
            yield result


def _serve(pipe: Pipe, work: Callable[[Any], Any]) -> None:
    """Ctrl+C reaches every process, and is the parent's to answer."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _end)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        for number, item in iter(pipe.recv, None):
            pipe.send((number, _attempt(work, item)))


def _attempt(work: Callable[[Any], Any], item: object) -> object:
    try:
        return work(item)
    except Exception as error:
        error.add_note(traceback.format_exc())
        return error


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _end()


def _end(*_: object) -> None:
    program.stop_all()
    os._exit(1)
