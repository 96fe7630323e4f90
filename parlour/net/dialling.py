"""Reaching a host, and making sure that it is the one that invited us."""

import logging
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from domain.errors import GameMovedOn, IllegalMove, ParlourError
from parlour.net import wire
from parlour.net.invitation import Invitation, fingerprint_of

PATIENCE_SECONDS = 5
LINE_LOST = (OSError, WebSocketException, TimeoutError)


class Unreachable(ParlourError):
    """The host did not answer, though it may later."""


@contextmanager
def dialled(
    invitation: Invitation, hello: wire.Hello
) -> Iterator[ClientConnection]:
    """The secret is sent only once the fingerprint is seen to be right."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE  # It is pinned.
    try:
        with connect(
            f"wss://{invitation.address}/",
            ssl=tls,
            proxy=None,
            compression=None,
            open_timeout=PATIENCE_SECONDS,
            close_timeout=1,
            ping_interval=10,
            ping_timeout=10,
            max_size=wire.HOST_MESSAGE_LIMIT,
            logger=logging.Logger("parlour.net", logging.CRITICAL),
        ) as socket:
            _check_fingerprint(cast(ssl.SSLSocket, socket.socket), invitation)
            socket.send(wire.encode(hello), text=True)
            yield socket
    except (*LINE_LOST, UnicodeError) as error:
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
    return kind(refused.code, "{said}", said=refused.text)


def ask_club(
    club: Invitation, asked: wire.Open | None = None
) -> tuple[wire.ListedTable, ...]:
    """Its tables, or else the one that it opens as asked."""
    with dialled(club, wire.Hello(wire.VERSION, "", club.secret)) as socket:
        answer = wire.from_host(socket.recv(PATIENCE_SECONDS))
        if asked and isinstance(answer, wire.Tables):
            socket.send(wire.encode(asked), text=True)
            answer = wire.from_host(socket.recv(6 * PATIENCE_SECONDS))
    if isinstance(answer, wire.Refused):
        raise as_error(answer)
    if not isinstance(answer, wire.Tables) or (asked and not answer.tables):
        raise wire.malformed()
    return answer.tables


def _check_fingerprint(socket: ssl.SSLSocket, invitation: Invitation) -> None:
    if (
        fingerprint_of(socket.getpeercert(True) or b"")
        != invitation.fingerprint
    ):
        raise ParlourError(
            "wrong-fingerprint",
            "The machine at {address} is not the one that made this "
            "invitation, so it was told nothing. Copy the invitation again.",
            address=invitation.address,
        )
