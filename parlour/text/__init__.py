"""Shows a message to its reader. All that a player reads comes through here.

A process has one reader, who reads English until `speak` says otherwise.
"""

from functools import cache
from pathlib import Path

from domain.engine.players import is_control
from domain.errors import unknown
from domain.message import ENGLISH, Message, Writer, label

Text = Message | str
"""A plain string is a user's own text, or has no words in it."""

LOCALES = Path(__file__).with_name("locales")
USUAL = "en"

_language = USUAL


def languages() -> list[str]:
    return [USUAL, *sorted(file.stem for file in LOCALES.glob("*.mo"))]


def language() -> str:
    return _language


def speak(code: str) -> None:
    """Takes a locale's name too, such as `de_AT.UTF-8`."""
    global _language
    if (known := language_of(code)) is None:
        raise unknown(label("language"), code, languages())
    _language = known


def language_of(locale: str) -> str | None:
    code = locale.strip().lower().replace("-", "_").split(".")[0].split("_")[0]
    return code if code in languages() else None


def language_name(code: str) -> str:
    """In that language itself."""
    return writer_for(code).convention("language", "English")


def writer() -> Writer:
    return writer_for(_language)


@cache
def writer_for(code: str) -> Writer:
    if code == USUAL:
        return ENGLISH
    from parlour.text.translator import Translator

    return Translator.load(LOCALES / f"{code}.mo")


def show(text: Text) -> str:
    return writer_for(_language).show(text)


def sanitize(text: str) -> str:
    """With controls spelt out, so that nobody's text can steer a terminal."""
    if text.isprintable():
        return text
    return "".join(map(_harmless, text.replace("\t", " ")))


def _harmless(char: str) -> str:
    return ascii(char)[1:-1] if char != "\n" and is_control(char) else char
