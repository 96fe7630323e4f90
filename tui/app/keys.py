"""Key bindings, their names, and telling a held key from a second press."""

import pkgutil
from collections.abc import Collection, Iterator
from enum import Enum, auto
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.screen import Screen

from domain.message import NOTHING, Message, label
from parlour.text import show

REPEAT_GAP = 0.11
"""A held key repeats faster than this, and a finger does not."""
REPEAT_DELAY = 0.8
"""The longest that a keyboard waits before it begins to repeat."""
_SPACE = label("Space")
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


class _Caption(str):
    """Textual takes text alone, and the language may change after import."""

    message: Message

    @classmethod
    def of(cls, message: Message) -> "_Caption":
        caption = cls(message)
        caption.message = message
        return caption


def caption(binding: Binding) -> str:
    """For the footer."""
    return show(getattr(binding.description, "message", binding.description))


def purpose(binding: Binding) -> str:
    """For help and the menu."""
    return show(getattr(binding.tooltip, "message", "")) or caption(binding)


def keymap(scope: str, *keys: Key) -> list[BindingType]:
    """Ids are `scope.action`."""
    return [
        Binding(
            key.keys,
            key.action,
            _Caption.of(key.name or key.tip),
            show=bool(key.name),
            key_display=key.shown_as,
            priority=key.priority,
            tooltip=_Caption.of(key.tip),
            id=f"{scope}.{key.action}",
        )
        for key in keys
    ]


def every_binding() -> Iterator[tuple[type, Binding]]:
    """Each with the class that has it. This imports the whole app."""
    for found in pkgutil.walk_packages(
        [str(Path(__file__).parent)], "tui.app."
    ):
        for kind in vars(import_module(found.name)).values():
            if isinstance(kind, type) and kind.__module__ == found.name:
                yield from ((kind, b) for b in vars(kind).get("BINDINGS", ()))


def key_name(binding: Binding) -> str:
    if binding.key_display:
        return binding.key_display
    first = binding.key.split(",")[0]
    usual = first if len(first) == 1 else first.title()
    return show(_SPACE if first == "space" else _KEY_NAMES.get(first, usual))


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
