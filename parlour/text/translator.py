"""Messages in another language, from a compiled gettext catalogue.

`docs/languages.md` describes the catalogue's contexts for translators.
"""

import gettext
import re
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import cast

from domain.cards.card import Rank, Suit
from domain.message import (
    YOU,
    Figure,
    Message,
    Name,
    Term,
    Typed,
    Writer,
    written,
)

SUBJECTS = ("who", "dealer", "loser")
"""A sentence with such an argument has a second form, for when that is You."""
VOCABULARY = "typed words"
"""The entry that lists all words that can be typed. The compiler adds it."""
MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
NUMBERS = "1,000.5"
_FRACTION = 2
"""A fraction takes this number's plural form, as in Russian 2,5 очка."""
_PLAIN_WORD = re.compile(r"(?<!\S)[a-z][a-z-]*(?!\S)")


class Translator(Writer):
    def __init__(self, catalogue: gettext.NullTranslations) -> None:
        self._catalogue, self._look_up = catalogue, catalogue.pgettext
        signs = self.convention("numbers", NUMBERS)
        self._signs = str.maketrans({",": signs[1], ".": signs[-2]})

    @classmethod
    def load(cls, path: Path) -> "Translator":
        with path.open("rb") as file:
            return cls(gettext.GNUTranslations(file))

    def show(self, text: Message | str) -> str:
        return text if type(text) is str else self.after("", text)

    def convention(self, topic: str, usual: str) -> str:
        return self._look_up(topic, usual)

    def template(self, message: Message) -> str:
        one, many, args = message.template, message.plural, message.args
        is_yours = any(
            _is_you(args.get(it)) for it in SUBJECTS if f"{{{it}" in one
        )
        context = "you" if is_yours else args.get("sense")
        catalogue = self._catalogue
        if many is None and context:
            return catalogue.pgettext(str(context), one)
        if many is None:
            return one and catalogue.gettext(one)
        n = _count(args["n"])
        if context:
            return catalogue.npgettext(str(context), one, many, n)
        return catalogue.ngettext(one, many, n)

    def argument(self, value: object, spec: str) -> str:
        match value:
            case Rank() | Suit():
                return _form(self._look_up("card", written(value, "")), spec)
            case Term():
                return self._look_up("term", str(value))
            case Typed():
                return self._typed(str(value))
            case datetime():
                months = self.convention("months", MONTHS).split()
                return format(
                    value, spec.replace("%b", months[value.month - 1])
                )
            case Figure() | int() | float():
                return format(value, spec).translate(self._signs)
            case str() if spec.isalpha():  # A suit's sign has no forms.
                return value
        return written(value, spec)

    def name(self, name: Name, spec: str, opens: bool) -> str:
        own = self._look_up("name", str(name))
        is_small = spec == "mid" or not (opens or spec == "title")
        return own.lower() if name == YOU and is_small else own

    def capitalized(self, text: str) -> str:
        """German keeps the capitals that follow."""
        return text[:1].upper() + text[1:]

    def lowered(self, text: str) -> str:
        """German, which gives any noun a capital, keeps it."""
        keeps = self._catalogue.gettext("game")[:1].isupper()
        return text if keeps else text.lower()

    def readings(self, line: str) -> Iterator[str]:
        """Only the verb at first, since a Scrabble word may follow it."""
        yield line
        words = line.split()
        for length in (3, 2, 1):
            verb, rest = " ".join(words[:length]).lower(), words[length:]
            for english in self._meanings.get(verb, ()):
                yield " ".join([english, *rest])
                yield " ".join([english, *self._in_english(rest)])
        yield " ".join(self._in_english(words))

    def _in_english(self, words: list[str]) -> Iterator[str]:
        if whole := self._meanings.get(" ".join(words).lower()):
            yield whole[0]
        else:
            yield from (self._meanings.get(w.lower(), [w])[0] for w in words)

    @cached_property
    def _meanings(self) -> dict[str, list[str]]:
        meanings: dict[str, list[str]] = {}
        for english in self._catalogue.gettext(VOCABULARY).split(", "):
            for own in self._look_up("typed", english).split(", "):
                meanings.setdefault(own.lower(), []).append(english)
        return meanings

    def _typed(self, move: str) -> str:
        def own(english: str) -> str:
            return self._look_up("typed", english).split(", ")[0]

        if (whole := own(move)) != move:
            return whole
        return _PLAIN_WORD.sub(lambda word: own(word[0]), move)


def _is_you(value: object) -> bool:
    """A list of one name is that name."""
    if isinstance(value, Message) and [*value.args] == ["value"]:
        return _is_you(value.args["value"])
    if isinstance(value, tuple) and len(value) == 1:
        return _is_you(value[0])
    return isinstance(value, Name) and value == YOU


def _count(n: object) -> int:
    size = abs(float(cast(float, n)))
    return int(size) if size.is_integer() else _FRACTION


def _form(forms: str, spec: str) -> str:
    """From `Bube; plural=Buben`: the form that is named, or else the first."""
    first, *named = forms.split("; ")
    form = dict(pair.split("=") for pair in named).get(spec, first)
    return form[:1].upper() + form[1:] if spec == "title" else form
