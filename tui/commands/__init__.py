"""The command line. `frame.COMMANDS` lists the commands, one file each."""

from collections.abc import Sequence

DONE, REFUSED, INTERRUPTED = 0, 1, 130


def main(args: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit status."""
    try:
        # Imported here, because Ctrl+C may well come while it loads.
        from tui.commands.running import run

        return run(args)
    except KeyboardInterrupt:
        return INTERRUPTED
