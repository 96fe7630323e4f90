"""Events, which are facts in the past tense, and who may see them."""

from collections.abc import Sequence
from enum import Enum
from typing import Any, ClassVar, Final, Literal

import msgspec

from domain.cards.card import Card
from domain.cards.decks import Deck
from domain.message import Message, Names

PUBLIC: Final = "public"
OPEN: Final = "open"
Viewer = int | Literal["public", "open"]
"""A seat, the public, or somebody who sees everything."""
_BY_CODE = {card.code: card for card in Deck.SORTED}


def knows(viewer: Viewer, seat: int) -> bool:
    """May the viewer see what that seat keeps to itself?"""
    return viewer in (seat, OPEN)


class Beat(Enum):
    """An event's place in the rhythm of a game, for pacing and stepping."""

    DEAL = "deal"
    """A new deal begins, so the earlier ones have no secrets left."""
    TRICK = "trick"
    """A trick is complete, and stays on the table long enough to read."""
    SCORE = "score"
    """A deal is scored, and its score sheet waits for a key."""


class Stored(
    msgspec.Struct,
    frozen=True,
    forbid_unknown_fields=True,
    omit_defaults=True,
    gc=False,
):
    """An event, or a part of one.

    Only a field that was added later has a default: the value that older
    entries imply. It is left out of the log while it has that value.
    """


class Event(Stored, frozen=True, tag_field="type"):
    """Each subclass gives its stored name as `tag`.

    Fields called `seat`, `card` and `points` fill those columns of a CSV.
    """

    beat: ClassVar[Beat | None] = None


class TakenBack(Event, frozen=True, tag="taken-back"):
    """The state after entry `to` stands again."""

    to: int


class Resigned(Event, frozen=True, tag="resigned"):
    seat: int


class Abandoned(Event, frozen=True, tag="abandoned"):
    """The host gave up a game with guests, which has no winner."""


class TimedOut(Event, frozen=True, tag="timed-out"):
    seat: int


SharedEvent = TakenBack | Resigned | Abandoned | TimedOut


def told(event: Event, names: Names, form: Message, **more: object) -> Message:
    """The event's sentence, with its stored name as the code.

    The template may name the event's fields, and `{who}` for its seat.
    """
    args = msgspec.structs.asdict(event)
    if args.get("seat") is not None:
        args["who"] = names[args["seat"]]
    code = str(event.__struct_config__.tag)
    return Message(code, form.template).using(**args | more)


def write_card(value: object) -> object:
    """msgspec's `enc_hook`: a card is its code, and a sequence a list."""
    if isinstance(value, Card):
        return value.code
    if isinstance(value, Sequence):
        return list(value)
    raise NotImplementedError(type(value))


def read_card(kind: Any, value: Any) -> Any:
    """msgspec's `dec_hook`, which undoes `write_card`."""
    if kind is Card and isinstance(value, str):
        return _BY_CODE.get(value) or Card.parse(value)
    if issubclass(kind, Sequence) and isinstance(value, list):
        return kind.of(value)
    raise TypeError(f"Expected a card, got {type(value).__name__}")


to_json = msgspec.json.Encoder(enc_hook=write_card, order="sorted").encode


def as_data(value: object) -> Any:
    """The dicts and lists that `value` is in the log."""
    return msgspec.json.decode(to_json(value))
