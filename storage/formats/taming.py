"""Keeping other people's text from steering a terminal."""

from domain.play.players import is_control


def tamed(text: str) -> str:
    """The text with its controls spelt out. Only line feeds still act."""
    if text.isprintable():
        return text
    return "".join(map(_tamed, text.replace("\t", " ")))


def _tamed(char: str) -> str:
    return ascii(char)[1:-1] if char != "\n" and is_control(char) else char
