"""Reading a line, from a person or from a script."""

import io
import sys
from contextlib import suppress

from domain.engine.moves import MOVE_LIMIT
from domain.errors import BadValue
from storage.text import unicode_encoding

LINE_LIMIT = 20_000_000

_KEPT = 2 * MOVE_LIMIT
"""Enough of a line to refuse it as too long for a move."""
_WITH_A_MARK = ("utf-8-sig", "utf-16", "utf-32")
_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Keyboard:
    def __init__(self) -> None:
        self.is_live = sys.stdin.isatty() and sys.stdout.isatty()
        self._is_ready = False

    def ask(self) -> str | None:
        """One line with single spaces, or None at the end of input."""
        sys.stdout.flush()
        if not self._is_ready:
            self._get_ready()
        try:
            return " ".join(self._line().split(maxsplit=_KEPT))[:_KEPT]
        except EOFError:
            print(end="\n" * self.is_live)
            return None
        except KeyboardInterrupt:
            print(end="\n" * self.is_live)
            raise

    def clear_screen(self) -> None:
        print(end=_CLEAR_SCREEN_AND_SCROLLBACK)

    def _line(self) -> str:
        if self.is_live:
            return input("> ")
        if not (line := sys.stdin.readline(LINE_LIMIT + 1)):
            raise EOFError
        if len(line) > LINE_LIMIT:
            raise BadValue(
                f"A line of the input is over {LINE_LIMIT:,} characters long. "
                "Give one move a line. The game is saved."
            )
        return line

    def _get_ready(self) -> None:
        """Bytes that are not text become a mistyped move, and no more."""
        self._is_ready = True
        if self.is_live:
            with suppress(ImportError):
                import readline  # noqa: F401  It gives `input` line editing.
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding=_encoding(), errors="replace")


def _encoding() -> str:
    """A script is UTF-8, unless it begins with a mark that says otherwise."""
    source = sys.stdin.buffer
    if sys.stdin.isatty() or not isinstance(source, io.BufferedReader):
        return sys.stdin.encoding
    guess = unicode_encoding(source.peek())
    return guess if guess in _WITH_A_MARK else "utf-8"
