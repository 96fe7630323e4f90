"""Key bindings, their names, and telling a held key from a second press."""

from collections.abc import Collection
from enum import Enum, auto
from typing import Any, NamedTuple

from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.screen import Screen

from domain.message import NOTHING, Message
from parlour.text import show

REPEAT_GAP = 0.11
"""A held key repeats faster than this, and a finger does not."""
REPEAT_DELAY = 0.8
"""The longest that a keyboard waits before it begins to repeat."""
_KEY_NAMES = {
    "escape": "Esc",
    "question_mark": "?",
    "colon": ":",
    "slash": "/",
    "plus": "+",
    "minus": "-",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


class Key(NamedTuple):
    keys: str
    action: str
    name: Message = NOTHING
    """Without one, the key is left out of the footer."""
    tip: Message = NOTHING
    """For help and the menu, where it differs from the name."""
    shown_as: str | None = None
    priority: bool = False


def keymap(scope: str, *keys: Key) -> list[BindingType]:
    """Ids are `scope.action`."""
    return [
        Binding(
            key.keys,
            key.action,
            show(key.name or key.tip),
            show=bool(key.name),
            key_display=key.shown_as,
            priority=key.priority,
            tooltip=show(key.tip),
            id=f"{scope}.{key.action}",
        )
        for key in keys
    ]


def key_name(binding: Binding) -> str:
    if binding.key_display:
        return binding.key_display
    first = binding.key.split(",")[0]
    return _KEY_NAMES.get(first, first if len(first) == 1 else first.title())


def offered_keys(screen: Screen[Any]) -> list[tuple[DOMNode, Binding]]:
    """The first described key of each action that works now, and its owner."""
    offered: dict[str, tuple[DOMNode, Binding]] = {}
    for node, binding, *_ in screen.active_bindings.values():
        is_idle = binding.action in getattr(node, "idle_actions", ())
        if binding.description and not is_idle:
            offered.setdefault(binding.action, (node, binding))
    return list(offered.values())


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
