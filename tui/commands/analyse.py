"""`parlour analyse`."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from domain.analysis.scrabble.rankings import Ranking
from domain.message import label
from parlour.services.analysis import Study, study_of
from tui.commands import completion
from tui.commands.arguments import (
    AtMove,
    Json,
    MaybeId,
    Misuse,
    Open,
    SeenAs,
    described,
    flag,
    need_terminal,
    option,
    the_store,
)
from tui.commands.output import print_json, print_table, say, warn
from tui.commands.replay import sound_part

_Cgp = Annotated[
    str | None,
    option("--cgp", "TEXT", label("A position, in place of a game.")),
]
_Words = Annotated[
    str | None,
    option(
        "--words",
        "NAME",
        label("The word list. By default, the game's own."),
        autocompletion=completion.word_lists,
    ),
]
_Top = Annotated[int, option("--top", "N", label("How many plays to list."))]
_Board = Annotated[bool, flag("--board", label("Open the analysis board."))]
_HEADINGS = (
    label("Move"),
    label("Score"),
    label("Leave"),
    label("Equity"),
    label("Win"),
)


@described(
    label(
        "Rank the plays in a Scrabble position, by simulation.\n\nA first "
        "ranking, by score and leave, comes at once. An endgame is searched, "
        "and its best line shown."
    ),
    "analyse last --move 12",
    "analyse --cgp '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AEINRST/ "
    "0/10 0'",
)
def analyse(
    context: typer.Context,
    game_id: MaybeId = None,
    move: AtMove = None,
    cgp: _Cgp = None,
    words: _Words = None,
    top: _Top = 10,
    seen_as: SeenAs = None,
    is_open: Open = False,
    board: _Board = False,
    as_json: Json = False,
) -> None:
    if (game_id is None) == (cgp is None):
        raise Misuse(label("Name a game or give --cgp, but not both."), context)
    if cgp is not None and move is not None:
        raise Misuse(label("A CGP has no moves for --move to choose."), context)
    if board:
        need_terminal("replay")
    with the_store() as store:
        if game_id is None:
            study = Study.of_cgp(store, cgp or "", words)
        else:
            game = sound_part(store, game_id, seen_as, is_open)
            study = study_of(store, game, move, words)
        if board:
            from tui.app.launch import run_app
            from tui.app.openings import OpenAnalysis

            run_app(store, OpenAnalysis(study))
        elif as_json:
            *_, last = study.rankings(top)
            warn(study.judged_by)
            print_json([it.as_data() for it in last.candidates])
        else:
            rankings = study.rankings(top)
            say(study.judged_by)
            _print_first_and_last(rankings)


def _print_first_and_last(rankings: Iterator[Ranking]) -> None:
    _print(next(rankings))
    for last in list(rankings)[-1:]:
        _print(last)


def _print(ranking: Ranking) -> None:
    say("", ranking.basis)
    rows = [(it.name, *it.figures) for it in ranking.candidates]
    print_table(_HEADINGS, rows, right=[1, 3, 4])
    if ranking.line:
        say("", ranking.best_line)
    sys.stdout.flush()
