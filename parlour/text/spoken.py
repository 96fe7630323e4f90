"""Messages for the ear: a screen reader cannot say `Q♥`."""

from copy import copy

from domain.cards.card import Card
from domain.message import Letters, Message, label, listed, verbatim
from parlour.text import Text, show

_BLANK = label("blank")


def spoken(text: Text) -> str:
    return show(verbatim(_for_the_ear(text)))


def _for_the_ear(value: object, is_listed: bool = True) -> object:
    if isinstance(value, Card):
        digits = value.rank.short
        rank = verbatim(digits) if digits.isdecimal() else value.rank
        return label("{rank:title} of {suit:title}", rank=rank, suit=value.suit)
    if isinstance(value, Letters):
        return spelt_out(str(value))
    if isinstance(value, Message):
        said = copy(value)
        said.args = {
            name: _for_the_ear(it, f"{{{name}}}" in value.template)
            for name, it in value.args.items()
        }
        return said
    if not isinstance(value, tuple):
        return value
    parts = tuple(map(_for_the_ear, value))
    are_cards = value[1:] and isinstance(value[0], Card)
    return listed(parts) if are_cards and is_listed else parts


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
