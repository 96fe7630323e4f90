"""A seat at a table on another machine, as programs play it."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from domain.engine.events import PUBLIC, Viewer, as_data
from domain.engine.moves import Update
from domain.engine.players import read_level
from domain.engine.spec import Table
from domain.errors import IllegalMove
from parlour.net import wire
from parlour.net.invitation import Invitation
from parlour.net.sitting import Sitting
from parlour.net.tables import join_table
from parlour.services.library import open_store
from parlour.session.clock import readings
from parlour.session.view import View


class RemoteGame:
    """It has a `Game`'s members, for its own seat alone."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._guest = sitting, sitting.guest
        self.chat = sitting.chat
        sitting.patience = 60

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def close(self) -> None:
        """The seat is kept: `join` takes it again."""
        self._sitting.close()

    @property
    def seat(self) -> int | None:
        """None for a watcher."""
        return self._guest.room.you

    @property
    def id(self) -> str:
        return self._guest.room.game_id

    @property
    def to_move(self) -> int | None:
        return self._latest.standing.to_move

    @property
    def scores(self) -> list[int]:
        return list(self._latest.standing.scores)

    @property
    def winners(self) -> list[int]:
        return list(self._latest.standing.winners)

    @property
    def clocks(self) -> list[int]:
        """The milliseconds that each seat has left. Empty without a clock."""
        return list(readings(self._guest.clock, self._latest))

    @property
    def receipt(self) -> str:
        return self._latest.receipt

    @property
    def proposal(self) -> str | None:
        """`take-back`, `stand-in` or `rematch`, if one waits for our `vote`."""
        asked = self._sitting.proposal
        return asked.kind if asked else None

    def vote(self, yes: bool) -> None:
        self._sitting.send(wire.Vote(bool(yes)))

    def messages(self) -> list[str]:
        """Chat and news of the players, since it was last asked."""
        return list(map(str, self._sitting.take_notices()))

    def wait(self, timeout: float | None = None) -> bool:
        """True when it is our move. False once the game is over and checked."""
        guest = self._guest
        if not guest.until(
            lambda: guest.is_settled or self._is_our_move, timeout
        ):
            raise TimeoutError(f"It was not our move within {timeout} s.")
        guest.clock.run(len(guest.updates) - 1)
        return not guest.is_settled

    def view(self) -> View:
        latest = self._latest
        viewer: Viewer = PUBLIC if self.seat is None else self.seat
        return View.of(self._table, viewer, latest.view, latest.standing)

    def legal_moves(self) -> list[str]:
        """Empty unless it is our move."""
        moves = (
            self._table.rules.legal(self._latest.view)
            if self._is_our_move
            else ()
        )
        return list(map(self._table.notation.format, moves))

    def hint(self, level: str = "hard") -> str:
        """Worked out on this machine, from this seat's view."""
        if not self._is_our_move:
            raise IllegalMove("out-of-turn", "It is not your move.")
        command = self._table.bot(read_level(level)).choose(self._latest.view)
        return self._table.notation.format(command)

    def play(self, move: str) -> list[dict[str, Any]]:
        """Returns the move's events, as this seat saw them."""
        seq = self._latest.entry.seq
        seat = self._sitting.seats_here().shared
        seat.submit(move, seq)
        return list(as_data(seat.updates()[-1].entry.events))

    @property
    def _is_our_move(self) -> bool:
        updates = self._guest.updates
        return (
            bool(updates)
            and self._guest.is_caught_up
            and self.seat is not None
            and updates[-1].standing.to_move == self.seat
        )

    @property
    def _latest(self) -> Update:
        if not self._guest.updates:
            raise wire.not_started()
        return self._guest.updates[-1]

    @property
    def _table(self) -> Table:
        if self._guest.table is None:
            raise wire.not_started()
        return self._guest.table


def join(
    invitation: str,
    name: str | None = None,
    log: str | Path | None = None,
    seat: int | None = None,
    watch: bool = False,
) -> RemoteGame:
    """Agrees to the host's terms. The record goes into `log` at the end."""
    read = Invitation.parse(invitation)
    with ExitStack() as undo:
        store = undo.enter_context(open_store(log))
        sitting = join_table(store, read, name, seat, watch)
        sitting.on_close.push(undo.pop_all())
    return RemoteGame(sitting.connect(agrees=True))
