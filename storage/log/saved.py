"""A game and its hash chain: read from stored lines, or made into them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from domain.catalogue import spec_of
from domain.engine.audit import (
    AuditWarning,
    Fault,
    faults_in,
    impossible_position,
)
from domain.engine.events import Event, Viewer
from domain.engine.history import FOLD_ERRORS, History
from domain.engine.moves import MOVE_LIMIT, Entry
from domain.engine.new_game import table_for
from domain.engine.setup import WordLists
from domain.engine.updates import may_read_own_note
from domain.errors import BadValue, DamagedGame, HostedGame, quoted
from domain.message import Message
from storage.log import chain, codec
from storage.log.transcribed_ids import edition_id, transcribed_id

SHORT_ID = 8
"""So many digits name a game for people."""

_UNREADABLE = (msgspec.MsgspecError, RecursionError, UnicodeError)
_DETAIL_LIMIT = 160


@dataclass
class SavedGame:
    """`history` is the sound part: all of the game, unless it is damaged."""

    id: str
    history: History
    simulated: bool = False
    hashes: list[str] = field(default_factory=list)
    damage: Message | None = None
    """A sentence that names the entry after the sound part."""
    faulty: bool | None = None
    """Whether audit finds a fault. None until that is known."""
    notes: dict[int, str] = field(default_factory=dict)
    """By `seq`: those that were written afterwards, outside the chain."""

    @property
    def short_id(self) -> str:
        return self.id[:SHORT_ID]

    @property
    def is_misnamed(self) -> bool:
        history, setup = self.history, self.history.setup
        is_named_by_moves = setup.transcribed and not setup.recorded
        return is_named_by_moves and not any(
            self.id == name(history) for name in (transcribed_id, edition_id)
        )

    def check_viewer(self, viewer: Viewer) -> None:
        """Every reader of a saved game asks here first."""
        if not self.history.may_show(viewer):
            raise HostedGame(
                "hosted",
                "Game {id} has guests and is not over, so its host sees only "
                "its own seats. `parlour resume {id}` goes on with it, and "
                "`parlour abandon {id}` ends it.",
                id=self.short_id,
            )

    def check_move(self, seq: int) -> None:
        if type(seq) is not int or not 0 <= seq <= self.history.last_seq:
            raise BadValue(
                "no-such-move",
                "There is no move {seq}. Choose from 0 to {last}.",
                seq=seq,
                last=self.history.last_seq,
            )

    def annotated(self, seen: Entry, viewer: Viewer) -> Entry:
        """A redacted entry, with the owner's note after any of its own."""
        note = self.notes.get(seen.seq)
        if not (note and may_read_own_note(self.history, seen, viewer)):
            return seen
        both = "\n".join(filter(None, (seen.note, note)))
        return msgspec.structs.replace(seen, note=both)

    def audit(self) -> list[Fault]:
        """The sound part's faults, and then the damage that ends it."""
        faults = list(faults_in(self.history))
        if self.damage and all(
            isinstance(fault, AuditWarning) for fault in faults
        ):
            faults.append(Fault(len(self.hashes), self.damage))
        elif self.is_misnamed:
            message = Message(
                "misnamed",
                "The game's players and moves are not those of its id.",
            )
            faults.append(Fault(self.history.last_seq, message))
        self.faulty = bool(faults)
        return faults

    def receipt(self, seq: int = -1) -> str:
        seq = range(len(self.hashes))[seq]
        return f"{seq}:{self.hashes[seq][: chain.RECEIPT_DIGITS]}"

    @property
    def last_hash(self) -> str:
        return self.hashes[-1] if self.hashes else chain.GENESIS

    def seal(self, entry: Entry) -> bytes:
        """Adds the next entry to the chain, and returns its line."""
        setup = self.history.setup
        more = {} if entry.seq else codec.opening_keys(setup, self.simulated)
        body = codec.encode(self.id, entry, more)
        digest = chain.link(self.last_hash, body)
        line = chain.line_of(body, digest)
        if len(line) >= chain.LINE_LIMIT:
            raise BadValue(
                "entry-too-long",
                "Entry {seq} is too long: the log keeps 1 MiB an entry.",
                seq=entry.seq,
            )
        self.hashes.append(digest)
        return line

    def take(self, lines: Iterable[bytes]) -> None:
        """Appends stored lines, up to one that raises `DamagedGame`."""
        history, hashes = self.history, self.hashes
        decode = codec.decoder(history.table.spec.events).decode
        for seq, line in enumerate(lines, start=len(hashes)):
            try:
                stored = decode(line)
            except _UNREADABLE as error:
                raise _unreadable(seq, error) from error
            digest = chain.verified(self.last_hash, line)
            if flaw := self._flaw(seq, stored, digest):
                raise DamagedGame(flaw.using(seq=seq, other=stored.seq))
            history.append(stored.entry())
            hashes.append(digest or "")

    def _flaw(
        self, seq: int, stored: codec.StoredEntry[Event], digest: str | None
    ) -> Message | None:
        if stored.seq != seq:
            return Message(
                "missing-entry",
                "Entry {seq} is missing: entry {other} stands in its place.",
            )
        if digest is None:
            return Message(
                "bad-hash",
                "Entry {seq} does not match its hash, so it has been changed.",
            )
        if stored.id != self.id:
            return Message("other-game", "Entry {seq} belongs to another game.")
        if not codec.is_dated(stored.at, self.history.setup.transcribed):
            return Message(
                "bad-time", "Entry {seq} has a time that it cannot have."
            )
        if seq == 0:
            is_bare = stored.seat is None and stored.move is None
            return (
                None
                if is_bare
                else Message(
                    "early-move", "Entry {seq} holds a move before the deal."
                )
            )
        if stored.seat not in range(self.history.table.seats):
            return Message(
                "bad-seat", "Entry {seq} names no seat of this table."
            )
        move = stored.move
        if not move or len(move) > MOVE_LIMIT or not move.isprintable():
            return Message("no-move", "Entry {seq} holds no move.")
        return None


def load(
    game_id: str, lines: Iterable[bytes], lists: WordLists | None
) -> SavedGame:
    """As much as is sound. Without a sound entry 0 it is a `DamagedGame`."""
    moves = iter(lines)
    first = next(moves, b"")
    saved = _opened(game_id, first, lists)
    saved.take([first])
    try:
        saved.take(moves)
    except DamagedGame as error:
        saved.damage = error.message
    _drop_senseless_ending(saved)
    return saved


def sealed(
    game_id: str, history: History, simulated: bool = False
) -> tuple[SavedGame, list[bytes]]:
    """A game from memory, dated now unless it was played elsewhere."""
    at = None if history.setup.transcribed else codec.now()
    saved = SavedGame(game_id, history, simulated)
    if not (history.setup.parent or history.setup.transcribed):
        saved.faulty = False  # Today's rules have just made every entry.
    for seq in range(len(history.entries)):
        date(history, seq, at)
    return saved, [saved.seal(entry) for entry in history.entries]


def date(history: History, seq: int, at: str | None) -> None:
    """Notes in an entry the time at which it is stored."""
    history.entries[seq] = msgspec.structs.replace(history.entries[seq], at=at)


def damaged(short_id: str, why: Message) -> Message:
    return Message(
        "damaged-game", "Game {id} is damaged. {why}", id=short_id, why=why
    )


def missing_entry(seq: int) -> Message:
    return Message("missing-entry", "Entry {seq} is missing.", seq=seq)


def _opened(game_id: str, line: bytes, lists: WordLists | None) -> SavedGame:
    if not line:
        raise DamagedGame(missing_entry(0))
    try:
        setup, envelope = codec.decode_opening(line)
        table = table_for(spec_of(setup.game), setup, lists)
    except _UNREADABLE as error:
        raise _unreadable(0, error) from error
    except ValueError as error:
        why = getattr(error, "message", quoted(error))
        raise DamagedGame(
            "bad-opening", "Entry 0 cannot open a game. {why}", why=why
        ) from error
    return SavedGame(game_id, History(table, setup), envelope.simulated)


def _drop_senseless_ending(saved: SavedGame) -> None:
    """Events that no rule made may fold into a state that has no score."""
    history = saved.history
    while history.entries:
        try:
            history.standing()
            return
        except FOLD_ERRORS:
            seq = history.last_seq
            saved.damage = impossible_position(seq)
            history.truncate(seq)
            del saved.hashes[seq:]
    raise DamagedGame(impossible_position(0))


def _unreadable(seq: int, error: Exception) -> DamagedGame:
    detail = ascii(str(error)[:_DETAIL_LIMIT])[1:-1].replace("\\'", "'")
    return DamagedGame(
        "unreadable-entry",
        "Entry {seq} cannot be read ({detail}).",
        seq=seq,
        detail=detail,
    )
