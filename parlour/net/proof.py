"""What a guest keeps during a game, and its check of the record at the end."""

import hashlib
from collections.abc import Iterator, Sequence

import msgspec

from domain.cards.shuffle import fresh_seed
from domain.engine.events import to_json
from domain.engine.fair import commitment_to
from domain.engine.history import History
from domain.engine.marks import lacks_words
from domain.engine.moves import (
    ABANDON,
    SHARED_MOVES,
    TAKE_BACK,
    TIME_OUT,
    Entry,
    Update,
)
from domain.engine.players import Player
from domain.engine.setup import Terms
from domain.engine.updates import update_for
from domain.errors import DamagedGame, ParlourError
from domain.message import Message, label, paragraph, plural
from parlour.net import wire
from parlour.net.invitation import Invitation, random_word
from storage.db.rows import Derived
from storage.db.store import GameStore
from storage.local.table_files import TableFiles
from storage.log.saved import SavedGame, load

_ABANDONED = "abandoned-starts.json"


class Cheated(ParlourError):
    """The host was caught, and what it sent has been kept."""


class Ticket(msgspec.Struct):
    """Saved before it is acted on, so that a guest outlives its process."""

    invitation: Invitation
    name: str
    token: str = msgspec.field(default_factory=random_word)
    game_id: str = ""
    share: str = ""
    terms: Terms | None = None
    """Once they are agreed to. The share has then been sent."""
    seat: int = 0
    has_started: bool = False

    @property
    def file(self) -> str:
        return (
            f"joined-{self.invitation.fingerprint}-{self.invitation.table}.json"
        )


class Witness:
    """One guest's side of the fair deal."""

    def __init__(self, store: GameStore, ticket: Ticket) -> None:
        self._store, self._files, self.ticket = (
            store,
            TableFiles(store.path),
            ticket,
        )

    @property
    def abandoned_starts(self) -> int:
        """How often this host has had our share, and then dealt no game."""
        return self._counts().get(self.ticket.invitation.fingerprint, 0)

    def save(self) -> None:
        self._files.save(self.ticket.file, self.ticket)

    def forget(self) -> None:
        self._files.remove(self.ticket.file)
        self._files.remove(self._notes)

    def commitment(self, game_id: str) -> str:
        """To a share that no other terms have seen."""
        ticket = self.ticket
        if ticket.game_id != game_id:
            self._files.remove(self._notes)
            self.ticket = Ticket(
                ticket.invitation,
                ticket.name,
                ticket.token,
                game_id,
                fresh_seed(),
            )
            self.save()
        return commitment_to(self.ticket.share)

    def check(self, terms: Terms, seat: int) -> None:
        ticket = self.ticket
        if ticket.terms and (ticket.terms, ticket.seat) != (terms, seat):
            raise _caught(
                Message(
                    "terms-changed",
                    "The host changed the terms after you agreed.",
                )
            )
        is_ours = (
            terms.id == ticket.game_id
            and commitment_to(ticket.share) in terms.commitments
        )
        if not is_ours or terms.players[seat : seat + 1] != (
            Player(ticket.name, None),
        ):
            raise _caught(
                Message(
                    "left-out",
                    "The host's terms leave out your share or your seat.",
                )
            )

    def agree(self, terms: Terms, seat: int) -> str:
        """Gives the share, which may now be sent."""
        if self.ticket.terms is None:
            self.ticket.terms, self.ticket.seat = terms, seat
            self.save()
            self._count_start(1)
        return self.ticket.share

    def saw(self, update: Update) -> None:
        if not self.ticket.has_started:
            self.ticket.has_started = True
            self.save()
            self._count_start(-1)
        self._files.append(
            self._notes, f"saw {update.entry.seq} {_digest(update)}"
        )

    def sent(self, after: int, move: str) -> None:
        self._files.append(self._notes, f"sent {after} {move}")

    def accept(self, lines: Sequence[bytes]) -> Message:
        """Stores a record that passes, and says what that proves."""
        try:
            saved = load(self.ticket.game_id, lines, self._store.word_lists)
            difference = next(self._differences(saved), None)
        except DamagedGame as error:
            difference = error.message
        if difference:
            path = self._files.write(
                f"evidence-{self.ticket.game_id}.jsonl",
                b"\n".join([*lines, b""]),
            )
            kept = label("The record is kept as {path}", path=str(path))
            self._files.remove(self.ticket.file)
            raise _caught(paragraph(difference, kept))
        self._store.merge(lines, Derived.of(saved))
        self.forget()
        return _proved(saved.history, self.ticket.seat)

    def _differences(self, saved: SavedGame) -> Iterator[Message]:
        history, terms = saved.history, self.ticket.terms
        if not (
            terms and history.setup.fair and history.setup.fair.terms == terms
        ):
            yield Message(
                "terms-changed",
                "The record's terms are not those that you agreed to.",
            )
            return
        yield from (fault.message for fault in saved.audit())
        if not history.finished:
            yield Message(
                "cut-short", "The record stops before the end of the game."
            )
        notes = [
            line.split(" ", 2)
            for line in self._files.read(self._notes).decode().splitlines()
        ]
        sent = {
            (int(after), move) for kind, after, move in notes if kind == "sent"
        }
        for entry in history.entries[1:]:
            yield from self._wrongly_made(entry, terms, sent)
        for seq, digest in (
            (int(n), digest) for kind, n, digest in notes if kind == "saw"
        ):
            if seq > history.last_seq or digest != _digest(
                self._due(saved, seq)
            ):
                yield Message(
                    "shown-otherwise",
                    "What you were shown at move {seq} is not what the record "
                    "holds.",
                    seq=seq,
                )

    def _wrongly_made(
        self, entry: Entry, terms: Terms, sent: set[tuple[int, str]]
    ) -> Iterator[Message]:
        """A move that may be made out of turn may answer an earlier entry."""
        seq, move = entry.seq, entry.move
        if move == TAKE_BACK and not terms.take_backs:
            yield Message(
                "terms-changed",
                "Move {seq} is a take-back, which the terms forbid.",
                seq=seq,
            )
        is_shared = move in SHARED_MOVES
        if (
            entry.seat != self.ticket.seat
            or move in (ABANDON, TIME_OUT)
            or (entry.by and not is_shared)
        ):
            return
        afters = range(seq) if is_shared else [seq - 1]
        if not any((after, move) in sent for after in afters):
            yield Message(
                "move-changed",
                "Move {seq} is given as yours, and you did not make it.",
                seq=seq,
            )

    def _due(self, saved: SavedGame, seq: int) -> Update:
        receipt = f"{seq}:{saved.hashes[seq][: wire.RECEIPT_DIGITS]}"
        return update_for(saved.history, seq, self.ticket.seat, receipt)

    @property
    def _notes(self) -> str:
        return f"seen-{self.ticket.game_id}-{self.ticket.token}.txt"

    def _counts(self) -> dict[str, int]:
        return self._files.load(_ABANDONED, dict[str, int]) or {}

    def _count_start(self, change: int) -> None:
        own = {
            self.ticket.invitation.fingerprint: self.abandoned_starts + change
        }
        self._files.save(_ABANDONED, self._counts() | own)


def _caught(why: Message) -> Cheated:
    return Cheated(
        why.code, "The host did not keep to a fair game. {why}", why=why
    )


def _digest(update: Update) -> str:
    return hashlib.sha256(to_json(update)).hexdigest()


def _proved(history: History, seat: int) -> Message:
    said = Message(
        "proved",
        "Checked: nobody chose the deal, and the record is the game that you "
        "saw. It is in your log.",
    )
    stood_in = sum(bool(e.by) and e.seat == seat for e in history.entries)
    by_bot = plural(
        stood_in,
        "A bot made {n} of your moves.",
        "A bot made {n:,} of your moves.",
    )
    words = label("The words were not checked, since you lack the list.")
    return paragraph(
        said,
        by_bot if stood_in else None,
        words if lacks_words(history) else None,
    )
