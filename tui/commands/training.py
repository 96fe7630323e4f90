"""`parlour train` and `parlour puzzles`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from domain.analysis.training.puzzles import Assignment
from domain.catalogue import GAMES
from domain.errors import BadValue, DamagedGame
from domain.message import label
from parlour.services.library import SHORT_ID
from parlour.services.training.collection import PuzzleCollection
from parlour.services.training.exercise import Exercise
from parlour.services.training.session import TrainingSession
from parlour.text import Text
from tui.commands import completion
from tui.commands.arguments import (
    Json,
    MaybeGame,
    Plain,
    Spoken,
    described,
    need_terminal,
    option,
    the_store,
)
from tui.commands.output import (
    played_at,
    print_json,
    print_table,
    say,
    tracked,
    warn,
)
from tui.lines.play import LinePlay
from tui.lines.terminal import Terminal
from tui.lines.training import LineTraining

_WHOSE = label("Whose puzzles. By default, the name in your settings.")
_Player = Annotated[
    str | None,
    option("--player", "NAME", _WHOSE, autocompletion=completion.players),
]
_New = Annotated[
    int, option("--new", "N", label("First make N exact puzzles."), min=0)
]
_Seed = Annotated[
    str | None,
    option("--seed", "TEXT", label("The same seed gives the same puzzles.")),
]
_HEADINGS = (
    label("Puzzle"),
    label("Game"),
    label("From"),
    label("Attempts"),
    label("Due"),
)


@described(
    label(
        "Solve puzzles, from your own mistakes and new ones.\n\nThose that are "
        "due come first. A puzzle that you miss comes back sooner."
    ),
    "train",
    "train belote --player Ana --plain",
)
def train(
    game: MaybeGame = None,
    player: _Player = None,
    plain: Plain = False,
    spoken: Spoken = False,
) -> None:
    with the_store() as store:
        session = TrainingSession(PuzzleCollection(store, player, game))
        if plain or spoken:
            _train_in_lines(session, Terminal(spoken))
            return
        need_terminal("train")
        from tui.app.launch import run_app
        from tui.app.openings import OpenTraining

        run_app(store, OpenTraining(session))


def _train_in_lines(session: TrainingSession, terminal: Terminal) -> None:
    if chosen := LineTraining(session, terminal).train():
        LinePlay(chosen.play_on().seats_here(), terminal).play()


@described(
    label(
        "List your puzzles, in the order in which train would set them.\n\n"
        "It first looks for mistakes in the games that you have finished since."
    ),
    "puzzles",
    "puzzles santase --new 10 --seed friday --json",
)
def puzzles(
    game: MaybeGame = None,
    player: _Player = None,
    new: _New = 0,
    seed: _Seed = None,
    as_json: Json = False,
) -> None:
    with the_store() as store:
        collection = PuzzleCollection(store, player, game)
        made = collection.make_many(new, seed)
        for _ in tracked(made, label("Making puzzles"), new) if new else ():
            pass
        _search(collection)
        if as_json:
            print_json(list(_listings(collection)))
        elif found := collection.assignments():
            print_table(_HEADINGS, map(_row, found), right=[3])
        else:
            say(label("No puzzles yet. `parlour train` makes some."))


def _search(collection: PuzzleCollection) -> None:
    ids = collection.next_to_search()
    for game_id in tracked(ids, label("Looking for mistakes"), len(ids)):
        collection.search(game_id)
    if any(collection.unsearched()):
        warn(label("Older games are still to be searched. Run this again."))


def _listings(collection: PuzzleCollection) -> Iterator[dict[str, object]]:
    for assignment in collection.assignments():
        with suppress(DamagedGame, BadValue):
            yield Exercise(collection, assignment).listing()


def _row(assignment: Assignment) -> list[Text]:
    puzzle, due = assignment.puzzle, assignment.due
    origin = label("made for practice")
    if puzzle.source:
        short = puzzle.source[:SHORT_ID]
        origin = label("game {id}, move {n}", id=short, n=puzzle.seq)
    return [
        puzzle.id[:SHORT_ID],
        GAMES[puzzle.game].title,
        origin,
        str(len(assignment.attempts)),
        played_at(due, False) if due else label("new"),
    ]
