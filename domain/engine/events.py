"""Events, which are facts in the past tense, and who may see them."""

from enum import Enum, auto
from typing import Any, ClassVar, Final, Literal

import msgspec

from domain.cards.card import Card

PUBLIC: Final = "public"
OPEN: Final = "open"
Viewer = int | Literal["public", "open"]
"""A seat, the public, or somebody who sees everything."""


def knows(viewer: Viewer, seat: int) -> bool:
    """May the viewer see what that seat keeps to itself?"""
    return viewer in (seat, OPEN)


class Beat(Enum):
    """An event's place in the rhythm of a game, for pacing and stepping."""

    DEAL = auto()
    """A new deal begins, so the earlier ones have no secrets left."""
    TRICK = auto()
    """A trick is complete, and stays on the table long enough to read."""
    SCORE = auto()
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


SharedEvent = TakenBack | Resigned


def write_card(value: object) -> str:
    """msgspec's `enc_hook`: the log spells a card by its code."""
    if isinstance(value, Card):
        return value.code
    raise NotImplementedError(type(value))


def read_card(kind: type, value: Any) -> Card:
    """msgspec's `dec_hook`."""
    if kind is Card and isinstance(value, str):
        return Card.parse(value)
    raise TypeError(f"Expected a card, got {type(value).__name__}")


to_json = msgspec.json.Encoder(enc_hook=write_card, order="sorted").encode


def as_data(value: object) -> Any:
    """The dicts and lists that `value` is in the log."""
    return msgspec.json.decode(to_json(value))
