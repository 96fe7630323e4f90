"""What the full-screen commands check before they open or save anything."""

import os
import sys

from domain.errors import ParlourError


def need_terminal(instead: str) -> None:
    streams = sys.stdin, sys.stdout, sys.stderr
    is_dumb = os.environ.get("TERM") == "dumb"
    if is_dumb or not all(stream.isatty() for stream in streams):
        raise ParlourError(
            "The full screen needs a terminal, and there is none here. For "
            f"the same in lines, run: parlour {instead} --plain"
        )
