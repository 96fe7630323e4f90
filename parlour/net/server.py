"""The sockets of a host or a club: who is let in, and when one is cut off."""

import asyncio
import hmac
import logging
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from domain.errors import ParlourError
from parlour.net import wire
from parlour.net.group_commit import GroupCommit
from parlour.net.invitation import Invitation
from parlour.net.listening import Address, identity, listen_on
from parlour.net.room import Member, Room
from parlour.net.seating import Seating
from storage.db.store import GameStore
from storage.local.table_files import TableFiles

if sys.platform == "win32":
    from asyncio import new_event_loop
else:  # asyncio's own loop fills 256 KiB of memory for each TLS connection.
    from uvloop import new_event_loop

MOST_CONNECTIONS = 4000
MOST_TABLES = 1000
BURST, BURST_SECONDS = 200, 10
"""So many messages in so long, not counting moves that are made."""
BACKLOG_LIMIT = 2**26
"""Bytes that may wait for a reader."""
TICK_SECONDS = 3

# A stranger's broken handshake is no news, and would print a traceback.
QUIET = logging.Logger("parlour.net", logging.CRITICAL)


class Server:
    """It listens at once, and serves from a thread between start and stop."""

    def __init__(
        self, store: GameStore, address: Address, club_secret: str = ""
    ) -> None:
        self._store, self._club_secret = store, club_secret
        self._tls, self._fingerprint = identity(TableFiles(store.path))
        self._socket, self.address = listen_on(address)
        self.rooms: dict[str, Room] = {}
        self._commits, self._connections = GroupCommit(store), 0
        self._loop, self._stopping = new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def invitation(self, room: Room | None = None) -> Invitation:
        """To a table, or to the club."""
        table, secret = (
            (room.seating.table, room.seating.secret)
            if room
            else ("", self._club_secret)
        )
        host, port = str(self.address.announce), self.address.port or 0
        return Invitation(host, port, table, self._fingerprint, secret)

    def add(self, seating: Seating) -> Room:
        self.rooms[seating.table] = room = Room(
            self._store, seating, self._commits
        )
        return room

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()
        self._loop.close()
        self._socket.close()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await serve(
            self._attend,
            sock=self._socket,
            ssl=self._tls,
            backlog=1024,
            compression=None,
            open_timeout=wire.HELLO_SECONDS,
            close_timeout=1,
            max_size=wire.GUEST_MESSAGE_LIMIT,
            logger=QUIET,
        )
        while not self._stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), TICK_SECONDS)
            await self._tidy()
        for game in filter(None, (room.game for room in self.rooms.values())):
            game.put_away()
        server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), 2)

    async def _tidy(self) -> None:
        for table, room in list(self.rooms.items()):
            if self._club_secret and room.is_spent:
                del self.rooms[table]
            elif room.game and room.members:
                with suppress(ParlourError):
                    room.game.catch_up()
                await asyncio.sleep(0)

    async def _attend(self, socket: ServerConnection) -> None:
        """Whatever goes wrong here closes this connection alone."""
        self._connections += 1
        try:
            if self._connections > MOST_CONNECTIONS:
                raise ParlourError(
                    "server-full", "That server is full. Try again later."
                )
            hello = wire.from_guest(
                await asyncio.wait_for(socket.recv(), wire.HELLO_SECONDS)
            )
            if not isinstance(hello, wire.Hello):
                raise wire.malformed()
            await (self._at_table if hello.table else self._at_club)(
                socket, hello
            )
        except ParlourError as error:
            _send(socket, wire.refusal(error, is_final=True))
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            self._connections -= 1

    async def _at_table(
        self, socket: ServerConnection, hello: wire.Hello
    ) -> None:
        if (room := self.rooms.get(hello.table)) is None:
            raise ParlourError(
                "no-such-table",
                "The host has no such table now. Ask for a new invitation.",
            )
        _check_secret(hello.secret, room.seating.secret)
        member = Member(
            hello, partial(_send, socket), partial(_dismiss, socket)
        )
        times: deque[float] = deque(maxlen=BURST)
        try:
            room.enter(member)
            while (
                data := await socket.recv()
            ) is not None and member in room.members:
                if not await _hand_over(room, member, wire.from_guest(data)):
                    _check_rate(times)
                await asyncio.sleep(0)  # A queue of messages takes turns.
        finally:
            room.leave(member)

    async def _at_club(
        self, socket: ServerConnection, hello: wire.Hello
    ) -> None:
        """A member gets the list of tables, and may then open one."""
        _check_secret(hello.secret, self._club_secret)
        _send(
            socket,
            _listing(
                room
                for room in self.rooms.values()
                if not room.delivered.is_set()
            ),
        )
        asked = wire.from_guest(
            await asyncio.wait_for(socket.recv(), wire.HELLO_SECONDS)
        )
        if not isinstance(asked, wire.Open):
            raise wire.malformed()
        if len(self.rooms) >= MOST_TABLES:
            raise ParlourError(
                "club-full", "That club has no room for another table."
            )
        seating = await asyncio.to_thread(
            Seating.of, asked, self._store.word_lists, None
        )
        _send(socket, _listing([self.add(seating)]))


async def _hand_over(
    room: Room, member: Member, packet: wire.FromGuest
) -> bool:
    try:
        return await room.take(member, packet)
    except ParlourError as error:
        after = packet.after if isinstance(packet, wire.Move) else None
        member.send(wire.refusal(error, after))
        return False


def _check_secret(given: str, secret: str) -> None:
    if not (secret and hmac.compare_digest(given, secret)):
        raise ParlourError(
            "wrong-secret",
            "The invitation's secret is wrong. Copy all of it again.",
        )


def _check_rate(times: deque[float]) -> None:
    times.append(time.monotonic())
    if len(times) == BURST and times[-1] - times[0] < BURST_SECONDS:
        raise ParlourError(
            "too-fast",
            "The host closed the line: too many messages came too fast.",
        )


def _listing(rooms: Iterable[Room]) -> wire.Tables:
    return wire.Tables(
        tuple(
            wire.ListedTable(
                r.seating.table,
                r.seating.secret,
                r.seating.asked.game,
                r.places,
                bool(r.game),
            )
            for r in rooms
        )
    )


def _send(socket: ServerConnection, packet: wire.Packet) -> None:
    """It never waits. A reader that falls far behind is cut off."""
    broadcast([socket], wire.encode(packet).decode())
    if socket.transport.get_write_buffer_size() > BACKLOG_LIMIT:
        socket.transport.abort()


def _dismiss(socket: ServerConnection, error: ParlourError) -> None:
    _send(socket, wire.refusal(error, is_final=True))
    socket.transport.close()
