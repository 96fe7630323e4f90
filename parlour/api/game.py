"""A game in progress, as programs play it."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from domain.catalogue import spec_of
from domain.engine.clocks import plus
from domain.engine.events import OPEN, PUBLIC, Viewer, as_data
from domain.engine.new_game import Request, open_game
from domain.engine.players import read_level
from domain.errors import unknown
from domain.message import label
from parlour.session.host import Host
from parlour.session.view import View
from storage.wordlists.lists import ShippedLists


class Game:
    """Nobody moves unasked: the caller plays every seat, forced moves too."""

    def __init__(self, host: Host) -> None:
        self.id, self.host, self.history = host.id, host, host.history

    def __repr__(self) -> str:
        return f"<Game {self.history.setup.game} {self.id}>"

    @property
    def to_move(self) -> int | None:
        """A seat from 0; None once the game is over."""
        return self.history.standing().to_move

    @property
    def scores(self) -> list[int]:
        """One a seat. Partners have the same."""
        return list(self.history.standing().scores)

    @property
    def winners(self) -> list[int]:
        """Seats. Empty until the game is over, and after a draw."""
        return list(self.history.standing().winners)

    @property
    def clocks(self) -> list[int]:
        """The milliseconds that each seat has left. Empty without a clock."""
        left = self.history.clocks[-1].left
        return list(plus(left, self.to_move, -self.host.clock.watch.ms))

    @property
    def receipt(self) -> str | None:
        """`seq:hash` of the last entry. None for a game outside a log."""
        return self.host.journal.receipt() if self.host.journal else None

    def view(self, seat: Viewer) -> View:
        history, seats = self.history, range(self.history.table.seats)
        if seat not in (*seats, PUBLIC, OPEN):
            raise unknown(label("seat"), seat, seats)
        return View.of(
            history.table, seat, history.view(seat), history.standing()
        )

    def legal_moves(self) -> list[str]:
        """All but `take back` and `resign`."""
        if (seat := self.to_move) is None:
            return []
        table, view = self.history.table, self.history.view(seat)
        return list(map(table.notation.format, table.rules.legal(view)))

    def hint(self, level: str = "hard") -> str:
        """The move that a bot of that level would make."""
        return self.host.bot_move(read_level(level))

    def play(self, move: str, seat: int | None = None) -> list[dict[str, Any]]:
        """Returns the move's events as in the log. A refusal changes nothing.

        After `GameMovedOn` the game is up to date with the other writer. A
        move that comes too late is logged as `time out`.
        """
        return list(as_data(self.host.play(move, seat).events))


def new_game(
    name: str,
    seed: str | None = None,
    options: Mapping[str, object] | None = None,
    players: Sequence[str] | None = None,
    deals: Sequence[Iterable[object]] | None = None,
) -> Game:
    """A game that is dealt and waits for its first move. Nothing is saved.

    `players` are names or `bot:LEVEL`, one a seat. `deals` set the first
    deals: each is a whole deck or bag, top first.
    """
    asked = Request(name, seed, options or {}, players or (), deals or ())
    return Game(
        Host(uuid.uuid4().hex, open_game(spec_of(name), asked, ShippedLists()))
    )
