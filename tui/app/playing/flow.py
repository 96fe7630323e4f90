"""The flow of a live game: what is shown when, and who is waited for.

Every move is committed first. Its steps are then shown one by one, with a rest
after a trick and a wait at a score sheet, before the next seat is asked.
"""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from time import monotonic

from domain.engine.events import PUBLIC, Beat, Viewer
from domain.engine.moves import RESIGN, TIME_OUT, Step, Update
from domain.engine.narration import result_line, sentences
from domain.errors import GameMovedOn, ParlourError
from domain.message import NOTHING, YOU, Message, Name, label, paragraph
from parlour.session.own_bots import BotFailed
from parlour.session.seat import Seat, SeatsHere
from tui.app.background import BackgroundTask, refusals_to
from tui.app.playing.waiting import Action, Wait, Waiting
from tui.app.tables.catalogue import TableScreen
from tui.app.tables.table import DEALING, GATHERING, Automatic, Scene

OTHERS_SECONDS = 0.6
TRICK_SECONDS = 1.3
HURRIED_FRAME_SECONDS = 0.05
_AT_SCORE = label("Press Enter for the next deal, or Ctrl+R to see all hands.")
_CAUGHT_UP = Message(
    "caught-up",
    "Another window moved first, so that move was not made. This table has "
    "caught up.",
)
_AT_CURTAIN = Message(
    "curtain", "{who:whose} turn. Press Space to see your hand."
)


class GameFlow:
    """On show is step `place` of `latest`, which everybody here may know."""

    def __init__(
        self, owner: TableScreen, seats: SeatsHere, changed: Action
    ) -> None:
        self._owner, self.seats, self.widget = owner, seats, owner.widget
        self.table, self.viewer = seats.info.table, seats.info.viewer
        self.waiting = Waiting(owner, changed)
        self._background = BackgroundTask(owner, self._stall)
        self._fetch()
        self._show()

    @property
    def wait(self) -> Wait:
        return self.waiting.wait

    @property
    def seq(self) -> int:
        return self.latest.entry.seq

    @property
    def step(self) -> Step:
        return self.seen_by(self.viewer).steps[self.place]

    @property
    def is_live(self) -> bool:
        return self.latest.standing.to_move is not None

    def updates(self, viewer: Viewer) -> Sequence[Update]:
        """A seat is asked once a move, so the game cannot slip ahead unseen."""
        if viewer not in self._updates:
            self._updates[viewer] = self.seats[viewer].updates()
        return self._updates[viewer]

    def seen_by(self, viewer: Viewer) -> Update:
        if viewer not in self._seen:
            self._seen[viewer] = self.updates(viewer)[self.seq]
        return self._seen[viewer]

    def start(self) -> None:
        if self.seq == 0 and Beat.DEAL in self.step.beats:
            self.widget.begin(DEALING)
        self._settle()

    def make(self, seat: Seat, move: str) -> None:
        self._commit(partial(seat.submit, move, self.seq))

    def refuse(self, error: ParlourError) -> None:
        """A move may seem illegal only because this window is behind."""
        with suppress(ParlourError):
            if self.seats.shared.updates(self.seq):
                self._present()
                error = GameMovedOn(_CAUGHT_UP)
        self._owner.refuse(error)

    def proceed(self) -> None:
        """Cuts a pause short, or leaves a score sheet or a curtain."""
        self.widget.stop_motion()
        while self.waiting.finish() and self._is_gathering:
            self.widget.stop_motion()

    def catch_up(self) -> None:
        """Shows the latest move."""
        with refusals_to(self._stall):
            self._present()

    def reconsider(self) -> None:
        """The table has changed its mind about moving by itself."""
        if self.wait in (Wait.PLAYER, Wait.PAUSE) and self._is_at_last_step:
            self._halt()
            self._settle()

    # Showing a move

    def _commit(self, commit: Action) -> None:
        try:
            commit()
        except GameMovedOn as error:
            self.refuse(error)
        except ParlourError as error:
            self._stall(error, label("The move was not made."))
        else:
            self.catch_up()

    def _stall(self, error: ParlourError, more: Message = NOTHING) -> None:
        """A game that was going on by itself stops until a key is pressed."""
        again = NOTHING
        if isinstance(error, BotFailed):
            self._offer_ours(error)
            return
        if not self.waiting.is_asking:
            self._halt()
            again = label("Press Enter to try again.")
            self.waiting.begin(Wait.RETRY, again, self._resume)
        self._owner.tell(paragraph(error.message, more, again), "refusal")

    def _offer_ours(self, failure: BotFailed) -> None:
        def accept() -> None:
            failure.seat_ours()
            self._resume()

        offer = label("Enter seats one of Parlour's bots, and Esc leaves.")
        self._halt()
        self.waiting.begin(Wait.RETRY, offer, accept)
        self._owner.tell(paragraph(offer, failure.message), "refusal")

    def _resume(self) -> None:
        """From the latest move: some may precede the one that failed."""
        with refusals_to(self._stall):
            self._fetch()
            self._settle()

    def _fetch(self) -> None:
        viewer, updates = self.seats.info.viewer, self.seats.shared.updates()
        self.latest = updates[-1]
        self.place = len(self.latest.steps) - 1
        self._updates, self._seen = {viewer: updates}, {viewer: self.latest}

    def _present(self) -> None:
        self._fetch()
        self._halt()
        if self.latest.standing.to_move != self.viewer:
            self._hide_hand()
        self.place = -1
        self._advance()

    def _hide_hand(self) -> None:
        if self.seats.has_curtains:
            self.viewer = PUBLIC

    @property
    def _is_at_last_step(self) -> bool:
        return self.place == len(self.latest.steps) - 1

    def _advance(self) -> None:
        if self._is_at_last_step:
            self._settle()
            return
        self.place += 1
        if Beat.SCORE in (beats := self.latest.steps[self.place].beats):
            self._hide_hand()
        self._show(beats=beats)
        if Beat.DEAL in beats:
            self.widget.begin(DEALING)
        if Beat.SCORE in beats and not self._is_at_last_step:
            self.waiting.begin(Wait.SCORE, _AT_SCORE, self._advance)
        elif Beat.TRICK in beats and self.widget.RESTS_AFTER_TRICK:
            self._pause(TRICK_SECONDS, self._news(), self._gather)
        else:
            self._advance()

    def _gather(self) -> None:
        if seconds := self.widget.begin(GATHERING):
            status = self.waiting.status
            self.waiting.begin(Wait.PAUSE, status, self._advance, seconds)
        else:
            self._advance()

    @property
    def _is_gathering(self) -> bool:
        return self.widget.progress(GATHERING) is not None

    def _news(self) -> Message:
        told = sentences(self.table, self.latest.entry, self.step.events)
        return told[-1] if told else NOTHING

    # Asking for the next

    def _settle(self) -> None:
        number = self.latest.standing.to_move
        if number is None:
            self._end()
        elif (seat := self.seats.to_move(self.latest)) is None:
            self._wait_for(self.table.names[number])
        elif automatic := self.widget.automatic(self.seen_by(number).view):
            self._move_automatically(seat, automatic)
        elif self.seats.has_curtains and self.viewer != number:
            self._draw_curtain(number)
        else:
            self._offer(number)

    def _end(self) -> None:
        self._show(beats=self.step.beats)
        is_cut_short = self.latest.entry.move in (RESIGN, TIME_OUT)
        news = self._news() if is_cut_short else None
        result = result_line(self.table, self.latest.standing)
        self.waiting.begin(Wait.OVER, paragraph(news, result))

    def _draw_curtain(self, seat: int) -> None:
        self._hide_hand()
        self._show()
        status = _AT_CURTAIN.using(who=self.table.names[seat])
        self.waiting.begin(Wait.CURTAIN, status, partial(self._offer, seat))

    def _offer(self, seat: int) -> None:
        self.viewer, table = seat, self.table
        self._show(active=True)
        who = Name(YOU) if len(self.seats.people) == 1 else table.names[seat]
        turn = Message("your-turn", "{who:whose} turn.", who=who)
        self.waiting.begin(Wait.PLAYER, turn if table.seats > 1 else NOTHING)

    def _move_automatically(self, seat: Seat, automatic: Automatic) -> None:
        self._show()
        move = self.table.notation.format(automatic.command)
        action = partial(self.make, seat, move)
        if not automatic.seconds:
            action = partial(self._commit, partial(self._hurry, seat, move))
        self._pause(automatic.seconds, automatic.prompt, action)

    def _hurry(self, seat: Seat, move: str) -> None:
        deadline = monotonic() + HURRIED_FRAME_SECONDS
        for seq in itertools.count(self.seq):
            seat.submit(move, seq)
            is_own = self.seats.to_move(seat.updates(seq)[0]) is seat
            if not is_own or monotonic() > deadline:
                return

    def _wait_for(self, who: Name) -> None:
        due = monotonic() + self.widget.paced(OTHERS_SECONDS)
        status = Message("thinking", "{who} is thinking…", who=who)

        def chosen(commit: Action) -> None:
            then = partial(self._commit, commit)
            self.waiting.begin(Wait.OTHERS, status, then, due - monotonic())

        self._show()
        self.waiting.begin(Wait.OTHERS, status)
        self._background.run(self.seats.shared.wait, chosen)

    def _show(self, active: bool = False, beats: tuple[Beat, ...] = ()) -> None:
        view, can_act = self.step.view, self.table.spec.has_choices
        live = self.is_live and bool(can_act or self.seats.to_move(self.latest))
        over = self.step.standing.to_move is None
        scene = Scene(view, self.viewer, active, beats, live=live, over=over)
        self.widget.show(scene)

    def _pause(self, seconds: float, status: Message, then: Action) -> None:
        paced = self.widget.paced(seconds)
        self.waiting.begin(Wait.PAUSE, status, then, paced)

    def _halt(self) -> None:
        self._background.cancel()
        self.waiting.halt()
