"""A game and its hash chain: read from stored lines, or made into them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from domain.catalogue import rules_of
from domain.engine.audit import AuditWarning, Fault, faults_in
from domain.engine.events import Event
from domain.engine.history import FOLD_ERRORS, History
from domain.engine.moves import MOVE_LIMIT, Entry
from domain.engine.new_game import rules_for
from domain.engine.setup import WordLists
from domain.errors import BadValue, DamagedGame, ParlourError, quoted
from parlour.api.game import transcribed_id
from parlour.formats.gcg.same_game import edition_id
from storage import chain, codec

_UNREADABLE = (msgspec.MsgspecError, RecursionError, UnicodeError)
_DETAIL_LIMIT = 160


@dataclass
class SavedGame:
    """`history` is the sound part: all of the game, unless it is damaged."""

    id: str
    history: History
    simulated: bool = False
    hashes: list[str] = field(default_factory=list)
    damage: str | None = None
    """A sentence that names the entry after the sound part."""
    faulty: bool | None = None
    """Whether audit finds a fault. None until that is known."""

    @property
    def is_misnamed(self) -> bool:
        history = self.history
        return history.setup.transcribed and not any(
            self.id == name(history) for name in (transcribed_id, edition_id)
        )

    def audit(self) -> list[Fault]:
        """The sound part's faults, and then the damage that ends it."""
        faults = list(faults_in(self.history))
        if self.damage and all(
            isinstance(fault, AuditWarning) for fault in faults
        ):
            faults.append(Fault(len(self.hashes), self.damage))
        elif self.is_misnamed:
            message = "The game's players and moves are not those of its id."
            faults.append(Fault(self.history.last_seq, message))
        self.faulty = bool(faults)
        return faults

    def receipt(self, seq: int = -1) -> str:
        seq = range(len(self.hashes))[seq]
        return str(chain.Receipt(seq, self.hashes[seq]))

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
                f"Entry {entry.seq} is too long: the log keeps 1 MiB an entry."
            )
        self.hashes.append(digest)
        return line

    def take(self, lines: Iterable[bytes]) -> None:
        """Appends stored lines, up to one that raises `DamagedGame`."""
        history, hashes = self.history, self.hashes
        decode = codec.decoder(type(history.rules)).decode
        for seq, line in enumerate(lines, start=len(hashes)):
            try:
                stored = decode(line)
            except _UNREADABLE as error:
                raise _unreadable(seq, error) from error
            digest = chain.verified(self.last_hash, line)
            if flaw := self._flaw(seq, stored, digest):
                raise DamagedGame(f"Entry {seq} {flaw}.", seq)
            history.append(stored.entry())
            hashes.append(digest or "")

    def _flaw(
        self, seq: int, stored: codec.Stored[Event], digest: str | None
    ) -> str | None:
        if stored.seq != seq:
            return f"is missing: entry {stored.seq} stands in its place"
        if digest is None:
            return "does not match its hash, so it has been changed"
        if stored.id != self.id:
            return "belongs to another game"
        if not codec.is_dated(stored.at, self.history.setup.transcribed):
            return "has a time that it cannot have"
        if seq == 0:
            is_bare = stored.seat is None and stored.move is None
            return None if is_bare else "holds a move before the deal"
        if stored.seat not in range(self.history.rules.seats):
            return "names no seat of this table"
        move = stored.move
        if not move or len(move) > MOVE_LIMIT or not move.isprintable():
            return "holds no move"
        return None


def load(
    game_id: str, lines: Iterable[bytes], shelf: WordLists | None
) -> SavedGame:
    """As much as is sound. Without a sound entry 0 it is a `DamagedGame`."""
    moves = iter(lines)
    first = next(moves, b"")
    saved = _opened(game_id, first, shelf)
    saved.take([first])
    try:
        saved.take(moves)
    except DamagedGame as error:
        saved.damage = str(error)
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


def _opened(game_id: str, line: bytes, shelf: WordLists | None) -> SavedGame:
    if not line:
        raise DamagedGame("Entry 0 is missing.")
    try:
        setup, envelope = codec.decode_opening(line)
        rules = rules_for(rules_of(setup.game), setup, shelf)
    except _UNREADABLE as error:
        raise _unreadable(0, error) from error
    except ValueError as error:
        detail = error if isinstance(error, ParlourError) else quoted(error)
        raise DamagedGame(f"Entry 0 cannot open a game. {detail}") from error
    return SavedGame(game_id, History(rules, setup), envelope.simulated)


def _drop_senseless_ending(saved: SavedGame) -> None:
    """Events that no rule made may fold into a state that has no score."""
    history = saved.history
    while history.entries:
        try:
            history.standing()
            return
        except FOLD_ERRORS:
            seq = history.last_seq
            saved.damage = f"Entry {seq} leaves a position that cannot be."
            history.truncate(seq)
            del saved.hashes[seq:]
    raise DamagedGame(str(saved.damage))


def _unreadable(seq: int, error: Exception) -> DamagedGame:
    detail = ascii(str(error)[:_DETAIL_LIMIT])[1:-1].replace("\\'", "'")
    return DamagedGame(f"Entry {seq} cannot be read ({detail}).", seq)
