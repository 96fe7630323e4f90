"""One person's puzzles, and the two ways of coming by more."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice

from domain.analysis.training import mistakes
from domain.analysis.training.exact import make_puzzle
from domain.analysis.training.progress import Findings
from domain.analysis.training.puzzles import (
    Assignment,
    Puzzle,
    in_order,
    puzzle_id,
)
from domain.cards.shuffle import fresh_seed
from domain.catalogue import GAMES, spec_of
from domain.engine.marks import lacks_words
from domain.engine.players import Player, check_name, folded
from domain.engine.setup import Parent
from domain.errors import BadValue, DamagedGame
from parlour.services.review import Review
from parlour.services.settings import load_settings
from parlour.session.replay import Replay
from storage.db.store import GameStore
from storage.db.training import TrainingStore
from storage.log.codec import now
from storage.log.saved import SavedGame, sealed
from storage.log.summary import Summary

SEARCHED_AT_ONCE = 2000
"""In moves. A long log is worked through over several runs, latest first."""
_TRAINED = tuple(name for name, spec in GAMES.items() if spec.trainer)


class PuzzleCollection:
    def __init__(
        self, store: GameStore, name: str | None = None, game: str | None = None
    ) -> None:
        """By default, of the person in the settings and of every game."""
        self.store, self.rows = store, TrainingStore(store.database)
        given = load_settings()[0].name if name is None else name
        self.name = check_name(given)
        self.player = folded(self.name)
        self.games = _TRAINED if game is None else (_trained(game),)

    def assignments(self) -> list[Assignment]:
        """In the order in which they would be set."""
        return in_order(self.rows.assignments(self.player, self.games), now())

    # Exact puzzles

    def make(self, game: str, number: int, seed: str | None = None) -> None:
        """The number picks the theme, so that a game's themes take turns."""
        spec = GAMES[game]
        themes = list(spec.trainer_type.themes)
        own_seed = fresh_seed() if seed is None else f"{seed!a} {number}"
        puzzle, history = make_puzzle(
            spec, themes[number % len(themes)], own_seed, self.store.word_lists
        )
        self.rows.add_exact(puzzle, sealed(puzzle.id, history)[1])

    def make_many(self, count: int, seed: str | None) -> Iterator[str]:
        """The games take turns. Yields each puzzle's game as it is stored."""
        for place, game in enumerate(islice(cycle(self.games), count)):
            self.make(game, place // len(self.games), seed)
            yield game

    # Mistakes

    def unsearched(
        self, games: Sequence[str] | None = None
    ) -> Iterator[tuple[str, int]]:
        """The id and the length of each game that is still to be searched."""
        kinds = self.games if games is None else games
        for game in self.rows.unsearched(self.player, kinds):
            is_seated = self._seat_among(game.players) is not None
            if is_seated and not self._awaits_words(game):
                yield game.id, game.moves

    def next_to_search(self) -> list[str]:
        batch, moves = [], 0
        for game_id, length in self.unsearched():
            if moves >= SEARCHED_AT_ONCE:
                break
            batch.append(game_id)
            moves += length
        return batch

    def search(self, game_id: str) -> None:
        """Reviews the person's moves, and keeps each sure mistake."""
        found: tuple[Findings, list[Puzzle]] = Findings(), []
        with suppress(DamagedGame):
            saved = self.store.read(game_id)
            if lacks_words(saved.history):
                return
            found = self._reviewed(saved)
        self.rows.add_search(game_id, self.player, *found)

    def _awaits_words(self, game: Summary) -> bool:
        """Such a game is searched once the log has its word list."""
        if GAMES[game.game].word_list_option:
            with suppress(DamagedGame):
                return lacks_words(self.store.read(game.id).history)
        return False

    def _reviewed(self, saved: SavedGame) -> tuple[Findings, list[Puzzle]]:
        history = saved.history
        seat = self._seat_among(history.table.players)
        if seat is None or not history.finished:
            return Findings(), []
        review = Review(self.store, Replay(saved, seat))
        copied = self._moves_copied(history.setup.parent)
        review.seqs = mistakes.own_moves(history, review.seqs, seat, copied)
        verdicts = sorted(review.run(), key=lambda verdict: verdict.seq)
        puzzles = [
            Puzzle(
                puzzle_id(saved.id, verdict.seq),
                history.setup.game,
                verdict.seq,
                seat,
                answers,
                source=saved.id,
                chosen=verdict.chosen,
            )
            for verdict in verdicts
            if verdict.mistake
            if (answers := mistakes.sure_answers(history, verdict))
        ]
        return mistakes.findings_of(history, verdicts), puzzles

    def _moves_copied(self, parent: Parent | None) -> int:
        """A fork drops what was taken back, which only its parent can tell."""
        if parent is None:
            return 0
        seq = int(parent.receipt.partition(":")[0])
        if stored := self.store.find(parent.id):
            with suppress(DamagedGame, IndexError):
                source = stored.loaded(self.store.word_lists).history
                return len(source.line(seq)) - 1
        return seq

    def _seat_among(self, players: Sequence[Player]) -> int | None:
        names = [None if it.bot else folded(it.name) for it in players]
        return names.index(self.player) if self.player in names else None


def _trained(game: str) -> str:
    if spec_of(game).trainer is None:
        raise BadValue(
            "no-puzzles",
            "{game} has no puzzles. Choose from: {games:, }.",
            game=spec_of(game).title,
            games=_TRAINED,
        )
    return game
