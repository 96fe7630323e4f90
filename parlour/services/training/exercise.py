"""One puzzle on the table: its question, an answer, and the reason why."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from domain.analysis.estimates import amount
from domain.analysis.training.exact import is_among, seated
from domain.analysis.training.puzzles import Assignment, Attempt
from domain.engine.history import History
from domain.engine.moves import SHARED_MOVES, tidy
from domain.engine.narration import spelt
from domain.errors import IllegalMove
from domain.message import Message, label, paragraph, plural
from parlour.services import play
from parlour.services.training.collection import PuzzleCollection
from parlour.session.host import Host
from parlour.session.seat import SeatInfo
from parlour.session.view import View
from storage.log.codec import now
from storage.log.saved import SavedGame, load

_OWN_MISTAKE = label("You went wrong here once. Find a better move.")
_MOST_NAMED = 3


class Exercise:
    def __init__(
        self, collection: PuzzleCollection, assignment: Assignment
    ) -> None:
        self._collection, self._assignment = collection, assignment
        self.puzzle = puzzle = assignment.puzzle
        whole = self._read().history
        self._history = History(whole.table, whole.setup)
        for _ in range(puzzle.seq):
            self._history.follow(whole)
        self.table, self.standing = whole.table, self._history.standing()
        self.info = SeatInfo(puzzle.id, self.table, puzzle.seat)
        self.view = self._history.view(puzzle.seat)
        self.answers = list(map(self._command, puzzle.answers))
        self.attempt: Attempt | None = None

    @property
    def question(self) -> Message:
        theme = self.puzzle.theme
        return self.table.trainer.themes[theme] if theme else _OWN_MISTAKE

    @property
    def clues(self) -> list[Message]:
        return list(self.table.trainer.clues(self.view, self.table.names))

    def answer(self, text: str) -> Message:
        """Stored before it is told. An illegal move is refused, uncounted."""
        from domain.analysis.training.schedule import due_after

        move, rows = self._checked(text), self._collection.rows
        player, at = self._collection.player, now()
        solved = self._is_right(self._command(move))
        earlier = rows.attempts_by(player, puzzle_id=self.puzzle.id)
        due = due_after([*((a.at, a.solved) for a in earlier), (at, solved)])
        attempt = Attempt(self.puzzle.id, player, at, move, solved, due)
        rows.add_attempt(attempt)
        self.attempt = attempt
        return _outcome(attempt)

    def explanation(self) -> list[Message]:
        """It asks the coach again, and so may take a moment."""
        return list(self._explained(self.attempt.move if self.attempt else ""))

    def play_on(self) -> Host:
        """A new game from this position. Statistics keep it apart."""
        store, puzzle = self._collection.store, self.puzzle
        if puzzle.source:
            return play.fork(store, puzzle.source, puzzle.seq - 1)
        name, lists = self._collection.name, store.word_lists
        history = seated(self._history, puzzle.seat, name, lists)
        return play.resume(store, store.add(history).saved.id)

    def listing(self) -> dict[str, object]:
        """What `puzzles --json` says of it."""
        puzzle = self.puzzle
        view = View.of(self.table, puzzle.seat, self.view, self.standing)
        return {
            "id": puzzle.id,
            "game": puzzle.game,
            "kind": puzzle.kind,
            "view": view.to_dict(),
            "answers": puzzle.answers,
            "source": puzzle.source
            and {"id": puzzle.source, "seq": puzzle.seq},
            "attempts": len(self._assignment.attempts),
            "due": self._assignment.due,
        }

    def _read(self) -> SavedGame:
        store, puzzle = self._collection.store, self.puzzle
        if puzzle.source:
            saved = store.read(puzzle.source)
        else:
            lines = self._collection.rows.lines_of(puzzle)
            saved = load(puzzle.id, lines, store.word_lists)
        saved.check_move(puzzle.seq - 1)
        return saved

    def _checked(self, text: str) -> str:
        if tidy(text).lower() in SHARED_MOVES:
            raise IllegalMove(
                "not-an-answer", "A puzzle is answered with a move of the game."
            )
        move = self._history.propose(text, self.puzzle.seat).move or text
        self.table.trainer.check_answer(self.view, self._command(move))
        return move

    def _command(self, move: str) -> Any:
        return self.table.notation.parse(move, self.view)

    def _is_right(self, command: Any) -> bool:
        return is_among(self.table, self.view, command, self.answers)

    def _explained(self, own: str) -> Iterator[Message]:
        best, *equals = self.puzzle.answers
        moves = list(filter(None, dict.fromkeys([best, own])))
        for move, why in zip(moves, self._reasons(moves), strict=True):
            form = _BEST if move == best else _OWN
            yield form.using(move=self._name(move), why=why)
        if others := [move for move in equals if move != own]:
            names = tuple(map(self._name, others[:_MOST_NAMED]))
            yield label("Also right: {moves:; }.", moves=names)
        if self.puzzle.chosen:
            chosen = self._name(self.puzzle.chosen)
            yield label('In the game you chose "{move}".', move=chosen)

    def _reasons(self, moves: list[str]) -> list[Message]:
        commands, theme = map(self._command, moves), self.puzzle.theme
        if theme is None:
            return list(map(self._coachs_reason, commands))
        solution = self.table.trainer.solve(self.view, theme)
        reasons = solution.reasons if solution else {}
        return [reasons.get(it) or self._bare_reason(it) for it in commands]

    def _coachs_reason(self, command: Any) -> Message:
        for made in self.table.evaluator.compare(self.view, command)[1:]:
            value = amount(made.value, self.table.spec.unit)
            if made.why:
                return label("{why}; worth {value}", why=made.why, value=value)
            return label("worth {value}", value=value)
        return self._bare_reason(command)

    def _bare_reason(self, command: Any) -> Message:
        if self._is_right(command):
            return label("it solves the puzzle")
        return label("it does not solve the puzzle")

    def _name(self, move: str) -> Message:
        return spelt(self.table, move, self.view)


_BEST = Message("the-answer", 'The answer is "{move}": {why}.')
_OWN = Message("own-answer", 'You chose "{move}": {why}.')


def _outcome(attempt: Attempt) -> Message:
    at, due = map(datetime.fromisoformat, (attempt.at, attempt.due))
    if days := (due - at).days:
        back = plural(
            days, "It comes back in {n} day.", "It comes back in {n:,} days."
        )
    else:
        back = plural(
            (due - at) // timedelta(minutes=1),
            "It comes back in {n} minute.",
            "It comes back in {n} minutes.",
        )
    if attempt.solved:
        return paragraph(Message("solved", "Right."), back)
    return paragraph(Message("missed", "Not this time."), back)
