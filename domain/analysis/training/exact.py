"""Making exact puzzles, by searching games that bots play."""

from itertools import count
from typing import Any

from msgspec.structs import replace

from domain.analysis.training.puzzles import GRADERS, Puzzle, puzzle_id
from domain.engine.history import History
from domain.engine.new_game import Request, open_game
from domain.engine.players import BOT_PREFIX
from domain.engine.setup import WordLists
from domain.engine.spec import GameSpec, Table
from domain.engine.trainer import Solution
from domain.message import YOU

OPPONENT = BOT_PREFIX + "hard"
"""Who sits at the other seats, if the player goes on from the puzzle."""

Made = tuple[Puzzle, History]
"""The history leads up to the puzzle, and no further."""


def make_puzzle(
    spec: GameSpec, theme: str, seed: str, lists: WordLists
) -> Made:
    """The same seed gives the same puzzle."""
    games = (
        open_game(spec, Request(spec.name, puzzle_id(seed, n)), lists)
        for n in count()
    )
    puzzle, played = next(filter(None, (_search(g, theme) for g in games)))
    return puzzle, seated(played, puzzle.seat, YOU, lists)


def seated(played: History, seat: int, name: str, lists: WordLists) -> History:
    """The same moves, with that person in the seat and bots in the others."""
    spec, setup = played.table.spec, played.setup
    seats = range(played.table.seats)
    players = [name if n == seat else OPPONENT for n in seats]
    asked = Request(spec.name, setup.seed, setup.options, players)
    history = open_game(spec, asked, lists)
    for entry in played.entries[1:]:
        stand_in = BOT_PREFIX + history.table.trainer.dealt_to
        by = stand_in if entry.seat == seat else None
        history.append(replace(entry, by=by))
    return history


def is_among(table: Table, view: Any, command: Any, answers: Any) -> bool:
    essence = table.trainer.essence
    return essence(command, view) in {essence(it, view) for it in answers}


def _search(history: History, theme: str) -> Made | None:
    table, trainer = history.table, history.table.trainer
    while history.last_seq <= trainer.moves_searched:
        if (seat := history.standing().to_move) is None:
            break
        view = history.view(seat)
        if solution := trainer.solve(view, theme):
            puzzle = _graded(history, seat, theme, solution)
            if puzzle.grade < len(GRADERS):
                return puzzle, history
        command = table.bot(trainer.dealt_to).choose(view)
        history.append(history.propose(table.notation.format(command)))
    return None


def _graded(
    history: History, seat: int, theme: str, solution: Solution
) -> Puzzle:
    table, view, seq = history.table, history.view(seat), len(history.entries)
    choices = (table.bot(level).choose(view) for level in GRADERS)
    return Puzzle(
        puzzle_id(table.spec.name, theme, history.setup.seed, seq),
        table.spec.name,
        seq,
        seat,
        tuple(map(table.notation.format, solution.answers)),
        theme=theme,
        grade=sum(is_among(table, view, c, solution.answers) for c in choices),
    )
