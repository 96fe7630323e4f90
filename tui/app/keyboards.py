"""The keypad and Cyrillic layouts: a key works from its place."""

import os
from collections.abc import Collection
from string import ascii_lowercase

from textual.events import Key

from parlour.services.settings import Keyboard
from parlour.text import USUAL, language, language_of, writer_for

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
        bound = {
            *CONTROL_LETTERS,
            *(key[5:] for key in active if key.startswith("ctrl+")),
        }
        if letter := _latin_letter(sent, keyboard, bound):
            event.key, event.character = f"ctrl+{letter}", None
    elif letter := _latin_letter(event.key.lower(), keyboard, active):
        event.key = event.character = letter
    return event


def _latin_letter(
    sent: str, keyboard: Keyboard, bound: Collection[str]
) -> str | None:
    """A terminal does not name its layout, and the layouts disagree."""
    if keyboard != "auto":
        return LAYOUTS[keyboard].get(sent)
    first = LAYOUTS[_likeliest_layout()]
    letters = [it[sent] for it in (first, *LAYOUTS.values()) if sent in it]
    return min(letters, key=lambda it: it not in bound, default=None)


def _likeliest_layout() -> Keyboard:
    """That of the reader's language, or else of the system's."""
    chosen = map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))
    system = language_of(next(filter(None, chosen), ""))
    code = language() if language() != USUAL else system or USUAL
    usual = writer_for(code).convention("keyboard", "phonetic")
    return next((layout for layout in LAYOUTS if layout == usual), "phonetic")
