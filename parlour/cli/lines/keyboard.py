"""Reading a line, from a person or from a script."""

import io
import sys
from contextlib import suppress

from storage.text import unicode_encoding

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
            return " ".join(input("> " if self.is_live else "").split())
        except EOFError:
            print(end="\n" * self.is_live)
            return None
        except KeyboardInterrupt:
            print(end="\n" * self.is_live)
            raise

    def clear_screen(self) -> None:
        print(end=_CLEAR_SCREEN_AND_SCROLLBACK)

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
