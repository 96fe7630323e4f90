"""The command line. `frame.COMMANDS` lists the commands, one file each."""

import contextvars
import sys
from collections.abc import Sequence

import typer

from parlour.cli.endings import status_after
from parlour.cli.frame import app
from parlour.cli.streams import prepare_streams, release_streams


def main(args: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit status."""
    prepare_streams()
    try:
        return contextvars.copy_context().run(_run, args)
    except BaseException as error:
        return status_after(error)
    finally:
        release_streams()


def _run(args: Sequence[str] | None) -> int:
    command = typer.main.get_command(app)
    status = command.main(args, "parlour", standalone_mode=False)
    sys.stdout.flush()
    return status or 0
