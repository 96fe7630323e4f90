"""What is said, and the exit status, when a command does not run to its end."""

import errno
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import typer

from domain.errors import ParlourError
from domain.message import Message, label, paragraph
from parlour.services.settings import cache_folder
from parlour.text import Text
from tui.commands import DONE, INTERRUPTED, REFUSED
from tui.commands.output import warn
from tui.commands.streams import release_streams, silence
from tui.commands.typer_phrases import translated
from tui.signals import Stopped


def status_after(error: BaseException) -> int:
    status, message = _ending(error)
    if isinstance(error, Stopped):
        silence(sys.stdout)  # A pipe that nobody reads would hold us for ever.
    release_streams()
    with suppress(OSError):
        warn(message)
    return status


def _ending(error: BaseException) -> tuple[int, Text]:
    match error:
        case BrokenPipeError() | SystemExit(__context__=BrokenPipeError()):
            return DONE, ""
        case OSError(errno=errno.EINVAL, filename=None) if _is_windows():
            return DONE, ""  # Its name for a closed pipe.
        case SystemExit(code=code):
            return code if isinstance(code, int) else DONE, ""
        case KeyboardInterrupt():
            return INTERRUPTED, ""
        case ParlourError():
            return REFUSED, error.message
        case MemoryError():
            return REFUSED, label(
                "Parlour ran out of memory. Free some, and retry."
            )
        case typer.TyperException():
            return _misuse(error)
        case OSError(strerror=str(why), filename=None):
            return REFUSED, label(
                "Parlour could not write its output: {why}.", why=why
            )
        case OSError(strerror=str(why), filename=name):
            return REFUSED, label(
                "Parlour could not use {it}: {why}.", it=str(name), why=why
            )
    return REFUSED, _crash(error)


def _is_windows() -> bool:
    return sys.platform == "win32"


def _misuse(error: typer.TyperException) -> tuple[int, Text]:
    """A bad value is refused input. Only the wrong words are wrong usage."""
    command = getattr(getattr(error, "ctx", None), "command_path", "parlour")
    said = translated(" ".join(error.format_message().split()))
    stop = "" if said.endswith((".", "?", "?)")) else "."
    status = REFUSED if type(error) is typer.BadParameter else error.exit_code
    return status, label(
        "{said} See: {it} --help", said=said + stop, it=command
    )


def _crash(error: BaseException) -> Message:
    said = Message(
        "crash", "Parlour stopped on a fault of its own. Your game is saved."
    )
    try:
        more = label("The report is in {path}", path=str(_write_report(error)))
    except OSError:
        more = label(
            "No report could be written, but it was: {it}", it=repr(error)
        )
    return paragraph(said, more)


def _write_report(error: BaseException) -> Path:
    import traceback

    name = f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.txt"
    path = cache_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    heading = f"Python {sys.version} on {sys.platform}\n{sys.argv}\n\n"
    report = heading + "".join(traceback.format_exception(error))
    path.write_text(report, encoding="utf-8", errors="backslashreplace")
    return path
