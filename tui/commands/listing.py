"""`parlour list`."""

from datetime import datetime
from typing import Annotated

import typer

from domain.message import listed
from storage.finding import SHORT_ID
from storage.log import Summary
from tui.commands.arguments import Json, OnlyGame, the_log
from tui.commands.output import print_json, print_table, say

PAGE = 20
_HEADINGS = ("ID", "Game", "Played", "Moves", "Result", "Players")


def list_games(
    game: OnlyGame = None,
    limit: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, help=f"By default {PAGE}, or all in JSON."
        ),
    ] = None,
    binned: Annotated[
        bool, typer.Option("--bin", help="The deleted games.")
    ] = False,
    as_json: Json = False,
) -> None:
    """List saved games, the last one first.

    Examples:
      parlour list
      parlour list --game belote --limit 5 --json
    """
    most = PAGE if limit is None and not as_json else limit
    with the_log() as log:
        games = log.games(game, None if most is None else most + 1, binned)
    if as_json:
        print_json(list(map(_as_data, games[:most])))
    elif games:
        print_table(_HEADINGS, map(_row, games[:most]), right=["Moves"])
        if len(games) > PAGE and limit is None:
            say("There are older games too. --limit N shows more.")
    else:
        say(_nothing(game, binned))


def _as_data(game: Summary) -> dict[str, object]:
    return {
        "id": game.id,
        "game": game.game,
        "players": game.names,
        "scores": game.scores,
        "winners": game.winners,
        "moves": game.moves,
        "finished": game.finished,
        "started": game.started,
        "receipt": game.receipt,
    }


def _row(game: Summary) -> list[object]:
    scores = zip(game.names, game.scores, strict=True)
    return [
        game.id[:SHORT_ID],
        game.game,
        _when(game),
        f"{game.moves:,}",
        _result(game),
        ", ".join(f"{name} {score:,}" for name, score in scores),
    ]


def _when(game: Summary) -> str:
    if (at := game.updated) is None:
        return "elsewhere" if game.transcribed else "unknown"
    try:
        return f"{datetime.fromisoformat(at).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):
        return at


def _result(game: Summary) -> str:
    if not game.finished:
        return "unfinished"
    if game.winners:
        return f"{listed(game.names[seat] for seat in game.winners)} won"
    return "drawn" if len(game.players) > 1 else "over"


def _nothing(kind: str | None, binned: bool) -> str:
    games = f"game of {kind}" if kind else "game"
    if binned:
        return f"There is no {games} in the bin."
    return f"No {games} is saved. `parlour play {kind or 'GAME'}` starts one."
