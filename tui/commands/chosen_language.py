"""The language of one command. It is chosen before any help is worded."""

import os
import sys
from collections.abc import Sequence
from itertools import pairwise, takewhile

from parlour.services.language import VARIABLE, preferred_language
from parlour.services.settings import load_settings
from parlour.text import speak

FLAG = "--language"


def choose_language(args: Sequence[str]) -> None:
    """Output for a program stays English, unless a language is asked for."""
    if sys.stdout.isatty():
        speak(preferred_language(load_settings()[0].language))
    if asked := _flagged(args) or os.environ.get(VARIABLE):
        speak(asked)


def _flagged(args: Sequence[str]) -> str | None:
    own = takewhile(lambda word: word != "--", args)
    words = (it for word in own for it in word.split("=", 1))
    given = [value for name, value in pairwise(words) if name == FLAG]
    return given[-1] if given else None
