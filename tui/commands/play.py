"""`parlour play`, `resume` and `fork`."""

from typing import Annotated

import typer

from domain.catalogue import spec_of
from domain.engine.new_game import Request
from domain.message import label
from parlour.services import play as games
from parlour.services.bots import check_seconds
from parlour.services.deals import fork_point
from parlour.services.library import SHORT_ID, GameStore
from parlour.services.settings import load_settings
from parlour.session.seat import SeatsHere
from tui.commands import completion
from tui.commands.arguments import (
    AtDeal,
    GameId,
    GameName,
    MaybeId,
    Misuse,
    MoveSeconds,
    Open,
    Plain,
    Seed,
    Spoken,
    check_move_or_deal,
    described,
    need_terminal,
    option,
    the_store,
)
from tui.commands.chosen_rules import ChosenRules, GameOptions, RulesName
from tui.commands.output import say, warn

_PLAYER = label(
    "A name, or bot: and a level or a bot of your own, such as bot:hard."
)
_Players = Annotated[
    list[str] | None,
    option("--player", "P", _PLAYER, autocompletion=completion.bots),
]
_Move = Annotated[
    int | None,
    option("--move", "N", label("The last move to keep; 0 is none.")),
]


@described(
    label(
        "Start a new game.\n\nGive --player once for each seat. With none, "
        "the first seat is yours. Seats left over get bot:medium."
    ),
    "play poker -o paytable=deuces-wild",
    "play santase --player Ana --player bot:hard",
    "play belote --seed friday --plain",
    "play belote --rules club",
)
def play(
    game: GameName,
    seed: Seed = None,
    players: _Players = None,
    options: GameOptions = None,
    rules: RulesName = None,
    move_seconds: MoveSeconds = None,
    plain: Plain = False,
    spoken: Spoken = False,
) -> None:
    chosen, name = ChosenRules(game, rules, options), spec_of(game).name
    check_seconds(move_seconds)
    if not (plain or spoken):
        need_terminal(f"play {name}")
    asked = Request(name, seed, chosen.options, players or [_own_name()])
    with the_store() as store:
        host = games.start(store, asked)
        host.own_bots.move_seconds = move_seconds
        seats = host.seats_here(not (plain or spoken))
        chosen.keep(as_last=True)
        _sit_down(store, seats, plain, spoken)


@described(
    label("Go on with a game; by default the last unfinished one."),
    "resume",
    "resume 3f2a --plain",
)
def resume(
    game_id: MaybeId = None, plain: Plain = False, spoken: Spoken = False
) -> None:
    if not (plain or spoken):
        need_terminal(f"resume {game_id or ''}".strip())
    with the_store() as store:
        if games.has_remote_tables(store):
            from parlour.net.tables import resume_table
            from tui.commands.remote import sit_at

            if sitting := resume_table(store, game_id):
                sit_at(store, sitting, plain, spoken)
                return
        if game_id and games.is_recorded(store, game_id):
            from parlour.services.recording import Recording
            from tui.commands.record import go_on_recording

            recording = Recording.resume(store, game_id)
            go_on_recording(store, recording, plain, spoken)
            return
        host = games.resume_unfinished(store, game_id)
        _sit_down(store, host.seats_here(not (plain or spoken)), plain, spoken)


@described(
    label(
        "Start a new game from a position in a saved one.\n\nThe same cards "
        "are still to come, and the old game stays as it is. The new game's "
        "id is the last word printed. A fork gives away hidden cards, so a "
        "game that is not over needs --open."
    ),
    "fork last --move 12",
    "fork last --deal 9",
)
def fork(
    context: typer.Context,
    game_id: GameId,
    move: _Move = None,
    deal: AtDeal = None,
    is_open: Open = False,
) -> None:
    check_move_or_deal(context, move, deal)
    if move is None and deal is None:
        raise Misuse(label("Say where, with --move or --deal."), context)
    with the_store() as store:
        parent = store.resolve(game_id)
        move = fork_point(store, parent, move, deal)
        seat = games.fork(store, parent, move, is_open).seats_here().shared
        is_over = seat.updates()[-1].standing.to_move is None
    say(
        label(
            "Forked game {id} after move {n}. To open it:",
            id=parent[:SHORT_ID],
            n=move,
        ),
        f"parlour {'replay' if is_over else 'resume'} {seat.info.id}",
    )


def _sit_down(
    store: GameStore, seats: SeatsHere, plain: bool, spoken: bool
) -> None:
    if plain or spoken:
        from tui.lines.play import LinePlay
        from tui.lines.terminal import Terminal

        LinePlay(seats, Terminal(spoken)).play()
    else:
        from tui.app.launch import run_app
        from tui.app.openings import OpenTable

        run_app(store, OpenTable(seats))


def _own_name() -> str:
    settings, warning = load_settings()
    warn(warning)
    return settings.name
