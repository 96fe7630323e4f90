"""Writing lines and reading them, for a person or for a script."""

import io
import json
import shutil
import sys
import textwrap
from contextlib import suppress

from domain.engine.moves import MOVE_LIMIT
from domain.errors import BadValue
from parlour.formats.drawing import Drawing, SpokenDrawing
from parlour.text import Text, sanitize

LINE_LIMIT = 20_000_000

_NARROWEST = 40
_KEPT = 2 * MOVE_LIMIT
"""Enough of a line to refuse it as too long for a move."""
_WITH_A_MARK = ("utf-8-sig", "utf-16", "utf-32")
_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Terminal:
    def __init__(self, spoken: bool) -> None:
        self.spoken, self.drawing = (
            spoken,
            SpokenDrawing() if spoken else Drawing(),
        )
        self.is_live = sys.stdin.isatty() and sys.stdout.isatty()
        self._is_ready = False

    def say(self, *lines: Text) -> None:
        """A terminal would break a long line in the middle of a word."""
        shown = map(self.drawing.show, lines)
        wraps = sys.stdout.isatty() and not self.spoken
        for line in map(_wrapped, shown) if wraps else shown:
            print(sanitize(line))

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
                "line-too-long",
                "A line of the input is over {n:,} characters long. Give one "
                "move a line. The game is saved.",
                n=LINE_LIMIT,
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
    guess = json.detect_encoding(source.peek())
    return guess if guess in _WITH_A_MARK else "utf-8"


def _wrapped(line: str) -> str:
    width = max(shutil.get_terminal_size().columns, _NARROWEST)
    indent = " " * (len(line) - len(line.lstrip()))
    return textwrap.fill(
        line, width, subsequent_indent=indent, break_on_hyphens=False
    )
