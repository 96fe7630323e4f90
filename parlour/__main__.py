"""The `parlour` command, which is also `python -m parlour`."""

import sys
from collections.abc import Sequence

from tui.commands import INTERRUPTED


def main(args: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit status."""
    try:
        # Imported here, because Ctrl+C may well come while it loads.
        from tui.commands.main import run

        return run(sys.argv[1:] if args is None else args)
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
