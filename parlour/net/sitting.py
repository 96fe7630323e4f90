"""The people at one keyboard, at a table that is reached over a socket."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import Self

from domain.engine.events import PUBLIC
from domain.engine.moves import MOVE_LIMIT, SHARED_MOVES, Update, tidy
from domain.errors import GameMovedOn, ParlourError
from domain.message import Message
from parlour.net import wire
from parlour.net.guest import MOST_NOTICES, Guest
from parlour.net.invitation import Invitation
from parlour.session.seat import SeatInfo, SeatsHere
from parlour.text import sanitize

DELIVERY_SECONDS = 5
FAR_BEHIND = 16


class Sitting:
    """`guest` hears all that everybody here may know. `own` have the seats."""

    def __init__(
        self, invitation: Invitation, guest: Guest, own: Sequence[Guest]
    ) -> None:
        self.invitation, self.guest, self.own = invitation, guest, own
        self.on_close, self.is_closed = ExitStack(), False
        self.shown = 0
        """How many updates the screen has been given. It sets the pace."""
        self.heard: deque[Message] = deque(maxlen=MOST_NOTICES)
        """The notices that have been taken, over all of the evening."""
        self.patience = 3.0
        """Seconds that a move waits for the host's answer."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def connect(self, agrees: bool) -> Self:
        """With `agrees`, the terms are taken unread."""
        with ExitStack() as undo:
            undo.callback(self.close)
            for guest in self._all:
                guest.agrees = agrees
                self.on_close.callback(guest.close)
                guest.connect()
            undo.pop_all()
        return self

    def close(self) -> None:
        """A record that is on its way is waited for."""
        for guest in self.own:
            if guest.is_over:
                with suppress(ParlourError):
                    guest.until(
                        partial(getattr, guest, "is_settled"), DELIVERY_SECONDS
                    )
        self.is_closed = True
        self.listen(lambda: None)
        self.on_close.close()

    def listen(self, listener: Callable[[], object]) -> None:
        """It is called, in another thread, whenever anything changes."""
        for guest in self._all:
            guest.listener = listener

    @property
    def received(self) -> int:
        game = self.guest.room.game_id
        return min(
            len(g.updates) if g.room.game_id == game else 0 for g in self._all
        )

    @property
    def failure(self) -> ParlourError | None:
        return next(
            (guest.failure for guest in self._all if guest.failure), None
        )

    @property
    def proposal(self) -> wire.Proposal | None:
        """One that waits for somebody here."""
        asked, seats = (
            self.guest.room.proposal,
            {guest.room.you for guest in self.own},
        )
        return asked if asked and seats & set(asked.waiting) else None

    @property
    def away(self) -> list[int]:
        """The people who are not connected, and have no stand-in."""
        places = enumerate(self.guest.room.places)
        return [
            n for n, p in places if p.name and not (p.is_here or p.has_stand_in)
        ]

    @property
    def proof(self) -> Message | None:
        """What was proved, once the game is over and its record checked."""
        if not self.own or not all(guest.is_settled for guest in self.own):
            return None
        return self.own[0].proof or Message(
            "proved",
            "The seed was shared, so each guest can check that nobody chose "
            "the deal.",
        )

    def take_notices(self) -> list[Message]:
        with self.guest.changed:
            notices, self.guest.notices = self.guest.notices, []
        self.heard += notices
        return notices

    def send(self, packet: wire.Packet) -> None:
        """For everybody here."""
        for guest in self.own:
            guest.send(packet)

    def chat(self, text: str) -> None:
        said = sanitize(" ".join(text.split()))[:MOVE_LIMIT]
        (self.own or [self.guest])[0].send(wire.Chat(said))

    def wait_for_start(self, seconds: float | None = None) -> bool:
        return all(
            guest.until(partial(getattr, guest, "updates"), seconds)
            for guest in self._all
        )

    def seats_here(self) -> SeatsHere:
        """For the game that has started, as it stands."""
        self.shown = self.received
        seats = {guest: RemoteSeat(self, guest) for guest in self._all}
        return SeatsHere(
            seats[self.guest], (seats[guest] for guest in self.own)
        )

    def show(self, count: int) -> None:
        """Each connection is told separately, so all must have caught up."""
        for guest in self._all:
            guest.until(partial(_has, guest, count), self.patience)
        self.shown = max(self.shown, min(count, self.received))

    @property
    def _all(self) -> list[Guest]:
        return list(dict.fromkeys([*self.own, self.guest]))


def _has(guest: Guest, count: int) -> bool:
    return len(guest.updates) >= count


class RemoteSeat:
    """A `Seat` whose host is at the other end of a socket."""

    def __init__(self, sitting: Sitting, guest: Guest) -> None:
        assert guest.table is not None
        self._sitting, self._guest, self._updates = (
            sitting,
            guest,
            guest.updates,
        )
        seat, room = guest.room.you, guest.room
        self.info = SeatInfo(
            room.game_id,
            guest.table,
            PUBLIC if seat is None else seat,
            room.hints,
        )
        self._hint, self.clock = "", guest.clock

    def updates(self, after: int = -1) -> Sequence[Update]:
        return self._updates[after + 1 : self._sitting.shown]

    def check(self, move: str) -> str:
        """Only the host can tell whether it is legal."""
        text, notation = tidy(move), self.info.table.notation
        if text.lower() in SHARED_MOVES:
            return text.lower()
        return notation.format(notation.parse(text, self.updates()[-1].view))

    def submit(self, move: str, expected_seq: int) -> None:
        sitting, asked = (
            self._sitting,
            wire.Move(expected_seq, self.check(move), self._hint),
        )
        try:
            sitting.show(self._guest.play(asked, sitting.patience) + 1)
        except GameMovedOn:
            sitting.show(len(self._updates))
            raise
        self._hint = ""

    def wait(self) -> Callable[[], None]:
        """One who has fallen far behind is not walked through it all."""
        count = self._sitting.shown + 1
        self._guest.until(lambda: len(self._updates) >= count)
        if len(self._updates) > count + FAR_BEHIND:
            count = len(self._updates)
        return partial(self._sitting.show, count)

    def note_help(self, **given: str) -> None:
        self._hint = self._hint or given.get("hint", "")
