"""`parlour host`, `join`, `serve` and `abandon`."""

import sys
import threading
from contextlib import ExitStack
from typing import Annotated

from domain.engine.new_game import Request
from domain.message import label
from parlour.net.dialling import ask_club
from parlour.net.invitation import Invitation
from parlour.net.listening import Address, allow_many_sockets
from parlour.net.sitting import Sitting
from parlour.net.tables import (
    Hosting,
    host_table,
    invitation_to,
    join_table,
    open_at_club,
    open_club,
    own_name,
    table_request,
)
from parlour.net.wording import listing_in_words
from parlour.services import play
from parlour.services.library import SHORT_ID, GameStore
from tui.commands.arguments import (
    GameId,
    GameName,
    Plain,
    Spoken,
    argument,
    described,
    flag,
    need_terminal,
    option,
    the_store,
)
from tui.commands.chosen_rules import ChosenRules, GameOptions, RulesName
from tui.commands.output import say
from tui.lines.remote import sit_in_lines
from tui.lines.terminal import Terminal

_PLAYER = label("A name, bot:LEVEL, or guest for an open seat.")
_Players = Annotated[list[str] | None, option("--player", "P", _PLAYER)]
_Listen = Annotated[
    str | None,
    option(
        "--listen",
        "ADDRESS",
        label("By default PARLOUR_LISTEN, or every address."),
    ),
]
_Port = Annotated[
    int | None,
    option(
        "--port",
        "N",
        label("By default 7327; 0 takes a free one."),
        min=0,
        max=65535,
    ),
]
_Announce = Annotated[
    str | None,
    option(
        "--announce", "NAME", label("The host name to put in the invitation.")
    ),
]
_Club = Annotated[
    str | None,
    option("--at", "CLUB", label("A club's invitation: open the table there.")),
]
_Hints = Annotated[bool, flag("--hints", label("Allow hints."))]
_TakeBacks = Annotated[
    bool, flag("--take-backs", label("Allow take-backs that all agree to."))
]
_Invitation = Annotated[
    str, argument("INVITATION", label("As the host sent it."))
]
_Name = Annotated[
    str | None,
    option("--name", "NAME", label("By default, the one in your settings.")),
]
_Seat = Annotated[
    int | None,
    option("--seat", "N", label("From 0. By default, the first free one.")),
]
_Watch = Annotated[bool, flag("--watch", label("Take no seat."))]


@described(
    label(
        "Open a table for friends on other machines.\n\nIt prints an "
        "invitation "
        "to send them. With no --player, the first seat is yours. Seats left "
        "over are guests'."
    ),
    "host belote",
    "host belote --player Ana --player guest --player bot:hard",
)
def host(
    game: GameName,
    players: _Players = None,
    options: GameOptions = None,
    rules: RulesName = None,
    listen: _Listen = None,
    port: _Port = None,
    announce: _Announce = None,
    club: _Club = None,
    hints: _Hints = False,
    take_backs: _TakeBacks = False,
    plain: Plain = False,
    spoken: Spoken = False,
) -> None:
    chosen = ChosenRules(game, rules, options)
    request = Request(game, None, chosen.options, players or [own_name()])
    asked = table_request(
        request, hints, take_backs, arranges=not (plain or spoken)
    )
    if not (plain or spoken):
        need_terminal(f"host {game}")
    with the_store() as store:
        if club is None:
            sitting: Sitting = host_table(
                store, asked, Address(listen, port, announce)
            )
        else:
            sitting = open_at_club(store, asked, Invitation.parse(club))
        chosen.keep(as_last=True)
        if club is None or sitting.own or not (plain or spoken):
            sit_at(store, sitting, plain, spoken, invites=True)
        else:
            _invite(sitting.invitation)


@described(
    label(
        "Take a seat at a friend's table, or watch it.\n\nIf this log had a "
        "seat there before, it gets the same one. A club's invitation lists "
        "the club's tables."
    ),
    "join INVITATION --name Ana",
)
def join(
    invitation: _Invitation,
    name: _Name = None,
    seat: _Seat = None,
    watch: _Watch = False,
    plain: Plain = False,
    spoken: Spoken = False,
) -> None:
    read = Invitation.parse(invitation)
    if not (plain or spoken):
        need_terminal("join INVITATION")
    with the_store() as store:
        if read.table:
            sit_at(
                store, join_table(store, read, name, seat, watch), plain, spoken
            )
        elif plain or spoken:
            _list_tables(read)
        else:
            from tui.app.launch import run_app
            from tui.app.openings import OpenClub

            run_app(store, OpenClub(read, name))


@described(
    label(
        "Run a club's server: many tables, and no screen.\n\nIt prints the "
        "club's invitation, and keeps every game in its log."
    ),
    "serve --announce club.example.org",
)
def serve(
    listen: _Listen = None, port: _Port = None, announce: _Announce = None
) -> None:
    allow_many_sockets()
    with the_store() as store, ExitStack() as undo:
        server = open_club(store, Address(listen, port, announce))
        undo.callback(server.stop)
        server.start()
        _invite(server.invitation())
        _wait_for(threading.Event())


@described(
    label(
        "End a hosted game that will not be finished.\n\nIt has no winner, "
        "stays out of the statistics, and opens to its host."
    ),
    "abandon last",
)
def abandon(game_id: GameId) -> None:
    with the_store() as store:
        say(
            label(
                "Game {id} is abandoned.",
                id=play.abandon(store, game_id)[:SHORT_ID],
            )
        )


def sit_at(
    store: GameStore,
    sitting: Sitting,
    plain: bool,
    spoken: bool,
    invites: bool = False,
) -> None:
    with sitting:
        if not (plain or spoken):
            from tui.app.launch import run_app
            from tui.app.openings import OpenRemote

            run_app(store, OpenRemote(sitting.connect(agrees=False)))
            return
        if invites or isinstance(sitting, Hosting):
            _invite(sitting.invitation)
        if isinstance(sitting, Hosting) and not sitting.own:
            _wait_for(sitting.delivered)
        else:
            sit_in_lines(sitting, Terminal(spoken))


def _invite(invitation: Invitation) -> None:
    say(
        label("Send this to the players. It lets in whoever has it."),
        str(invitation),
    )
    sys.stdout.flush()


def _list_tables(club: Invitation) -> None:
    tables = ask_club(club)
    for listed in tables:
        say(listing_in_words(listed), str(invitation_to(club, listed)))
    if not tables:
        say(
            label(
                "The club has no table open. `parlour host GAME --at CLUB` "
                "opens one."
            )
        )


def _wait_for(event: threading.Event) -> None:
    """In short waits, since Windows lets Ctrl+C cut no long one short."""
    # A thinking bot must soon let the server run.
    sys.setswitchinterval(0.0005)
    while not event.wait(1):
        pass
