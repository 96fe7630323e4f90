"""`parlour record`."""

from typing import Annotated

from domain.message import label
from parlour.services.library import GameStore
from parlour.services.recording import Recording
from tui.commands.arguments import (
    GameName,
    Plain,
    Spoken,
    described,
    need_terminal,
    option,
    the_store,
)
from tui.commands.chosen_rules import GameOptions, read_pairs

_Players = Annotated[
    list[str],
    option("--player", "NAME", label("Once for each, in the order of play.")),
]


@described(
    label(
        "Enter a game of Scrabble from a real board.\n\nEach line is saved as "
        "it is typed, and Parlour adds up the scores. The options are tiles "
        "and words. `parlour resume ID` goes on with it."
    ),
    "record scrabble --player Ana --player Ivo",
)
def record(
    game: GameName,
    players: _Players,
    options: GameOptions = None,
    plain: Plain = False,
    spoken: Spoken = False,
) -> None:
    if not (plain or spoken):
        need_terminal(f"record {game} --player A --player B")
    with the_store() as store:
        recording = Recording.start(store, game, players, read_pairs(options))
        go_on_recording(store, recording, plain, spoken)


def go_on_recording(
    store: GameStore, recording: Recording, plain: bool, spoken: bool
) -> None:
    if plain or spoken:
        from tui.lines.record import record_in_lines
        from tui.lines.terminal import Terminal

        record_in_lines(recording, Terminal(spoken))
    else:
        from tui.app.launch import run_app
        from tui.app.openings import OpenRecording

        run_app(store, OpenRecording(recording.info.id))
