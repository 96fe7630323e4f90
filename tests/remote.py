"""Hosts, guests and a bad line between them, all on the loopback address."""

import asyncio
import json
import random
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

from msgspec.structs import replace

import parlour
from domain.engine.new_game import Request
from parlour.net import tables, wire
from parlour.net.dialling import Unreachable, dialled
from parlour.net.listening import Address

LOOPBACK = Address("127.0.0.1", 0)
SHORT = {
    "santase": {"target": 1},
    "belote": {"target": 10},
    "scrabble": {},
    "war": {"battles": 30},
}


def request(game="santase", players=("guest", "guest"), options=None, **terms):
    asked = Request(game, None, options or SHORT[game], players)
    return tables.table_request(asked, **terms)


class Evening(ExitStack):
    def __init__(self, log, folder):
        super().__init__()
        self.log, self._folder = log, folder

    def host(self, *asked, **terms):
        made = tables.host_table(
            self.log.store, request(*asked, **terms), LOOPBACK
        )
        self.invitation = made.invitation
        return self.enter_context(made.connect(agrees=True))

    def club(self, port=0):
        server = tables.open_club(self.log.store, replace(LOOPBACK, port=port))
        self.callback(server.stop)
        server.start()
        return server

    def path(self, name):
        return self._folder / name / "games.db"

    def log_of(self, name):
        return self.enter_context(parlour.open_log(self.path(name)))

    def join(self, name, invitation=None, **more):
        word = str(invitation or self.invitation)
        return self.enter_context(
            parlour.join(word, name, self.path(name), **more)
        )

    def pair(self, game="santase", **terms):
        """Two guests, once the game has begun. The first is to move."""
        self.hosting = self.host(game, **terms)
        both = self.join("Ana"), self.join("Bo")
        for table in both:
            eventually(lambda table=table: table._guest.updates)
        return sorted(both, key=lambda table: table.seat != table.to_move)

    def last_words(self, *messages, **hello):
        """The code with which the host cuts off a stranger who sends these."""
        to = self.invitation
        usual = wire.Hello(wire.VERSION, to.table, to.secret, watch=True)
        codes = []

        async def pester():
            async with dialled(to, replace(usual, **hello)) as connection:
                for message in messages:
                    await connection.send(message)
                while True:
                    codes.append(
                        json.loads(await connection.recv()).get("code")
                    )

        with suppress(Unreachable):
            asyncio.run(asyncio.wait_for(pester(), 30))
        return codes[-1] if codes else None


def eventually(holds):
    for _ in range(3000):
        if found := holds():
            return found
        time.sleep(0.01)
    raise AssertionError("Waited in vain.")


def play_out(table, moves=10_000):
    while moves and table.wait(60):
        table.play(table.hint("easy"))
        moves -= 1


def side_by_side(tables, play=play_out):
    with ThreadPoolExecutor(len(tables)) as pool:
        return list(pool.map(play, tables))


class BadLine:
    """A proxy that now and then delays, repeats or cuts what it passes on."""

    def __init__(self, invitation, seed):
        self._target, self._dice = invitation.port, random.Random(seed)
        self._door = socket.create_server(("127.0.0.1", 0))
        self.invitation = replace(invitation, port=self._door.getsockname()[1])
        self.is_bad, self.faults = False, set()
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._door.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._door.accept()[0]
                far = socket.create_connection(("127.0.0.1", self._target))
                for ends in ((near, far), (far, near)):
                    threading.Thread(
                        target=self._pump, args=ends, daemon=True
                    ).start()

    def _pump(self, source, sink):
        with source, suppress(OSError):
            while (data := source.recv(2**16)) and (
                fault := self._fault()
            ) != "cut":
                time.sleep(0.05 * (fault == "delay"))
                sink.sendall(data * (2 if fault == "repeat" else 1))
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def _fault(self):
        kinds = ["cut", "repeat", "delay", "delay", *[None] * 26]
        fault = self._dice.choice(kinds) if self.is_bad else None
        self.faults.add(fault)
        return fault
