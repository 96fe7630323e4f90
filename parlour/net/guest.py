"""A table as one connection to it knows it, and its answers to the host."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from domain.catalogue import GAMES
from domain.engine.fair import setup_under
from domain.engine.moves import Update
from domain.engine.new_game import table_for
from domain.engine.players import bot_title
from domain.engine.setup import Terms, WordLists, stored_options
from domain.engine.spec import Table
from domain.errors import BadValue, ParlourError
from domain.message import Message
from parlour.net import wire
from parlour.net.clocks import GuestClock
from parlour.net.dialling import Unreachable, as_error
from parlour.net.invitation import Invitation
from parlour.net.line import Line
from parlour.net.proof import Cheated, Witness
from storage.log.chain import RECEIPT_DIGITS

MOST_NOTICES = 200


class Guest:
    """Read it under `changed`, which is notified whenever anything changes.

    Without a `witness` it draws no share: it watches, or is the host's own.
    """

    table: Table | None
    updates: list[Update]
    proof: Message | None
    """What the check of the record showed."""
    _record: list[bytes]
    _asked: wire.Move | None
    _answer: wire.Accepted | wire.Refused | None
    _last_terms: Terms | None = None
    """Of the game before a rematch."""

    def __init__(
        self,
        invitation: Invitation,
        hello: wire.Hello,
        lists: WordLists,
        witness: Witness | None,
    ) -> None:
        self._hello, self._lists = hello, lists
        self.witness, self.changed = witness, threading.Condition()
        self.listener: Callable[[], object] = lambda: None
        self.agrees = False
        """To any terms, unread."""
        self.room = wire.RoomState("", "", {}, False, False, ())
        self.notices: list[Message] = []
        """Chat and the like, until somebody takes them."""
        self.failure: ParlourError | None = None
        self.clock = GuestClock(self.send)
        self._line = Line(invitation, self)
        self._clear_game()

    @property
    def is_connected(self) -> bool:
        return self._line.is_up

    @property
    def is_caught_up(self) -> bool:
        return bool(self.room.game_id) and len(self.updates) > self.room.seq

    @property
    def is_over(self) -> bool:
        return bool(self.updates) and self.updates[-1].standing.to_move is None

    @property
    def is_settled(self) -> bool:
        """Is the game over, and its record checked?"""
        return self.is_over and (self.witness is None or self.proof is not None)

    @property
    def must_agree(self) -> bool:
        return bool(
            self.room.terms and self.witness and not self.witness.ticket.terms
        )

    def connect(self) -> None:
        """Returns once the host has let it in, or raises the reason."""
        self._line.open()
        self.until(lambda: self.is_caught_up)

    def close(self) -> None:
        """Before the game, the seat is given up. After that it is kept."""
        witness, is_in = self.witness, bool(self.room.game_id)
        if (
            witness
            and not (self.room.started or witness.ticket.terms)
            and (self.send(wire.Leave()) or not is_in)
        ):
            witness.forget()
        self._line.close()

    def until(
        self, holds: Callable[[], object], seconds: float | None = None
    ) -> bool:
        """False if the time runs out. Raises what has ended the connection."""
        with self.changed:
            self.changed.wait_for(lambda: self.failure or holds(), seconds)
            if self.failure and not holds():
                raise self.failure
            return bool(holds())

    def send(self, packet: wire.Packet) -> bool:
        return self._line.send(packet)

    def agree(self) -> None:
        with self.changed:
            terms, seat = self.room.terms, self.room.you
            if self.witness and terms and seat is not None and not self.failure:
                self.send(wire.Share(self.witness.agree(terms, seat)))

    def play(self, move: wire.Move, seconds: float) -> int:
        """Gives the move's `seq`. It is sent again when the line is back."""
        with self.changed:
            if self.witness:
                self.witness.sent(move.after, move.move)
            self._asked, self._answer = move, None
            self.send(move)
            self.until(lambda: self._answer, seconds)
            self._asked, answer = None, self._answer
        if answer is None:
            raise Unreachable(
                "no-answer",
                "The host has not answered. The move shows if it arrived.",
            )
        if isinstance(answer, wire.Refused):
            raise as_error(answer)
        if answer.seq >= len(self.updates):
            raise wire.malformed()
        return answer.seq

    # In the line's thread

    def hello(self) -> wire.Hello:
        game, after = self.room.game_id, len(self.updates) - 1
        return replace(self._hello, game=game, after=after)

    def take(self, packet: wire.FromHost, is_first: bool) -> None:
        with self.changed:
            self._take(packet)
            if is_first and self._asked:
                self.send(self._asked)
        self._notify()

    def dropped(self, failure: ParlourError | None) -> None:
        self.failure = failure
        self._notify()

    def _notify(self) -> None:
        with self.changed:
            del self.notices[:-MOST_NOTICES]
            self.changed.notify_all()
        self.listener()

    def _take(self, packet: wire.FromHost) -> None:
        match packet:
            case wire.RoomState():
                self._take_room(packet)
            case wire.Moved(game_id, data) if (
                self.table and game_id == self.room.game_id
            ):
                self._take_update(wire.read_update(self.table, data))
            case wire.Ticking():
                self.clock.take(packet, self.room.you is not None)
            case wire.Refused(is_final=True):
                raise as_error(packet)
            case wire.Refused(after=None):
                self.notices.append(as_error(packet).message)
            case wire.Accepted() | wire.Refused() if (
                self._asked and packet.after == self._asked.after
            ):
                self._answer = packet
            case wire.RecordPart():
                self._take_record(packet)
            case _:
                self._take_notice(packet)

    def _take_notice(self, packet: wire.FromHost) -> None:
        match packet:
            case wire.Said(name, text, None):
                self.notices.append(
                    Message(
                        "chat", "{who} (watching): {text}", who=name, text=text
                    )
                )
            case wire.Said(name, text):
                self.notices.append(
                    Message("chat", "{who}: {text}", who=name, text=text)
                )
            case wire.Declined(name):
                self.notices.append(
                    Message("declined", "{who} said no.", who=name)
                )

    def _take_room(self, room: wire.RoomState) -> None:
        if room.game_id != self.room.game_id:
            if self.updates and not self.is_settled:
                raise ParlourError(
                    "game-dropped",
                    "The host dropped the game before it sent the record.",
                )
            self._last_terms = self.room.terms if self.is_settled else None
            self._clear_game()
        _check_known(room)
        self.notices += _comings_and_goings(self.room, room)
        if room.terms and not self.table:
            spec, setup = GAMES[room.terms.game], setup_under(room.terms)
            self.table = table_for(spec, setup, self._lists)
        self.room, witness = room, self.witness
        if witness is None or room.you is None or self.proof:
            return
        commitment = witness.commitment(room.game_id)
        if room.terms is None:
            self.send(wire.Commit(room.game_id, commitment))
            return
        witness.check(room.terms, room.you)
        is_awaited = not (room.started or room.places[room.you].has_agreed)
        is_rematch = _differ_in_seed_alone(self._last_terms, room.terms)
        if is_awaited and (self.agrees or witness.ticket.terms or is_rematch):
            self.agree()

    def _take_update(self, update: Update) -> None:
        if update.entry.seq < len(self.updates):
            return
        if update.entry.seq > len(self.updates) or self.must_agree:
            raise wire.malformed()
        if self.witness:
            self.witness.saw(update)
        unshown = wire.RECEIPT_DIGITS - RECEIPT_DIGITS
        self.updates.append(replace(update, receipt=update.receipt[:-unshown]))

    def _take_record(self, part: wire.RecordPart) -> None:
        if self.witness and not self.proof:
            self._record[part.first :] = map(str.encode, part.lines)
            if len(self._record) > len(self.updates):
                raise wire.malformed()
        if self.witness and part.is_last:
            try:
                self.proof = self.proof or self.witness.accept(self._record)
            except Cheated:
                self.send(wire.Received())
                raise
            self.send(wire.Received())

    def _clear_game(self) -> None:
        self.table = self.proof = self._asked = self._answer = None
        self.updates, self._record = [], []


def _check_known(room: wire.RoomState) -> None:
    said = room.terms or room
    spec = GAMES.get(said.game) if said.game == room.game else None
    with suppress(BadValue):
        if spec and (not room.terms or room.terms.rules == spec.version):
            stored_options(spec.options, said.options)
            return
    raise ParlourError(
        "other-version",
        "The host has another version of this game's rules. Whoever has the "
        "older Parlour must upgrade.",
    )


def _differ_in_seed_alone(old: Terms | None, new: Terms) -> bool:
    return old is not None and new == replace(
        old, id=new.id, commitments=new.commitments
    )


def _comings_and_goings(
    old: wire.RoomState, new: wire.RoomState
) -> Iterator[Message]:
    for was, now in zip(old.places, new.places, strict=False):
        if old.started and now.has_stand_in and not was.has_stand_in:
            yield Message(
                "stand-in",
                "A bot now plays for {who}.",
                who=now.name or bot_title(now.bot or ""),
            )
        elif old.started and was.is_here and not now.is_here:
            yield Message("away", "{who} is away.", who=now.name)
        elif old.started and now.is_here and not was.is_here:
            yield Message("back", "{who} is back.", who=now.name)
