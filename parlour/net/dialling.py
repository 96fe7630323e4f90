"""Reaching a host, and making sure that it is the one that invited us."""

import asyncio
import logging
import re
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from domain.errors import GameMovedOn, IllegalMove, ParlourError
from domain.message import Message
from parlour.net import wire
from parlour.net.invitation import Invitation, fingerprint_of
from parlour.text import show
from parlour.text.plain_data import from_plain

PATIENCE_SECONDS = 5
_PARTS_LIMIT = 2000
_WIDE_FIELD = re.compile(r'\{\w*:[^{}"]*\d\d')


class Unreachable(ParlourError):
    """The host did not answer, though it may later."""


@asynccontextmanager
async def dialled(
    invitation: Invitation, hello: wire.Hello
) -> AsyncIterator[ClientConnection]:
    """The secret is sent only once the fingerprint is seen to be right.

    The threaded client reads and writes one TLS socket at once, and can hang.
    """
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE  # It is pinned.
    address = invitation.host, invitation.port
    try:
        # Given a socket, websockets uses no proxy and follows no redirect.
        with socket.create_connection(address, PATIENCE_SECONDS) as line:
            async with connect(
                f"wss://{invitation.address}/",
                sock=line,
                ssl=tls,
                proxy=None,
                compression=None,
                open_timeout=PATIENCE_SECONDS,
                close_timeout=1,
                ping_interval=10,
                ping_timeout=10,
                max_size=wire.HOST_MESSAGE_LIMIT,
                logger=logging.Logger("parlour.net", logging.CRITICAL),
            ) as connection:
                _check_fingerprint(connection, invitation)
                await connection.send(wire.encode(hello), text=True)
                yield connection
    except ParlourError:  # Some are ValueErrors too.
        raise
    except (OSError, WebSocketException, ValueError) as error:
        raise Unreachable(
            "host-gone",
            "The host at {address} does not answer. Is its Parlour running, "
            "and can this machine reach it?",
            address=invitation.address,
        ) from error


def as_error(refused: wire.Refused) -> ParlourError:
    """The host's words are text, and never a template."""
    kind = ParlourError if refused.after is None else IllegalMove
    if refused.code == "game-moved-on":
        kind = GameMovedOn
    said = _translatable(refused) or refused.text
    return kind(refused.code, "{said}", said=said)


def _translatable(refused: wire.Refused) -> Message | None:
    """Only if its parts give just the text that came with them."""
    if len(refused.parts) > _PARTS_LIMIT or _WIDE_FIELD.search(refused.parts):
        return None
    with suppress(Exception):
        said = from_plain(msgspec.json.decode(refused.parts))
        if isinstance(said, Message) and str(said) == refused.text:
            return said if show(said).isprintable() else None
    return None


def ask_club(
    club: Invitation, asked: wire.Open | None = None
) -> tuple[wire.ListedTable, ...]:
    """Its tables, or else the one that it opens as asked."""
    answer = asyncio.run(_ask_club(club, asked))
    if isinstance(answer, wire.Refused):
        raise as_error(answer)
    if not isinstance(answer, wire.Tables) or (asked and not answer.tables):
        raise wire.malformed()
    return answer.tables


async def receive(
    connection: ClientConnection, seconds: float | None
) -> wire.FromHost:
    async with asyncio.timeout(seconds):
        return wire.from_host(await connection.recv())


async def _ask_club(club: Invitation, asked: wire.Open | None) -> wire.FromHost:
    hello = wire.Hello(wire.VERSION, "", club.secret)
    async with dialled(club, hello) as connection:
        answer = await receive(connection, PATIENCE_SECONDS)
        if asked and isinstance(answer, wire.Tables):
            await connection.send(wire.encode(asked), text=True)
            return await receive(connection, 6 * PATIENCE_SECONDS)
        return answer


def _check_fingerprint(
    connection: ClientConnection, invitation: Invitation
) -> None:
    tls = connection.transport.get_extra_info("ssl_object")
    if fingerprint_of(tls.getpeercert(True) or b"") != invitation.fingerprint:
        raise ParlourError(
            "wrong-fingerprint",
            "The machine at {address} is not the one that made this "
            "invitation, so it was told nothing. Copy the invitation again.",
            address=invitation.address,
        )
