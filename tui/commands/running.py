"""One run of the command line, from its streams to its exit status."""

import atexit
import contextvars
import gc
import sys
from collections.abc import Sequence

import typer

from storage.signals import on_stop, unwind
from tui.commands.endings import status_after
from tui.commands.frame import app
from tui.commands.streams import prepare_streams, release_streams

# Or Python spends a tenth of a second freeing the libraries as it exits.
atexit.register(gc.freeze)


def run(args: Sequence[str] | None) -> int:
    prepare_streams()
    try:
        with on_stop(unwind):
            return contextvars.copy_context().run(_invoke, args)
    except BaseException as error:
        return status_after(error)
    finally:
        release_streams()


def _invoke(args: Sequence[str] | None) -> int:
    command = typer.main.get_command(app)
    status = command.main(
        args, "parlour", standalone_mode=False, windows_expand_args=False
    )
    sys.stdout.flush()
    return status or 0
