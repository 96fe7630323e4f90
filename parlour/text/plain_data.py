"""Messages as JSON: in English for scripts, or whole to be shown later."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

import msgspec

from domain.cards.card import Card, Rank, Suit
from domain.message import Figure, Letters, Message, Name, Term, Typed

_KINDS: dict[
    str, tuple[type, Callable[[Any], object], Callable[[Any], object]]
] = {
    "name": (Name, str.__str__, Name),
    "letters": (Letters, str.__str__, Letters),
    "term": (Term, str.__str__, Term),
    "typed": (Typed, str.__str__, Typed),
    "figure": (Figure, str.__str__, Figure),
    "card": (Card, attrgetter("code"), Card.parse),
    "suit": (Suit, attrgetter("value"), Suit),
    "rank": (Rank, attrgetter("value"), Rank),
}
"""Each typed argument's class, and how it is written and read."""

in_english = msgspec.json.Encoder(enc_hook=str).encode


def as_plain(value: object) -> object:
    """msgspec's `enc_hook` for a message."""
    if isinstance(value, Message):
        args = {name: as_plain(arg) for name, arg in value.args.items()}
        return {"message": [value.code, value.template, value.plural, args]}
    for tag, (kind, write, _) in _KINDS.items():
        if isinstance(value, kind):
            return {tag: write(value)}
    return list(map(as_plain, value)) if isinstance(value, tuple) else value


def from_plain(data: object) -> object:
    match data:
        case {"message": [str(code), str(template), many, dict(args)]}:
            read = {name: from_plain(arg) for name, arg in args.items()}
            message = Message(code, template, **read)
            message.plural = many
            return message
        case dict():
            ((tag, value),) = data.items()
            return _KINDS[tag][2](value)
    return tuple(map(from_plain, data)) if isinstance(data, list) else data
