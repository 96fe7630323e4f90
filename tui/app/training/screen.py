"""The screen that every puzzle is set on, and the wait for the first."""

from collections.abc import Collection, Iterable

from textual.containers import Container
from textual.dom import DOMNode
from textual.widget import Widget

from domain.engine.narration import score_line
from domain.message import label
from parlour.services.training.exercise import Exercise
from parlour.services.training.session import TrainingSession
from tui.app.background import BackgroundTask
from tui.app.base_screen import BaseScreen
from tui.app.keys import Key, keymap
from tui.app.openings import OpenTable
from tui.app.tables.catalogue import TableScreen
from tui.app.tables.table import Scene, TableWidget
from tui.app.training.panel import PuzzlePanel
from tui.app.widgets.inputs import EntryLine

_TITLE = label("Training")
_LOOKING = label("Looking for a puzzle…")
_CHECKING = label("The expert is checking this game's mistakes…")
_NO_MORE = label("This game has no more puzzles. Press Esc to go back.")
_NONE_SURE = label(
    "This game has no mistake that the expert is sure of. Press Esc to go back."
)
_ANSWERED = label("Press Enter for the next puzzle, or b to play on from here.")


class NextPuzzle:
    """Puts the session's next puzzle in a screen's place."""

    def __init__(self, owner: BaseScreen, session: TrainingSession) -> None:
        self._owner, self._session = owner, session
        self._background = BackgroundTask(owner, owner.refuse)
        self._is_handed_on = False

    @property
    def busy(self) -> bool:
        return self._background.busy or self._is_handed_on

    def fetch(self) -> None:
        if not self.busy:
            self._background.run(self._session.next, self._arrive)

    def leave(self) -> None:
        if not self._is_handed_on:
            self._session.stop()

    def _arrive(self, exercise: Exercise | None) -> None:
        owner = self._owner
        if exercise is None:
            is_first = isinstance(owner, TrainingScreen)
            owner.tell(_NONE_SURE if is_first else _NO_MORE, "result")
            return
        self._is_handed_on = True
        while owner.app.screen is not owner:  # Such as help, opened meanwhile.
            owner.app.pop_screen()
        owner.app.switch_screen(PuzzleScreen(self._session, exercise))


class TrainingScreen(BaseScreen):
    BINDINGS = keymap("training", Key("escape", "back", label("Back")))

    def __init__(self, session: TrainingSession) -> None:
        super().__init__()
        self._next = NextPuzzle(self, session)
        self._news = _CHECKING if session.source else _LOOKING

    def compose_body(self) -> Iterable[Widget]:
        yield Container(id="stage")

    def on_mount(self) -> None:
        self.title_bar.show(_TITLE)
        self.tell(self._news)
        self._next.fetch()

    def on_unmount(self) -> None:
        self._next.leave()


class PuzzleScreen(TableScreen):
    BINDINGS = keymap(
        "puzzle",
        Key("enter", "next", label("Next"), label("The next puzzle")),
        Key("b", "play_on", label("Play on"), label("Play on from here")),
        Key("ctrl+k", "skip", label("Skip"), label("Skip this puzzle")),
        Key("colon", "type_move", label("Type"), label("Type a move")),
        Key("escape", "back", label("Back")),
    )

    def __init__(self, session: TrainingSession, exercise: Exercise) -> None:
        super().__init__(exercise.info)
        self._session, self.exercise = session, exercise
        self._next = NextPuzzle(self, session)
        self._coach = BackgroundTask(self, self.refuse)
        self.panel = PuzzlePanel(exercise.question, exercise.clues)
        how = self.table.notation.help
        self._move_line = EntryLine(label("Move:"), how, self._answer)
        self.widget.show(Scene(exercise.view, exercise.info.viewer, True))

    @property
    def guarded_keys(self) -> Collection[str]:
        return () if self.has_class("-typing") else {"enter", "ctrl+k"}

    def key_owners(self) -> list[DOMNode]:
        return [self.widget, self]

    def compose_body(self) -> Iterable[Widget]:
        yield Container(self.widget, self.panel, id="stage")
        yield self._move_line

    def on_mount(self) -> None:
        self.set_focus(self.widget)
        self._update()

    def on_unmount(self) -> None:
        self._next.leave()

    def _update(self) -> None:
        score = score_line(self.table, self.exercise.standing)
        self.title_bar.show(self.table.spec.title, score, self._session.tally)
        if self.exercise.attempt:
            self.tell(_ANSWERED, "result")
        else:
            self.tell(self.widget.instruction(), "turn")
        self.refresh_bindings()

    def on_table_widget_moved(self, message: TableWidget.Moved) -> None:
        self._answer(message.move)

    def on_table_widget_changed(self, message: TableWidget.Changed) -> None:
        self._update()
        self.tell(message.refusal, "refusal")

    def _answer(self, move: str) -> None:
        exercise = self.exercise
        if exercise.attempt or self._next.busy:
            return
        with self.refusing():
            outcome = exercise.answer(move)
            self.panel.show_outcome(outcome, outcome.code == "solved")
            self._show_answer()
            self._coach.run(exercise.explanation, self.panel.explain)

    def _show_answer(self) -> None:
        exercise, best = self.exercise, self.exercise.answers[0]
        self.widget.view_changed()
        viewer = exercise.info.viewer
        self.widget.show(Scene(exercise.view, viewer, suggestion=best))
        self.widget.can_focus = False
        self.set_focus(None)
        self._update()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_answered = self.exercise.attempt is not None
        if action in ("next", "play_on"):
            return is_answered
        return not (is_answered and action in ("skip", "type_move"))

    def action_next(self) -> None:
        self.tell(_LOOKING)
        self._next.fetch()

    action_skip = action_next

    def action_type_move(self) -> None:
        self._move_line.open()

    def action_play_on(self) -> None:
        with self.refusing():
            seats = self.exercise.play_on().seats_here(sets_pace=True)
            self.post_message(OpenTable(seats))

    def action_back(self) -> None:
        if self.exercise.attempt or not self.widget.escape():
            super().action_back()
