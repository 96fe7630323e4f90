"""An entry as the JSON of format 1, and back again."""

import functools
import re
import time
from datetime import datetime
from pkgutil import resolve_name
from typing import Annotated, Any, Generic

import msgspec

from domain.engine.contracts import GameEvent
from domain.engine.events import (
    Event,
    SharedEvent,
    as_data,
    read_card,
    to_json,
)
from domain.engine.moves import Entry
from domain.engine.setup import Setup
from domain.errors import BadValue, quoted
from storage.log.chain import Receipt

FORMAT = 1
GAME_ID = re.compile(r"[0-9a-f]{32}")

Version = Annotated[int, msgspec.Meta(ge=0)]
Milliseconds = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
Move = Annotated[str, msgspec.Meta(pattern=r"^[^\0-\x1f\x7f-\x9f]{1,200}\Z")]
_TIME = re.compile(r"[12]\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?Z", re.ASCII)
_OPTIONAL = [name for name in Entry.__struct_fields__ if name != "seq"]


class StoredEntry(msgspec.Struct, Generic[GameEvent], gc=False):
    """The keys of any entry. Others are kept in the line, and not read."""

    seq: int
    id: str
    at: str | None
    events: tuple[GameEvent, ...]
    seat: int | None = None
    move: str | None = None
    note: str | None = None
    rules: Version | None = None
    hint: Move | None = None
    tried: Move | None = None
    by: Move | None = None
    remark: str | None = None
    ms: Milliseconds | None = None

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
            self.by,
            self.remark,
            self.ms,
        )


class Envelope(msgspec.Struct, frozen=True):
    """What entry 0 holds beside the setup and its events."""

    format: int
    simulated: bool = False


def now() -> str:
    return _spelt(int(time.time()))


@functools.lru_cache(maxsize=1)
def _spelt(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(second))


@functools.lru_cache(maxsize=64)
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
    for name in _OPTIONAL:
        if (value := getattr(entry, name)) is not None:
            keys[name] = value
    return to_json(keys)


def decode_opening(line: bytes) -> tuple[Setup, Envelope]:
    envelope = msgspec.json.decode(line, type=Envelope)
    if envelope.format != FORMAT:
        raise BadValue(
            "newer-format",
            "It is in format {given}, and this version of Parlour reads format "
            "{known}. Upgrade Parlour.",
            given=quoted(envelope.format),
            known=FORMAT,
        )
    setup = msgspec.json.decode(line, type=Setup)
    if setup.parent:
        Receipt.parse(setup.parent.receipt)
        if not GAME_ID.fullmatch(setup.parent.id):
            raise BadValue(
                "no-parent", "It is a fork, but names no game as its parent."
            )
    return setup, envelope


@functools.cache
def decoder(events: str) -> msgspec.json.Decoder[StoredEntry[Event]]:
    """Reads one game's entries. An event of any other kind is an error."""
    typed: Any = StoredEntry
    known = SharedEvent | resolve_name(events)
    return msgspec.json.Decoder(typed[known], dec_hook=read_card)
