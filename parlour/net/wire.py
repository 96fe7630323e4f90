"""The messages between a host and its guests, and their limits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pkgutil import resolve_name
from typing import Annotated, Any, Literal, get_type_hints

import msgspec
from msgspec import Meta

from domain.engine.contracts import AnyRules
from domain.engine.events import SharedEvent, read_card, to_json
from domain.engine.moves import Entry, Step, Update
from domain.engine.players import BotName
from domain.engine.setup import Hex64, Terms
from domain.engine.spec import Table
from domain.errors import IllegalMove, ParlourError, quoted
from parlour.text import sanitize
from parlour.text.plain_data import as_plain

VERSION = 1
GUEST_MESSAGE_LIMIT = 2**14
HOST_MESSAGE_LIMIT = 2**23
HELLO_SECONDS = 10
RECEIPT_DIGITS = 32
"""With all 64, a guest could try cards against the next entry's hash."""

_PRINTABLE = r"^[^\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]*\Z"
Short = Annotated[str, Meta(max_length=200, pattern=_PRINTABLE)]
Long = Annotated[str, Meta(max_length=1000, pattern=_PRINTABLE)]
Word = Annotated[str, Meta(pattern=r"^[a-z0-9:]{0,64}\Z")]
SeatNumber = Annotated[int, Meta(ge=0, lt=16)]
Seq = Annotated[int, Meta(ge=-1, lt=2**31)]
ProposalKind = Literal["take-back", "stand-in", "rematch"]


class Packet(
    msgspec.Struct,
    frozen=True,
    tag_field="type",
    tag=str.lower,
    forbid_unknown_fields=True,
):
    """No field nests without end, so none can nest deeply."""


# From a guest


class Hello(Packet, frozen=True):
    version: int
    table: Word
    secret: Word
    token: Word = ""
    """The guest's own secret, by which it keeps its seat."""
    name: Short = ""
    seat: SeatNumber | None = None
    watch: bool = False
    game: Word = ""
    after: Seq = -1
    """The last update that it has of that game."""


class Commit(Packet, frozen=True):
    game: Word
    commitment: Hex64


class Share(Packet, frozen=True):
    share: Hex64


class Move(Packet, frozen=True):
    after: Seq
    """The entry that it answers."""
    move: Short
    hint: Short = ""


class Ready(Packet, frozen=True):
    """The guest has left the score sheet, so its clock need not wait."""

    after: Seq


class Chat(Packet, frozen=True):
    text: Short


class Propose(Packet, frozen=True):
    """A take-back is proposed as the move `take back`."""

    kind: Literal["stand-in", "rematch"]
    seat: SeatNumber = 0
    """Whom a bot would stand in for."""


class Vote(Packet, frozen=True):
    yes: bool


class Swap(Packet, frozen=True):
    one: SeatNumber
    other: SeatNumber


class Fill(Packet, frozen=True):
    seat: SeatNumber
    bot: BotName | None
    """None opens the seat to a guest."""


class Begin(Packet, frozen=True):
    pass


class Leave(Packet, frozen=True):
    pass


class Received(Packet, frozen=True):
    """The guest has the record."""


class Open(Packet, frozen=True):
    """A new table, which a member may ask of a club."""

    game: Short
    options: dict[Short, int | Short]
    players: Annotated[tuple[Short, ...], Meta(max_length=16)]
    """A name, `bot:LEVEL` or `guest`. Seat N's token is `OWNER:N`."""
    owner: Annotated[str, Meta(pattern=r"^[a-z0-9]{20,40}\Z")]
    hints: bool = False
    take_backs: bool = False
    waits: bool = False
    """A full table waits for its owner's `begin`."""


# From a host


class Place(msgspec.Struct, frozen=True):
    name: Short | None = None
    bot: BotName | None = None
    is_here: bool = False
    has_stand_in: bool = False
    has_agreed: bool = False

    @property
    def is_open(self) -> bool:
        return not (self.name or self.bot)


class Proposal(msgspec.Struct, frozen=True):
    kind: ProposalKind
    seat: SeatNumber
    """Who asks, or whom a bot would stand in for."""
    waiting: tuple[SeatNumber, ...]
    """Those who have yet to agree."""


class RoomState(Packet, frozen=True, tag="room"):
    """All about a table but its moves. It is sent whenever it changes."""

    game_id: Word
    """A new one is drawn whenever the terms must be made anew."""
    game: Short
    options: dict[Short, int | Short]
    hints: bool
    take_backs: bool
    places: tuple[Place, ...]
    you: SeatNumber | None = None
    is_owner: bool = False
    waits: bool = False
    watchers: int = 0
    terms: Terms | None = None
    seq: Seq = -1
    """The game's last entry so far."""
    proposal: Proposal | None = None

    @property
    def started(self) -> bool:
        return self.seq >= 0


class Moved(Packet, frozen=True, tag="update"):
    game_id: Word
    update: msgspec.Raw


class Ticking(Packet, frozen=True, tag="clock"):
    """How long the clock of the seat to move has run since that entry."""

    after: Seq
    ms: Annotated[int, Meta(ge=0, lt=2**53)]
    is_running: bool


class Accepted(Packet, frozen=True):
    after: Seq
    seq: Seq


class Refused(Packet, frozen=True):
    code: Short
    text: Long
    after: Seq | None = None
    """Of the move that it refuses, if it refuses one."""
    is_final: bool = False
    parts: str = ""
    """The template and its arguments as JSON, for a guest to translate."""


class Said(Packet, frozen=True):
    name: Short
    text: Short
    seat: SeatNumber | None = None


class Declined(Packet, frozen=True):
    name: Short


class RecordPart(Packet, frozen=True, tag="record"):
    first: Seq
    lines: tuple[str, ...]
    is_last: bool


class ListedTable(msgspec.Struct, frozen=True):
    table: Word
    secret: Word
    game: Short
    places: tuple[Place, ...]
    started: bool


class Tables(Packet, frozen=True):
    """A club's tables, or the one that it has just opened."""

    tables: tuple[ListedTable, ...]


FromGuest = (
    Hello
    | Commit
    | Share
    | Move
    | Ready
    | Chat
    | Propose
    | Vote
    | Swap
    | Fill
    | Begin
    | Leave
    | Received
    | Open
)
FromHost = (
    RoomState
    | Moved
    | Ticking
    | Accepted
    | Refused
    | Said
    | Declined
    | RecordPart
    | Tables
)


class _Versioned(msgspec.Struct):
    version: int = VERSION


encode = msgspec.json.encode
_from_guest = msgspec.json.Decoder(FromGuest).decode
_from_host = msgspec.json.Decoder(FromHost).decode


def from_guest(data: bytes | str) -> FromGuest:
    with _decoding():
        if (
            theirs := msgspec.json.decode(data, type=_Versioned).version
        ) != VERSION:
            raise ParlourError(
                "other-version",
                "The host speaks version {ours} of Parlour's protocol, and "
                "you speak version {theirs}. Whoever has the lower one must "
                "upgrade.",
                ours=VERSION,
                theirs=quoted(theirs),
            )
        return _from_guest(data)


def from_host(data: bytes | str) -> FromHost:
    with _decoding():
        return _from_host(data)


def refusal(
    error: ParlourError, after: int | None = None, is_final: bool = False
) -> Refused:
    text = sanitize(str(error)).replace("\n", " ")[:1000]
    parts = msgspec.json.encode(as_plain(error.message), enc_hook=str).decode()
    return Refused(error.code, text, after, is_final, parts)


def read_update(table: Table, data: msgspec.Raw) -> Update:
    with _decoding():
        update: Update = _update_decoder(table.spec.events, type(table.rules))(
            data
        )
    text = to_json(update).decode()
    if not update.steps or "\\" in text or not text.isprintable():
        raise malformed()
    return update


def not_started() -> IllegalMove:
    return IllegalMove("not-started", "The game has not begun.")


def malformed() -> ParlourError:
    return ParlourError(
        "malformed", "A message from the other machine made no sense."
    )


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise malformed() from error


@cache
def _update_decoder(events: str, rules: type[AnyRules]) -> Callable[[Any], Any]:
    """The same types as on the host, narrowed to one game's events and view."""
    many: Any = tuple
    own = ("events", many[SharedEvent | resolve_name(events), ...])
    view = ("view", get_type_hints(rules.view)["return"])
    entry = msgspec.defstruct("Entry", [own], bases=(Entry,), frozen=True)
    step = msgspec.defstruct("Step", [own, view], bases=(Step,), frozen=True)
    parts = [("entry", entry), ("steps", many[step, ...])]
    update = msgspec.defstruct("Update", parts, bases=(Update,), frozen=True)
    return msgspec.json.Decoder(update, dec_hook=read_card).decode
