"""The keypad and Cyrillic layouts, as kitty's keyboard protocol sends them."""

import os
from collections.abc import Collection
from string import ascii_lowercase

from textual.events import Key

from parlour.services.settings import Keyboard

CONTROL_LETTERS = frozenset("cdeglnopqrtuxz")
"""Those that Parlour binds with Ctrl, away from a remote table."""
_FROM_A_TO_Z: dict[Keyboard, str] = {
    "phonetic": "абцдефгхийклмнопярстужвьъз",
    "russian": "фисвуапршолдьтщзйкыегмцчня",
    "new-phonetic": "абцдефгхийклмнопчрстувшжъз",
    "bds": "ьфъаеожгстнвпхдз,ияшкэуйщю",
}
LAYOUTS = {
    layout: dict(zip(letters, ascii_lowercase, strict=True))
    for layout, letters in _FROM_A_TO_Z.items()
}
_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "equal": ("equals_sign", "="),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
}


def as_bound(
    event: Key, keyboard: Keyboard, active: Collection[str] = ()
) -> Key:
    """The key under the name that bindings know it by."""
    if event.key in _KEYPAD:
        event.key, sign = _KEYPAD[event.key]
        event.character = event.character or sign
    elif event.key.startswith("ctrl+"):
        sent = event.key.removeprefix("ctrl+").replace("comma", ",").lower()
        if letter := _latin_letter(sent, keyboard, active):
            event.key, event.character = f"ctrl+{letter}", None
    return event


def _latin_letter(
    sent: str, keyboard: Keyboard, active: Collection[str]
) -> str | None:
    """A terminal does not name its layout, and the layouts disagree."""
    if keyboard != "auto":
        return LAYOUTS[keyboard].get(sent)
    first = LAYOUTS["russian" if _speaks_russian() else "phonetic"]
    letters = [it[sent] for it in (first, *LAYOUTS.values()) if sent in it]
    bound = (
        it for it in letters if it in CONTROL_LETTERS or f"ctrl+{it}" in active
    )
    return next(bound, letters[0] if letters else None)


def _speaks_russian() -> bool:
    chosen = map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))
    return next(filter(None, chosen), "").startswith("ru")
