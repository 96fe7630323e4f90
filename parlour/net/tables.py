"""Hosting a table, joining one, going back to either, and running a club."""

import getpass
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

import msgspec
from msgspec.structs import replace

from domain.catalogue import spec_of
from domain.engine.new_game import Request
from domain.engine.players import (
    BOT_PREFIX,
    NAME_LIMIT,
    bot_in,
    check_name,
    check_names,
)
from domain.engine.setup import read_options
from domain.errors import BadValue, ParlourError, quoted
from domain.message import YOU
from parlour.net import wire
from parlour.net.dialling import ask_club
from parlour.net.guest import Guest
from parlour.net.invitation import Invitation, random_word
from parlour.net.listening import Address
from parlour.net.proof import Ticket, Witness
from parlour.net.room import Room
from parlour.net.seating import GUEST, Seating
from parlour.net.server import Server
from parlour.net.sitting import DELIVERY_SECONDS, Sitting
from storage.db.store import GameStore
from storage.local.settings import load_settings
from storage.local.table_files import JOINED_TABLES, OPEN_TABLES, TableFiles

_CLUB = "club.json"


class Club(msgspec.Struct, frozen=True):
    """Kept, so that its invitations outlive a restart."""

    secret: str
    port: int | None = None


class Hosting(Sitting):
    """A sitting at a table that this process serves."""

    def __init__(self, store: GameStore, server: Server, room: Room) -> None:
        invitation, self.delivered = server.invitation(room), room.delivered
        here = replace(invitation, host=server.address.from_here)
        tokens = [
            chair.token for chair in room.seating.chairs if chair.is_local
        ]
        own = [_guest(store, here, token=token) for token in tokens]
        super().__init__(
            invitation, _shared(store, here, own, room.seating.asked.owner), own
        )
        self.on_close.callback(server.stop)
        server.start()

    def close(self) -> None:
        if self.guest.is_over:
            self.delivered.wait(DELIVERY_SECONDS)
        super().close()


def table_request(
    asked: Request,
    hints: bool = False,
    take_backs: bool = False,
    arranges: bool = False,
) -> wire.Open:
    """With `arranges`, a table of more than two waits for its host's word."""
    spec = spec_of(asked.game)
    check_names(
        [p for p in asked.players if p.lower() != GUEST and not bot_in(p)]
    )
    options = read_options(spec.options, asked.options)
    waits = arranges and max(spec.seats[0], len(asked.players)) > 2
    return wire.Open(
        spec.name,
        options,
        tuple(asked.players),
        random_word(),
        hints,
        take_backs,
        waits,
    )


def host_table(store: GameStore, asked: wire.Open, address: Address) -> Hosting:
    seating = Seating.of(asked, store.word_lists, address)
    server = Server(store, address)
    seating.address = server.address
    return Hosting(store, server, server.add(seating))


def open_at_club(
    store: GameStore, asked: wire.Open, club: Invitation
) -> Sitting:
    """The people who are named are the club's guests, like any others."""
    invitation = invitation_to(club, ask_club(club, asked)[0])
    tickets = [
        Ticket(invitation, name, f"{asked.owner}:{seat}")
        for seat, name in enumerate(asked.players)
        if name.lower() != GUEST and not bot_in(name)
    ]
    own = [_guest(store, invitation, ticket) for ticket in tickets]
    return Sitting(
        invitation, _shared(store, invitation, own, asked.owner), own
    )


def invitation_to(club: Invitation, listed: wire.ListedTable) -> Invitation:
    return replace(club, table=listed.table, secret=listed.secret)


def join_table(
    store: GameStore,
    invitation: Invitation,
    name: str | None,
    seat: int | None = None,
    watch: bool = False,
) -> Sitting:
    """It takes the seat that this log held before, if there is one."""
    if not invitation.table:
        raise BadValue(
            "club-invitation",
            "That invitation is to a club, and not to one of its tables.",
        )
    if seat is not None and seat not in range(16):
        raise BadValue(
            "no-such-seat", "There is no seat {seat}.", seat=quoted(seat)
        )
    ticket = Ticket(invitation, _check_own_name(name or own_name()))
    if watch:
        return Sitting(
            invitation,
            _guest(store, invitation, name=ticket.name, watch=True),
            [],
        )
    ticket = TableFiles(store.path).load(ticket.file, Ticket) or ticket
    guest = _guest(
        store, invitation, replace(ticket, invitation=invitation), seat=seat
    )
    return Sitting(invitation, guest, [guest])


def resume_table(store: GameStore, id: str | None) -> Sitting | None:
    """None unless that game, or the last unfinished one, is a remote one."""
    files, last = TableFiles(store.path), store.last_unfinished()
    played = (
        datetime.fromisoformat(last.updated).timestamp()
        if last and last.updated
        else 0
    )
    wanted = last.id if last and id is None else _whole(store, id)
    for saved_at, name in files.newest_first(OPEN_TABLES):
        kept = (
            files.load(name, Seating)
            if name.startswith("hosted")
            else files.load(name, Ticket)
        )
        if kept and (
            (wanted and kept.game_id.startswith(wanted))
            or (id is None and saved_at > played)
        ):
            if isinstance(kept, Ticket):
                return join_table(store, kept.invitation, kept.name)
            server = Server(store, kept.address or Address())
            return Hosting(store, server, server.add(kept))
    return None


def held_seat(store: GameStore) -> Ticket | None:
    """The last seat taken at another's table, if its game is not done with."""
    files = TableFiles(store.path)
    for _, name in files.newest_first(JOINED_TABLES):
        with suppress(ParlourError):
            return files.load(name, Ticket)
    return None


def open_club(store: GameStore, address: Address) -> Server:
    """With the tables that it had when it last ran. The caller starts it."""
    files = TableFiles(store.path)
    club = files.load(_CLUB, Club) or Club(random_word())
    port = club.port if address.port is None else address.port
    server = Server(store, replace(address, port=port), club.secret)
    files.save(_CLUB, Club(club.secret, server.address.port))
    for _, name in files.newest_first("club-*.json"):
        with suppress(ParlourError):  # Such as a game that is now in the bin.
            if seating := files.load(name, Seating):
                server.add(seating)
    return server


def own_name() -> str:
    """Among people on other machines, "You" would name nobody."""
    name = load_settings()[0].name
    with suppress(OSError, KeyError):
        return getpass.getuser()[:NAME_LIMIT].title() if name == YOU else name
    return "Player"


def _check_own_name(name: str) -> str:
    if name.lower().startswith(BOT_PREFIX):
        raise BadValue("bot-prefix", "Only a bot's name begins with bot:")
    return check_name(name)


def _whole(store: GameStore, id: str | None) -> str:
    """A guest's log does not hold a game until it is over."""
    with suppress(BadValue):
        return store.resolve(id) if id else ""
    return str(id).lower()


def _guest(
    store: GameStore,
    invitation: Invitation,
    ticket: Ticket | None = None,
    **more: Any,
) -> Guest:
    witness = Witness(store, ticket) if ticket else None
    if witness:
        witness.save()
        more |= {"token": witness.ticket.token, "name": witness.ticket.name}
    hello = wire.Hello(
        wire.VERSION, invitation.table, invitation.secret, **more
    )
    return Guest(invitation, hello, store.word_lists, witness)


def _shared(
    store: GameStore, invitation: Invitation, own: Sequence[Guest], owner: str
) -> Guest:
    """With several people at the keyboard, or none, it is the public's view."""
    if len(own) == 1:
        return own[0]
    return _guest(store, invitation, token=owner, name=own_name(), watch=True)
