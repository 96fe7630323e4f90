"""`python -m parlour` is the `parlour` command."""

import sys

from tui.commands import main

if __name__ == "__main__":
    sys.exit(main())
