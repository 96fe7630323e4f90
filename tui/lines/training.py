"""Training in lines: each is an answer, `skip` or `quit`."""

from domain.errors import IllegalMove
from domain.message import label
from parlour.services.training.exercise import Exercise
from parlour.services.training.session import TrainingSession
from parlour.text.typed_lines import as_command, as_move
from tui.lines import COMMANDS
from tui.lines.play import LEAVING
from tui.lines.terminal import Terminal

_HOW = label(
    "Type a move, skip or quit. To go on from the puzzle that you last "
    "answered, type play on."
)


class LineTraining:
    def __init__(self, session: TrainingSession, terminal: Terminal) -> None:
        self._session, self._terminal = session, terminal
        self._say = terminal.say
        self._answered: Exercise | None = None
        self._chosen: Exercise | None = None

    def train(self) -> Exercise | None:
        """Returns the puzzle that the player wants to play on from, if any."""
        self._say(_HOW)
        try:
            while (exercise := self._session.next()) and self._set(exercise):
                pass
        finally:
            self._session.stop()
        self._say("", label("{tally}.", tally=self._session.tally))
        return self._chosen

    def _set(self, exercise: Exercise) -> bool:
        """False if the player has left."""
        self._show(exercise)
        while (line := self._terminal.ask()) is not None:
            word = as_command(line, COMMANDS).lower()
            if word == "play on" and self._answered:
                self._chosen = self._answered
            if word in LEAVING or self._chosen:
                return False
            if word in ("", "help", "?"):  # Though in poker "" stands.
                self._say(exercise.table.notation.help, _HOW)
            elif word == "skip" or self._answer(exercise, line):
                return True
        return False

    def _show(self, exercise: Exercise) -> None:
        table = exercise.table
        picture = table.presenter.picture(exercise.view, table.names)
        self._say("", table.spec.title)
        self._say(*self._terminal.drawing.picture(picture))
        self._say(*exercise.clues, exercise.question)

    def _answer(self, exercise: Exercise, line: str) -> bool:
        move = as_move(line, exercise.table, exercise.view)
        try:
            self._say(exercise.answer(exercise.table.notation.expand(move)))
        except IllegalMove as refusal:
            self._say(refusal.message)
            return False
        self._answered = exercise
        self._say(*exercise.explanation())
        return True
