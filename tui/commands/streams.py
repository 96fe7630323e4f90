"""The standard streams: UTF-8 for files and pipes, and quiet when closed."""

import codecs
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from domain.cards.card import SUITS

_STAND_IN = "parlour-stand-in"
_STAND_INS = dict(zip(SUITS + "…·–—×±", "SHDC..--x~", strict=True))


def prepare_streams() -> None:
    """A terminal keeps its own encoding, with letters for suits if need be."""
    codecs.register_error(_STAND_IN, _stand_in)
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors=_STAND_IN)


def release_streams() -> None:
    """Drops what cannot be written, or Python would complain as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            silence(stream)


def silence(stream: TextIO) -> None:
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(char, "?") for char in lacking), error.end
