"""Shows a message to its reader. All that a player reads comes through here."""

from domain.engine.players import is_control
from domain.message import ENGLISH, Message

Text = Message | str
"""A plain string is a user's own text, or has no words in it."""


def show(text: Text) -> str:
    return ENGLISH.show(text)


def sanitize(text: str) -> str:
    """With controls spelt out, so that nobody's text can steer a terminal."""
    if text.isprintable():
        return text
    return "".join(map(_harmless, text.replace("\t", " ")))


def _harmless(char: str) -> str:
    return ascii(char)[1:-1] if char != "\n" and is_control(char) else char
