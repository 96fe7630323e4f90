"""Ending in good order when the terminal closes or the system asks."""

import errno
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import cast

_STOPS = [s for s in signal.Signals if s.name in ("SIGHUP", "SIGTERM")]


class Stopped(SystemExit):
    """Unwinds the stack, which closes the log and removes every draft."""


def unwind(stop: Stopped) -> None:
    """A closed terminal's error may come first, and be unwinding already."""
    if getattr(sys.exception(), "errno", None) != errno.EIO:
        raise stop


@contextmanager
def on_stop(react: Callable[[Stopped], None]) -> Iterator[None]:
    """Reacts once: a second signal must not cut the cleaning up short."""

    def handle(number: int, _: object) -> None:
        for stop in _STOPS:
            signal.signal(stop, lambda *_: None)
        react(Stopped(128 + number))

    def swallowed(unraisable: "sys.UnraisableHookArgs") -> None:
        """Python ignores what a finalizer or a fork's hook raises."""
        if not isinstance(stop := unraisable.exc_value, Stopped):
            usual_hook(unraisable)
            return
        number = cast(int, stop.code) - 128
        signal.signal(number, handle)
        threading.Timer(0.05, os.kill, [os.getpid(), number]).start()

    usual_hook = sys.unraisablehook
    is_main = threading.current_thread() is threading.main_thread()
    with ExitStack() as undo:
        undo.callback(setattr, sys, "unraisablehook", usual_hook)
        sys.unraisablehook = swallowed
        for stop in _STOPS:
            if is_main and signal.getsignal(stop) != signal.SIG_IGN:  # nohup
                undo.callback(signal.signal, stop, signal.signal(stop, handle))
        yield
