"""The flow of a live game: what is shown when, and who is waited for.

Every move is committed first. Its steps are then shown one by one, with a rest
after a trick and a wait at a score sheet, before the next seat is asked.
"""

from collections import deque
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any

from domain.engine import narration
from domain.engine.events import PUBLIC, Beat, Viewer
from domain.engine.moves import Step
from domain.engine.players import Level
from domain.engine.updates import steps_of
from domain.errors import GameMovedOn, ParlourError
from domain.message import YOU
from domain.play.wording import possessive
from parlour.api.game import Game
from tui.app.playing.waiting import Action, Wait, Waiting
from tui.app.tables.table import DEALING, GATHERING, AnyTable, Automatic, Scene
from tui.app.widgets.room import BaseScreen

BOT_SECONDS = 0.6
TRICK_SECONDS = 1.3
HURRIED_FRAME_SECONDS = 0.05


class Director:
    def __init__(
        self,
        room: BaseScreen,
        game: Game,
        table: AnyTable,
        changed: Action,
    ) -> None:
        self._room, self._game, self._table = room, game, table
        self._history, self.waiting = game.history, Waiting(room, changed)
        self.viewer: Viewer = self._history.setup.shared_viewer
        self.step = steps_of(self._history, self._history.last_seq)[-1]
        self._queue: deque[Step] = deque()
        self._errand = room.errand(self._stall)
        self._show()

    @property
    def wait(self) -> Wait:
        return self.waiting.wait

    @property
    def has_curtains(self) -> bool:
        history = self._history
        return history.rules.has_secrets and len(history.setup.people) > 1

    def start(self) -> None:
        if self.step.seq == 0 and Beat.DEAL in self.step.beats:
            self._table.begin(DEALING)
        self._advance()

    def make(self, move: str, seat: int | None = None) -> None:
        """Commits a move, and then shows it."""
        if self._commit(move, seat):
            self._present(self._history.last_seq)

    def refuse(self, error: ParlourError) -> None:
        """A move may seem illegal only because this window is behind."""
        with suppress(ParlourError):
            if self._game.catch_up():
                self._follow_other_window()
                return
        self._room.refuse(error)

    def proceed(self) -> None:
        """Cuts a pause short, or leaves a score sheet or a curtain."""
        self._table.stop_motion()
        while self.waiting.finish() and self._is_gathering:
            self._table.stop_motion()

    def reconsider(self) -> None:
        """The table has changed its mind about moving by itself."""
        if self.wait in (Wait.PLAYER, Wait.PAUSE) and not self._queue:
            self._halt()
            self._settle()

    # Showing a move

    def _commit(self, move: str, seat: int | None) -> bool:
        try:
            self._game.play(move, seat)
        except GameMovedOn:
            self._follow_other_window()
        except ParlourError as error:
            self._stall(f"{error} The move was not made.")
        else:
            return True
        return False

    def _stall(self, trouble: ParlourError | str) -> None:
        """A game that was going on by itself stops until a key is pressed."""
        if self.wait in (Wait.BOT, Wait.PAUSE):
            self._halt()
            again = "Press Enter to try again."
            self.waiting.begin(Wait.RETRY, again, self._advance)
            trouble = f"{trouble} {again}"
        self._room.refuse(trouble)

    def _follow_other_window(self) -> None:
        self._present(self._history.last_seq)
        self._room.refuse(
            "Another window moved first, so that move was not made. "
            "This table has caught up."
        )

    def _present(self, seq: int) -> None:
        self._halt()
        if self.has_curtains and self._game.to_move != self.viewer:
            self.viewer = PUBLIC
        rests = self._table.RESTS_AFTER_TRICK
        self._queue = deque(steps_of(self._history, seq, every_trick=rests))
        self._advance()

    def _advance(self) -> None:
        if not self._queue:
            self._settle()
            return
        self.step = self._queue.popleft()
        beats = self.step.beats
        if Beat.SCORE in beats and self.has_curtains:
            self.viewer = PUBLIC
        self._show(beats=beats)
        if Beat.DEAL in beats:
            self._table.begin(DEALING)
        if Beat.SCORE in beats and self._queue:
            status = (
                "Press Enter for the next deal, or Ctrl+R to see all hands."
            )
            self.waiting.begin(Wait.SCORE, status, self._advance)
        elif Beat.TRICK in beats and self._table.RESTS_AFTER_TRICK:
            self._pause(TRICK_SECONDS, self._latest_news(), self._gather)
        else:
            self._advance()

    def _gather(self) -> None:
        if seconds := self._table.begin(GATHERING):
            self.waiting.begin(
                Wait.PAUSE, self.waiting.status, self._advance, seconds
            )
        else:
            self._advance()

    @property
    def _is_gathering(self) -> bool:
        return self._table.progress(GATHERING) is not None

    def _latest_news(self) -> str:
        told = narration.sentences_of(self._history, self.step, self.viewer)
        return told[-1] if told else ""

    # Asking for the next

    def _settle(self) -> None:
        seat = self._game.to_move
        if seat is None:
            self._show(beats=self.step.beats)
            self.waiting.begin(Wait.OVER, self._result())
            return
        view, level = self._history.view(seat), self._level_of(seat)
        if level is not None:
            self._ask_bot(seat, view, level)
        elif automatic := self._table.automatic(view):
            self._move_automatically(seat, automatic)
        elif self.has_curtains and self.viewer != seat:
            self._show()
            name = self._history.setup.names[seat]
            status = f"{possessive(name)} turn. Press Space to see your hand."
            self.waiting.begin(Wait.CURTAIN, status, partial(self._offer, seat))
        else:
            self._offer(seat)

    def _result(self) -> str:
        result = narration.result_line(self._history)
        has_resigned = self._history.positions[-1].resigned is not None
        return f"{self._latest_news()} {result}" if has_resigned else result

    def _offer(self, seat: int) -> None:
        self.viewer = seat
        self._show(active=True)
        setup = self._history.setup
        name = setup.names[seat]
        is_alone = len(setup.people) == 1 or name == YOU
        turn = "Your turn." if is_alone else f"{possessive(name)} turn."
        self.waiting.begin(
            Wait.PLAYER, turn if len(self._game.scores) > 1 else ""
        )

    def _move_automatically(self, seat: int, automatic: Automatic) -> None:
        self._show()
        move = self._history.rules.format(automatic.command)
        if automatic.seconds:
            action = partial(self.make, move, seat)
            self._pause(automatic.seconds, automatic.prompt, action)
        else:
            action = partial(self._hurry, move, seat)
            self.waiting.begin(Wait.PAUSE, automatic.prompt, action, 0.0)

    def _hurry(self, move: str, seat: int) -> None:
        deadline = monotonic() + HURRIED_FRAME_SECONDS
        while self._commit(move, seat):
            if self._game.to_move != seat or monotonic() > deadline:
                self._present(self._history.last_seq)
                return

    def _ask_bot(self, seat: int, view: Any, level: Level) -> None:
        rules, asked_at = self._history.rules, monotonic()
        status = f"{self._history.setup.names[seat]} is thinking…"

        def answered(move: str) -> None:
            rest = self._room.house.paced(BOT_SECONDS) + asked_at - monotonic()
            self.waiting.begin(
                Wait.BOT, status, partial(self.make, move, seat), rest
            )

        self._show()
        self.waiting.begin(Wait.BOT, status)
        self._errand.run(
            lambda: rules.format(rules.rank(view, level)[0].command), answered
        )

    def _level_of(self, seat: int) -> Level | None:
        """Where there is nothing to choose, the keyboard sets the pace."""
        is_played = self._history.rules.has_choices
        return self._history.setup.players[seat].bot if is_played else None

    def _show(self, active: bool = False, beats: tuple[Beat, ...] = ()) -> None:
        view = self._history.rules.view(self.step.state, self.viewer)
        live = not self._history.finished
        self._table.show(Scene(view, self.viewer, active, beats, live=live))

    def _pause(self, seconds: float, status: str, then: Action) -> None:
        paced = self._room.house.paced(seconds)
        self.waiting.begin(Wait.PAUSE, status, then, paced)

    def _halt(self) -> None:
        self._errand.cancel()
        self.waiting.halt()
