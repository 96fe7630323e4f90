"""Looking after the log: `list`, the bin, `backup`, `recover` and `rebuild`."""

from typing import Annotated

from domain.message import (
    Figure,
    Message,
    Term,
    homonym,
    label,
    listed,
    number,
    titled,
    verbatim,
)
from parlour.services import backup as backups
from parlour.services import library
from parlour.services.library import SHORT_ID, Summary
from parlour.services.settings import typed_path
from parlour.text import Text
from tui.commands.arguments import (
    PAGE,
    Force,
    GameIds,
    Json,
    Limit,
    OnlyGame,
    argument,
    described,
    flag,
    the_store,
)
from tui.commands.chosen_log import the_log_path
from tui.commands.output import (
    count_games,
    fail_if_any,
    played_at,
    print_json,
    print_table,
    say,
    tracked,
)

_Binned = Annotated[bool, flag("--bin", label("The deleted games."))]
_Copy = Annotated[str, argument("FILE", label("Where the copy goes."))]
_Backup = Annotated[
    str | None, argument("[BACKUP]", label("A file that `backup` wrote."))
]


@described(
    label("List saved games, the last one first."),
    "list",
    "list --game belote --limit 5 --json",
)
def list_games(
    game: OnlyGame = None,
    limit: Limit = None,
    binned: _Binned = False,
    as_json: Json = False,
) -> None:
    most = PAGE if limit is None and not as_json else limit
    with the_store() as store:
        games = store.games(game, None if most is None else most + 1, binned)
    if as_json:
        print_json(list(map(library.listing, games[:most])))
    elif games:
        headings = [
            label("ID"),
            label("Game"),
            homonym("when", "Played"),
            label("Moves"),
        ]
        headings += [label("Result"), label("Players"), label("Marks")]
        print_table(headings, map(_row, games[:most]), right=[3])
        if len(games) > PAGE and limit is None:
            say(label("There are older games too. --limit N shows more."))
    else:
        say(_nothing(game, binned))


@described(
    label(
        "Move games to the bin.\n\nNothing is erased: `parlour list --bin` "
        "shows them, and `parlour restore` brings them back."
    ),
    "delete last",
)
def delete(given: GameIds) -> None:
    with the_store() as store:
        done = list(map(store.delete, library.whole_ids(store, given)))
    said = label("Game {id} is in the bin. To undo: parlour restore {id}")
    say(*(said.using(id=each[:SHORT_ID]) for each in done))


@described(label("Bring games back from the bin."), "restore 3f2a")
def restore(given: GameIds) -> None:
    with the_store() as store:
        done = list(map(store.restore, library.whole_ids(store, given, True)))
    say(*(label("Game {id} is back.", id=each[:SHORT_ID]) for each in done))


@described(
    label(
        "Copy the log safely, even while a game is being played.\n\nThe copy "
        "is checked before it takes its name. It is a log like any other: "
        "--db opens it, and `parlour recover FILE` puts it back."
    ),
    "backup games-copy.db",
)
def backup(file: _Copy, force: Force = False) -> None:
    with the_store() as store:
        backups.backup(store, file, force)
    say(label("The log is copied to {file}.", file=file))


@described(
    label(
        "Put a backup back, or save a damaged log's games.\n\n"
        "Close Parlour's other windows first. The old log is kept beside the "
        "new one. Whatever was lost is named, and the status is then 1."
    ),
    "recover",
    "recover games-copy.db",
)
def recover(backup: _Backup = None) -> None:
    log = the_log_path()
    done = backups.recover(log, None if backup is None else typed_path(backup))
    if done is None:
        say(label("The log {log} is sound, so it was left as it was.", log=log))
        return
    say(
        label(
            "The log {log} now holds {n}.", log=log, n=count_games(done.games)
        )
    )
    if done.old_log:
        say(label("The old log is kept as {file}", file=done.old_log))
    fail_if_any(*done.lost)


@described(
    label(
        "Work out the list of games and the search index afresh.\n\nNo move "
        "is changed. It is needed only if the list or a search disagrees with "
        "the moves."
    ),
    "rebuild",
)
def rebuild() -> None:
    with the_store() as store:
        total = store.count() + store.count(binned=True)
        done = dict(tracked(library.rebuild(store), label("Rebuilding"), total))
    say(label("Rebuilt the list for {n}.", n=count_games(sum(done.values()))))
    said = label("Game {id} is damaged. `parlour audit {id}` says where.")
    fail_if_any(*(said.using(id=id[:SHORT_ID]) for id in done if not done[id]))


def _row(game: Summary) -> list[Text]:
    scores = zip(game.names, game.scores, strict=True)
    each = tuple(verbatim((titled(name), number(n))) for name, n in scores)
    players = label("{all:, }", all=each)
    return [
        game.id[:SHORT_ID],
        Term(game.game),
        played_at(game.updated, game.transcribed),
        Figure(f"{game.moves:,}"),
        _result(game),
        players,
        library.marks_shown(game),
    ]


def _result(game: Summary) -> Message:
    if not game.finished:
        return label("unfinished")
    if "abandoned" in game.marks:
        return label("abandoned")
    if game.winners:
        return label(
            "{who} won", who=listed(titled(game.names[n]) for n in game.winners)
        )
    return label("drawn") if len(game.players) > 1 else label("over")


def _nothing(kind: str | None, binned: bool) -> Message:
    games = label("game of {kind}", kind=kind) if kind else label("game")
    if binned:
        return label("There is no {game} in the bin.", game=games)
    return label(
        "No {game} is saved. `parlour play {kind}` starts one.",
        game=games,
        kind=kind or "GAME",
    )
