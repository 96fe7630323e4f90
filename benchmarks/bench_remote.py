"""A move's round trip beside a bare echo, and a club under load. Linux only."""

import asyncio
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, AsyncExitStack, contextmanager
from pathlib import Path

import msgspec
from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection

import parlour
from benchmarks.measuring import Figure, ms
from domain.cards.shuffle import fresh_seed
from domain.engine.fair import commitment_to
from domain.engine.moves import Update
from domain.engine.new_game import Request
from domain.engine.spec import Table
from parlour.net import wire
from parlour.net.dialling import ask_club, dialled, receive
from parlour.net.invitation import Invitation, random_word
from parlour.net.listening import allow_many_sockets
from parlour.net.tables import invitation_to, table_request

TABLES, SECONDS = 250, 60
ROUNDS, MOVES = 9, 100
SEATS = {"santase": 2, "belote": 4}
TARGETS = {"santase": 99, "belote": 2000}


class Player:
    """As little of a guest as can play: it reads only the views it needs."""

    def __init__(self, table: Invitation, seat: int) -> None:
        hello = wire.Hello(wire.VERSION, table.table, table.secret)
        hello = replace(hello, token=random_word(), name=f"P{seat}", seat=seat)
        self.dialling = dialled(table, hello)
        self.updates: list[msgspec.Raw] = []
        self.arrived = asyncio.Event()
        self.answers: asyncio.Queue[float] = asyncio.Queue()

    async def listen(self, connection: ClientConnection) -> None:
        self.connection, share = connection, fresh_seed()
        while True:
            match await receive(connection, None):
                case wire.RoomState(game_id=game, terms=None):
                    await self.send(wire.Commit(game, commitment_to(share)))
                case wire.RoomState(started=False):
                    await self.send(wire.Share(share))
                case wire.Moved(_, update):
                    self.updates.append(update)
                    self.arrived.set()
                case wire.Accepted():
                    self.answers.put_nowait(time.perf_counter())

    async def send(self, packet: wire.Packet) -> None:
        await self.connection.send(wire.encode(packet), text=True)

    async def update(self, table: Table, seq: int) -> Update:
        while len(self.updates) <= seq:
            self.arrived.clear()
            await self.arrived.wait()
        return wire.read_update(table, self.updates[seq])


class Match:
    def __init__(self, club: Invitation, game: str) -> None:
        seats = ["guest"] * SEATS[game]
        asked = Request(game, None, {"target": TARGETS[game]}, seats)
        self._invitation = invitation_to(
            club, ask_club(club, table_request(asked))[0]
        )
        self._table = parlour.new_game(game).host.history.table
        self._players: list[Player] = []
        self._seq, self._seat = 0, 0

    async def seat(self, stack: AsyncExitStack) -> None:
        for seat in range(self._table.seats):
            player = Player(self._invitation, seat)
            connection = await stack.enter_async_context(player.dialling)
            stack.callback(
                asyncio.create_task(player.listen(connection)).cancel
            )
            self._players.append(player)
        await self._players[0].update(self._table, 0)

    async def move(self) -> float:
        """Seconds from sending a move to hearing that it is committed."""
        table, seq = self._table, self._seq
        update = await self._players[self._seat].update(table, seq)
        self._seat = update.standing.to_move or 0
        mover = self._players[self._seat]
        view = (await mover.update(table, seq)).view
        move = table.notation.format(random.choice(table.rules.legal(view)))
        self._seq, sent = seq + 1, time.perf_counter()
        await mover.send(wire.Move(seq, move))
        return await mover.answers.get() - sent


def run() -> Iterator[Figure]:
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        with _served("benchmarks.echo_server", f"{folder}/echo.db") as (
            _,
            echo,
        ):
            for game in SEATS:
                with _club(f"{folder}/{game}.db") as (_, club):
                    yield _round_trip(game, Match(club, game), echo)
        with _club(f"{folder}/club.db") as (pid, club):
            yield from _under_load(pid, club)


def _club(log: str) -> AbstractContextManager[tuple[int, Invitation]]:
    return _served(
        "parlour", "--db", log, "serve", "--listen", "127.0.0.1", "--port", "0"
    )


@contextmanager
def _served(*words: str) -> Iterator[tuple[int, Invitation]]:
    command = [sys.executable, "-u", "-m", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            word = next(s for s in server.stdout or () if "parlour://" in s)
            yield server.pid, Invitation.parse(word)
        finally:
            server.kill()


def _round_trip(game: str, match: Match, echo: Invitation) -> Figure:
    ours, bare = map(statistics.median, asyncio.run(_take_turns(match, echo)))
    return Figure(
        f"A move's round trip, in {game} with {SEATS[game]} guests",
        ms(ours),
        f"{ms(bare)}: a websockets echo over TLS that commits a row",
        "at most 2 times",
        ours <= 2 * bare,
    )


async def _take_turns(
    match: Match, echo: Invitation
) -> tuple[list[float], list[float]]:
    ours, bare = [], []
    async with AsyncExitStack() as stack:
        await match.seat(stack)
        hello = wire.Hello(wire.VERSION, "", "")
        peer = await stack.enter_async_context(dialled(echo, hello))
        await peer.recv()
        for _ in range(ROUNDS):
            ours += [await match.move() for _ in range(MOVES)]
            for _ in range(MOVES):
                sent = time.perf_counter()
                await peer.send(wire.encode(wire.Move(1, "play AH")), text=True)
                await peer.recv()
                bare.append(time.perf_counter() - sent)
    return ours, bare


def _under_load(pid: int, club: Invitation) -> Iterator[Figure]:
    matches = [Match(club, "belote") for _ in range(TABLES)]
    times = asyncio.run(_a_move_a_second(matches))
    slow = statistics.quantiles(times, n=100)[-1]
    status = Path(f"/proc/{pid}/status").read_text()
    peak = int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 10**6
    work = f"{TABLES} Belote tables that each move once a second"
    took = f"{ms(slow)}; median {ms(statistics.median(times))}"
    yield Figure(
        f"{work}: 99% of moves", took, "", "within 100 ms", slow <= 0.1
    )
    yield Figure(
        "The same: peak memory",
        f"{peak:.0f} MB",
        "",
        "under 400 MB",
        peak < 400,
    )


async def _a_move_a_second(matches: list[Match]) -> list[float]:
    times: list[float] = []

    async def play(match: Match) -> None:
        start = time.monotonic() + random.random()
        for second in range(SECONDS):
            await asyncio.sleep(start + second - time.monotonic())
            times.append(await match.move())

    async with AsyncExitStack() as stack:
        for match in matches:
            await match.seat(stack)
        await asyncio.gather(*map(play, matches))
    return times
