"""English spelt in Cyrillic, so that any Latin word is a leftover."""

import gettext
import re
from string import ascii_letters

from parlour.text.translator import MONTHS, Translator
from scripts.catalogues import template

_CYRILLIC = "абвгдежзийклмнопрстуфхцчшщ"
_THERE = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_BACK = {own: latin for latin, own in _THERE.items()}
_FIELD = re.compile(r"(\{[^{}]*\})")


def in_english(text):
    return text.translate(_BACK)


def _respelt(text):
    parts = _FIELD.split(text)
    parts[::2] = (part.translate(_THERE) for part in parts[::2])
    return "".join(parts)


class _Catalogue(gettext.NullTranslations):
    """It knows just what a translator would be given."""

    def __init__(self):
        super().__init__()
        entries = (
            it for it in template() if it.context not in ("tiles", "keyboard")
        )
        self._known = {("months", MONTHS)} | {
            (it.context, it.id[0] if it.pluralizable else it.id)
            for it in entries
        }

    def npgettext(self, context, one, many, n):
        said = one if n == 1 else many
        return _respelt(said) if (context, one) in self._known else said

    def pgettext(self, context, message):
        return self.npgettext(context, message, None, 1)

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, n):
        return self.npgettext(None, one, many, n)


def speak_made_up(monkeypatch):
    translator = Translator(_Catalogue())
    monkeypatch.setattr("parlour.text.writer_for", lambda code: translator)
