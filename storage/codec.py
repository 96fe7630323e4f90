"""An entry as the JSON of format 1, and back again."""

import functools
import operator
import re
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from domain.errors import BadValue, quoted
from domain.play.events import (
    SHARED_EVENTS,
    Event,
    as_data,
    read_card,
    to_json,
)
from domain.play.history import Entry
from domain.play.rules import AnyRules
from domain.play.setup import Setup
from storage.chain import Receipt

FORMAT = 1
GAME_ID = re.compile(r"[0-9a-f]{32}")

Fact = TypeVar("Fact", bound=Event)
Version = Annotated[int, msgspec.Meta(ge=0)]
Move = Annotated[str, msgspec.Meta(pattern=r"^[^\0-\x1f\x7f-\x9f]{1,200}\Z")]
_TIME = re.compile(r"[12]\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?Z", re.ASCII)


class Stored(msgspec.Struct, Generic[Fact], gc=False):
    """The keys of any entry. Others are kept in the line, and not read."""

    seq: int
    id: str
    at: str | None
    events: tuple[Fact, ...]
    seat: int | None = None
    move: str | None = None
    note: str | None = None
    rules: Version | None = None
    hint: Move | None = None
    tried: Move | None = None

    def entry(self) -> Entry:
        rules = self.rules if self.seq else None
        return Entry(
            self.seq,
            self.events,
            self.seat,
            self.move,
            self.at,
            self.note,
            rules,
            self.hint,
            self.tried,
        )


class Envelope(msgspec.Struct, frozen=True):
    """What entry 0 holds beside the setup and its events."""

    format: int
    simulated: bool = False


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")[:19] + "Z"


def is_dated(at: str | None, transcribed: bool) -> bool:
    """A game that was played elsewhere has no times, and any other has."""
    if transcribed or at is None:
        return transcribed and at is None
    try:
        return bool(_TIME.fullmatch(at) and datetime.fromisoformat(at))
    except ValueError:
        return False


def opening_keys(setup: Setup, simulated: bool) -> dict[str, Any]:
    flags = {"simulated": True} if simulated else {}
    return {"format": FORMAT, **as_data(setup), **flags}


def encode(game_id: str, entry: Entry, more: dict[str, Any]) -> bytes:
    """The entry's canonical JSON, which is what its hash covers."""
    keys = {"seq": entry.seq, "id": game_id, "at": entry.at, **more}
    for name in ("events", "seat", "move", "note", "rules", "hint", "tried"):
        if (value := getattr(entry, name)) is not None:
            keys[name] = value
    return to_json(keys)


def decode_opening(line: bytes) -> tuple[Setup, Envelope]:
    envelope = msgspec.json.decode(line, type=Envelope)
    if envelope.format != FORMAT:
        raise BadValue(
            f"It is in format {quoted(envelope.format)}, and this version of "
            f"Parlour reads format {FORMAT}. Upgrade Parlour."
        )
    setup = msgspec.json.decode(line, type=Setup)
    if setup.parent:
        Receipt.parse(setup.parent.receipt)
        if not GAME_ID.fullmatch(setup.parent.id):
            raise BadValue("It is a fork, but names no game as its parent.")
    return setup, envelope


@functools.cache
def decoder(kind: type[AnyRules]) -> msgspec.json.Decoder[Stored[Event]]:
    """Reads one game's entries. An event of any other kind is an error."""
    events = functools.reduce(operator.or_, (*SHARED_EVENTS, *kind.events))
    typed: Any = Stored
    return msgspec.json.Decoder(typed[events], dec_hook=read_card)
