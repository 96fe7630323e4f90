"""A spell of training: which puzzle is next, and more found meanwhile."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from domain.analysis.training.puzzles import Assignment
from domain.catalogue import GAMES
from domain.errors import BadValue, DamagedGame, ParlourError
from domain.message import Message, label
from parlour.services.training.collection import PuzzleCollection
from parlour.services.training.exercise import Exercise
from storage.log.codec import now

IN_RESERVE = 4
"""New exact puzzles of each game: enough to choose one that suits."""
QUICK_GAMES, QUICK_MOVES = 5, 200
"""What is searched before the first puzzle, where the coach is exact."""


class TrainingSession:
    """With a `source`, it sets that game's mistakes, due or not, and ends."""

    def __init__(
        self, collection: PuzzleCollection, source: str | None = None
    ) -> None:
        self.collection, self.source = collection, source
        self._seen: set[tuple[str, int]] = set()
        self._done: list[Exercise] = []
        self._is_running, self._is_stopped = False, False
        self._reserve_used = threading.Event()

    def next(self) -> Exercise | None:
        """None once a `source` has no more."""
        if not self._is_running:
            self._search_first()
        while not (exercise := next(self._openable(), None)):
            if self.source:
                return None
            self.collection.make(self._shortest()[0], number=0)
        self._done.append(exercise)
        self._work_ahead()
        return exercise

    def stop(self) -> None:
        """Work in the background ends after the piece that is in hand."""
        self._is_stopped = True
        self._reserve_used.set()

    @property
    def tally(self) -> Message:
        attempts = [each.attempt for each in self._done if each.attempt]
        right = sum(attempt.solved for attempt in attempts)
        return label("Solved {right} of {n}", right=right, n=len(attempts))

    def _ready(self) -> list[Assignment]:
        found, at = self.collection.assignments(), now()
        if self.source:
            found = [it for it in found if it.puzzle.source == self.source]
            found.sort(key=lambda it: it.puzzle.seq)
        else:
            found = [it for it in found if it.is_ready(at)]
        return [it for it in found if self._turn(it) not in self._seen]

    def _turn(self, assignment: Assignment) -> tuple[str, int]:
        """A puzzle that was missed may fall due again in a long session."""
        tries = 0 if self.source else len(assignment.attempts)
        return assignment.puzzle.id, tries

    def _openable(self) -> Iterator[Exercise]:
        """A puzzle whose game has been damaged since is passed over."""
        for assignment in self._ready():
            self._seen.add(self._turn(assignment))
            with suppress(DamagedGame, BadValue):
                yield Exercise(self.collection, assignment)

    def _search_first(self) -> None:
        collection = self.collection
        if self.source:
            if not collection.rows.is_searched(self.source, collection.player):
                collection.search(self.source)
            return
        quick = [game for game in collection.games if _is_quick(game)]
        latest, moves = [*islice(collection.unsearched(quick), QUICK_GAMES)], 0
        for game_id, length in latest:
            if (moves := moves + length) <= QUICK_MOVES:
                collection.search(game_id)

    def _shortest(self) -> tuple[str, int, int]:
        """The game with the fewest in reserve, those, and all it has had."""
        found = self.collection.assignments()
        exact = [each for each in found if not each.puzzle.source]
        made = Counter(each.puzzle.game for each in exact)
        spare = Counter(
            each.puzzle.game
            for each in exact
            if not each.attempts and self._turn(each) not in self._seen
        )
        game = min(self.collection.games, key=lambda game: spare[game])
        return game, spare[game], made[game]

    def _work_ahead(self) -> None:
        self._reserve_used.set()
        if not (self._is_running or self.source):
            _in_background(self._keep_reserve)
            _in_background(self._search_games)
        self._is_running = True

    def _keep_reserve(self) -> None:
        while self._reserve_used.wait() and not self._is_stopped:
            self._reserve_used.clear()
            game, spare, made = self._shortest()
            if spare < IN_RESERVE:
                self.collection.make(game, made)
                self._reserve_used.set()

    def _search_games(self) -> None:
        for game_id in self.collection.next_to_search():
            if not self._is_stopped:
                self.collection.search(game_id)


def _is_quick(game: str) -> bool:
    return GAMES[game].trainer_type.has_exact_coach


def _in_background(work: Callable[[], None]) -> None:
    """If the log refuses, the next answer will say so."""

    def quietly() -> None:
        with suppress(ParlourError):
            work()

    threading.Thread(target=quietly, daemon=True).start()
