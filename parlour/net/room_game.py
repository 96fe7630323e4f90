"""The game at a hosted table: its moves, its bots, and who is told what."""

import asyncio
from functools import cache, partial
from typing import TYPE_CHECKING

import msgspec

from domain.engine.events import PUBLIC, Viewer, to_json
from domain.engine.moves import ABANDON, RESIGN, TAKE_BACK, Entry, tidy
from domain.engine.players import BOT_PREFIX
from domain.engine.updates import update_for
from domain.errors import GameMovedOn, IllegalMove, ParlourError
from parlour.net import wire
from parlour.net.clocks import RoomClock
from parlour.session.host import Host
from parlour.session.own_bots import BotFailed
from storage.db.journal import LogJournal

if TYPE_CHECKING:
    from parlour.net.room import Member, Room

RECORD_PART = 200
RETRY_SECONDS = 2


class RoomGame:
    def __init__(self, journal: LogJournal, room: "Room") -> None:
        self._saved, self._journal, self._room = journal.saved, journal, room
        self._history = journal.saved.history
        self._host = Host(journal.saved.id, self._history, journal)
        self._bots: asyncio.Task[None] | None = None
        self._clock = RoomClock(self._host.clock, self._history, self._alarm)
        self.put_away = self._host.clock.put_away

    @property
    def is_over(self) -> bool:
        return self._history.finished

    @property
    def last_seq(self) -> int:
        return self._history.last_seq

    def greet(self, member: "Member") -> None:
        """It may have lost the line between the last move and the record."""
        if self.is_over:
            self._send_record(member)

    async def take(self, member: "Member", seat: int, asked: wire.Move) -> bool:
        """True if it was made now. A move that is sent twice is made once."""
        later = self._history.entries[asked.after + 1 :]
        if made := [e for e in later if (e.seat, e.move) == (seat, asked.move)]:
            member.send(wire.Accepted(asked.after, made[0].seq))
            return False
        move = tidy(asked.move).lower()
        if asked.after != self._history.last_seq and move != RESIGN:
            raise GameMovedOn.refusal()
        if move in (TAKE_BACK, ABANDON):
            entry = self._ask_to_take_back(move, seat)
        else:
            notes = {"hint": asked.hint} if asked.hint else {}
            entry = await self.answer(asked.after, asked.move, seat, **notes)
        member.send(wire.Accepted(asked.after, entry.seq))
        return True

    async def answer(
        self, after: int, move: str, seat: int, **notes: str
    ) -> Entry:
        """It is committed before anybody is told."""
        write = partial(self._host.answer, move, seat, after, **notes)
        try:
            return await self._room.commits.run(self._journal, write)
        finally:
            self._moved()

    def take_back(self, seat: int) -> None:
        self._host.play(TAKE_BACK, seat)
        self._moved()

    def ready(self, seat: int, after: int) -> None:
        if self._clock.ready(seat, after):
            self.tell()

    def catch_up(self) -> None:
        """Another process may have abandoned the game."""
        if not self.is_over and self._host.catch_up():
            self._moved()

    def tell(self) -> None:
        """Sends each member what it lacks, and wakes the bots."""
        last, made = self._history.last_seq, cache(self._update)
        ticking = self._clock.adjust()
        for member in self._room.members:
            if ticking:  # First, so that whoever has a move has its clock.
                member.send(ticking)
            seat, is_behind = self._room.seat_of(member), member.told < last
            for seq in range(member.told + 1, last + 1):
                member.send(made(seq, PUBLIC if seat is None else seat))
            member.told = last
            if is_behind and self.is_over:
                self._send_record(member)
        is_idle = self._bots is None or self._bots.done()
        if is_idle and (self._bot_to_move() or self.is_over):
            self._bots = asyncio.create_task(self._run_bots())

    def _alarm(self) -> None:
        try:
            self._host.clock.call_time()
        except ParlourError:  # Such as a full disk, which may be cleared.
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._moved)
        else:
            self._moved()

    def _moved(self) -> None:
        self.tell()
        self._room.moved()

    def _ask_to_take_back(self, move: str, seat: int) -> Entry:
        """It is made at once only if no other person need agree."""
        if move == ABANDON or not self._room.seating.asked.take_backs:
            raise IllegalMove(
                "not-in-terms", "The terms of this table do not allow that."
            )
        seq = self._history.propose(TAKE_BACK, seat).seq
        self._room.propose("take-back", seat)
        if self._history.last_seq < seq:
            raise IllegalMove(
                "consent-asked", "The move comes back if the others agree."
            )
        return self._history.entries[seq]

    def _update(self, seq: int, viewer: Viewer) -> wire.Moved:
        receipt = f"{seq}:{self._saved.hashes[seq][: wire.RECEIPT_DIGITS]}"
        update = update_for(self._history, seq, viewer, receipt)
        return wire.Moved(self._saved.id, msgspec.Raw(to_json(update)))

    def _send_record(self, member: "Member") -> None:
        seat = self._room.seat_of(member)
        if seat is None or not self._room.seating.chairs[seat].is_guest:
            return
        lines = tuple(line.decode() for line in self._journal.lines())
        for first in range(0, len(lines), RECORD_PART):
            end = first + RECORD_PART
            member.send(
                wire.RecordPart(first, lines[first:end], end >= len(lines))
            )

    def _bot_to_move(self) -> str | None:
        if (seat := self._history.standing().to_move) is None:
            return None
        chair = self._room.seating.chairs[seat]
        return chair.stand_in or chair.bot

    async def _run_bots(self) -> None:
        """They think in a thread, so that they hold up no other table."""
        history = self._history
        while level := self._bot_to_move():
            seq, seat = history.last_seq, history.standing().to_move or 0
            is_own = level == history.table.players[seat].bot
            notes = {} if is_own else {"by": BOT_PREFIX + level}
            try:
                move = await asyncio.to_thread(self._host.bot_move, level, seq)
                if seq == history.last_seq and self._bot_to_move():
                    await self.answer(seq, move, seat, **notes)
            except BotFailed as failure:
                self._room.replace_bot(seat, failure)
            except GameMovedOn:
                continue
            except ParlourError:  # Such as a full disk, which may be cleared.
                await asyncio.sleep(RETRY_SECONDS)
        if self.is_over:
            self._host.own_bots.close()
