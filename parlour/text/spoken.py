"""Messages for the ear: a screen reader cannot say `Q♥`."""

from domain.cards.card import Card
from domain.message import Letters, Message, Writer, label, listed, verbatim

_BLANK = label("blank")


class SpokenWriter(Writer):
    def after(self, text: str, value: object, spec: str = "") -> str:
        if isinstance(value, Card):
            return text + str(value)
        if isinstance(value, Letters):
            value = spelt_out(str(value))
        if (
            isinstance(value, tuple)
            and value[1:]
            and isinstance(value[0], Card)
        ):
            value = listed(value) if not spec else value
        return super().after(text, value, spec)


def spelt_out(word: str) -> Message:
    """A screen reader does not say which letters are in lower case."""
    if "?" in word and word == word.upper():
        return verbatim(tuple(_BLANK if it == "?" else it for it in word))
    if blanks := [letter.upper() for letter in word if letter.islower()]:
        return label(
            "{word} (with a blank for {blanks})",
            word=word.upper().replace("?", ""),
            blanks=listed(blanks),
        )
    return verbatim(word)
