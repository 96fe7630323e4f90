"""A guest's connection, kept up by a thread of its own."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Protocol

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from domain.errors import ParlourError
from parlour.net import wire
from parlour.net.dialling import PATIENCE_SECONDS, Unreachable, dialled, receive
from parlour.net.invitation import Invitation

RETRY_SECONDS = 0.5


class Holder(Protocol):
    """It is called in the line's thread."""

    def hello(self) -> wire.Hello: ...

    def take(self, packet: wire.FromHost, is_first: bool) -> None: ...

    def dropped(self, failure: ParlourError | None) -> None:
        """Without a failure, the line tries again."""


class Line:
    def __init__(self, invitation: Invitation, holder: Holder) -> None:
        self._invitation, self._holder = invitation, holder
        self._up: tuple[asyncio.AbstractEventLoop, ClientConnection] | None = (
            None
        )
        self._has_been_up, self._closed = False, threading.Event()
        self._thread = threading.Thread(target=self._keep_trying, daemon=True)

    @property
    def is_up(self) -> bool:
        return self._up is not None

    def open(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._soon(ClientConnection.close)
        if self._thread.is_alive():
            self._thread.join(1)

    def send(self, packet: wire.Packet) -> bool:
        """From any thread. False while the line is down."""
        data = wire.encode(packet)
        return self._soon(lambda connection: connection.send(data, text=True))

    def _soon(
        self, work: Callable[[ClientConnection], Coroutine[None, None, None]]
    ) -> bool:
        async def quietly(connection: ClientConnection) -> None:
            with suppress(ConnectionClosed):
                await work(connection)

        if up := self._up:
            loop, connection = up
            with suppress(RuntimeError):  # The loop has just closed.
                loop.call_soon_threadsafe(
                    lambda: loop.create_task(quietly(connection))
                )
        return up is not None

    def _keep_trying(self) -> None:
        while not (failure := self._one_try()):
            self._holder.dropped(None)
            if self._closed.wait(RETRY_SECONDS):
                failure = ParlourError("left", "You have left that table.")
                break
        self._holder.dropped(failure)

    def _one_try(self) -> ParlourError | None:
        try:
            asyncio.run(self._listen())
        except Unreachable as error:
            return None if self._has_been_up else error
        except ParlourError as error:
            return error
        except Exception as error:  # Or whoever waits would wait for ever.
            failure = wire.malformed()
            failure.__cause__ = error
            return failure
        finally:
            self._up = None
        return None

    async def _listen(self) -> None:
        hello = self._holder.hello()
        async with dialled(self._invitation, hello) as connection:
            packet = await receive(connection, PATIENCE_SECONDS)
            self._up = asyncio.get_running_loop(), connection
            self._has_been_up = True
            try:
                self._holder.take(packet, is_first=True)
                while not self._closed.is_set():
                    packet = await receive(connection, None)
                    self._holder.take(packet, is_first=False)
            finally:
                await asyncio.sleep(0.01)  # What was last sent goes out.
