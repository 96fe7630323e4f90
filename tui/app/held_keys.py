"""Telling a key that is held down from one that is pressed again."""

from collections.abc import Collection
from enum import Enum, auto

REPEAT_GAP = 0.11
"""A held key repeats faster than this, and a finger does not."""
REPEAT_DELAY = 0.8
"""The longest that a keyboard waits before it begins to repeat."""


class Press(Enum):
    MEANT = auto()
    DOUBTFUL = auto()
    """A second press or a first repeat: only what follows can tell."""
    HELD = auto()


class HeldKeys:
    def __init__(self) -> None:
        self._key, self._time = "", 0.0

    def judge(self, key: str, time: float, guarded: Collection[str]) -> Press:
        again, gap = key == self._key, time - self._time
        self._key, self._time = key, time
        if key not in guarded or not again or gap > REPEAT_DELAY:
            return Press.MEANT
        return Press.HELD if gap < REPEAT_GAP else Press.DOUBTFUL
