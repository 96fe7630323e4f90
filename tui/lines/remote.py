"""A remote table in lines: the waiting room, chat and consent."""

import sys
from functools import partial

from domain.message import label
from parlour.net import wire
from parlour.net.sitting import Sitting
from parlour.net.wording import LINE_LOST, proposal_in_words, terms_in_words
from parlour.session.seat import Seat
from tui.lines.play import YES, LinePlay
from tui.lines.terminal import Terminal


class RemoteLinePlay(LinePlay):
    def __init__(self, sitting: Sitting, terminal: Terminal) -> None:
        sitting.patience = 60
        self._sitting, self._was_connected = sitting, True
        super().__init__(sitting.seats_here(), terminal)
        sitting.listen(self._pass_on_news)

    def _greet(self) -> None:
        super()._greet()
        self._say(
            label(
                "Type say and some words to chat, or bot to seat one for a "
                "player who is away."
            ),
            "",
        )

    def _turn(self) -> bool:
        sitting, guest = self._sitting, self._sitting.guest
        if self._seats.to_move(self._latest):
            print(end="\a" if self._terminal.is_live else "")
            return super()._turn()
        guest.until(
            lambda: len(guest.updates) > sitting.shown or sitting.proposal
        )
        if asked := sitting.proposal:
            self._say(
                proposal_in_words(guest.room, asked), label("Type yes or no.")
            )
            sitting.send(wire.Vote((self._ask() or "").lower() in YES))
            guest.until(lambda: sitting.proposal != asked, sitting.patience)
            return True
        return super()._turn()

    def _move(self, seat: Seat, line: str) -> bool:
        sitting, (word, _, rest) = self._sitting, line.partition(" ")
        if word.lower() == "say":
            sitting.chat(rest)
        elif line.lower() == "bot":
            sitting.send(wire.Propose("stand-in", next(iter(sitting.away), 0)))
        elif line.lower() in (*YES, "no") and sitting.proposal:
            sitting.send(wire.Vote(line.lower() in YES))
        else:
            return super()._move(seat, line)
        return False

    def _pass_on_news(self) -> None:
        """In the connection's thread, since this one may be reading a line."""
        sitting, guest = self._sitting, self._sitting.guest
        news = sitting.take_notices()
        if self._was_connected and not (
            guest.is_connected or guest.is_over or sitting.is_closed
        ):
            news.append(LINE_LOST)
        if (
            sitting.proposal != self._asked
            and sitting.proposal
            and self._seats.to_move(self._latest)
        ):
            news += [
                proposal_in_words(guest.room, sitting.proposal),
                label("Type yes or no."),
            ]
        self._was_connected, self._asked = guest.is_connected, sitting.proposal
        self._say(*news)
        sys.stdout.flush()

    _asked: wire.Proposal | None = None

    def _take_leave(self) -> None:
        super()._take_leave()
        if self._latest.standing.to_move is None:
            for guest in self._sitting.own:
                guest.until(partial(getattr, guest, "is_settled"))
            self._say(*filter(None, [self._sitting.proof]))


def sit_in_lines(sitting: Sitting, terminal: Terminal) -> None:
    """Whoever joins in lines agrees to the terms by joining."""
    guest = sitting.connect(agrees=True).guest
    terminal.say(*terms_in_words(guest))
    if not guest.room.started:
        terminal.say(label("Waiting for the other players."))
    sys.stdout.flush()
    sitting.wait_for_start()
    RemoteLinePlay(sitting, terminal).play()
