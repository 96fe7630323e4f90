"""A host's socket, its certificate, and the name by which it is reached."""

import datetime
import ipaddress
import os
import socket
import ssl
import sys
from contextlib import suppress

import msgspec

from domain.errors import ParlourError
from domain.message import label
from parlour.net.invitation import fingerprint_of
from storage.local.table_files import TableFiles

DEFAULT_PORT = 7327
_KEY_FILE = "host.pem"
_EVERY_ADDRESS = ("", "0.0.0.0", "::")


class Address(msgspec.Struct, frozen=True):
    """What is left out gets its default."""

    listen: str | None = None
    port: int | None = None
    announce: str | None = None

    @property
    def from_here(self) -> str:
        """How this machine reaches it."""
        return (
            "127.0.0.1" if self.listen in _EVERY_ADDRESS else str(self.listen)
        )


def listen_on(asked: Address) -> tuple[socket.socket, Address]:
    """The socket, and the address with its blanks filled in."""
    host = asked.listen or os.environ.get("PARLOUR_LISTEN", "")
    for port in (DEFAULT_PORT, 0) if asked.port is None else (asked.port,):
        try:
            bound = _bound(host, port)
        except (OSError, OverflowError, UnicodeError) as error:
            why = getattr(error, "strerror", None) or str(error)
        else:
            own = _own_address() if host in _EVERY_ADDRESS else host
            return bound, Address(
                host, bound.getsockname()[1], asked.announce or own
            )
    raise ParlourError(
        "cannot-listen",
        "Parlour cannot listen on port {port} of {host}: {why}.",
        port=port,
        host=host or label("this machine"),
        why=why,
    )


def allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is too few for a club."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))


def identity(files: TableFiles) -> tuple[ssl.SSLContext, str]:
    """This log's certificate, made once, and its fingerprint."""
    if not files.read(_KEY_FILE):
        files.write(_KEY_FILE, _new_certificate())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.load_cert_chain(files.folder / _KEY_FILE)
    pem = files.read(_KEY_FILE).decode()
    certificate = ssl.PEM_cert_to_DER_cert(pem[pem.index(ssl.PEM_HEADER) :])
    return context, fingerprint_of(certificate)


def _bound(host: str, port: int) -> socket.socket:
    is_dual = not host and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if is_dual or ":" in host else socket.AF_INET
    bound = socket.create_server(
        (host, port), family=family, backlog=1024, dualstack_ipv6=is_dual
    )
    # Or the second of two messages waits 40 ms. Connections inherit this.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


def _own_address() -> str:
    """Read from the interfaces: no other machine is asked."""
    import ifaddr

    found = (ip.ip for card in ifaddr.get_adapters() for ip in card.ips)
    for ip in (ipaddress.ip_address(ip) for ip in found if isinstance(ip, str)):
        if not (ip.is_loopback or ip.is_link_local):
            return str(ip)
    return "127.0.0.1"


def _new_certificate() -> bytes:
    """Its key comes first. It is trusted by its fingerprint alone."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, pem = (
        ec.generate_private_key(ec.SECP256R1()),
        serialization.Encoding.PEM,
    )
    name, now = (
        x509.Name.from_rfc4514_string("CN=Parlour"),
        datetime.datetime.now(datetime.UTC),
    )
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now)
        .not_valid_after(now + datetime.timedelta(days=36_500))
        .sign(key, hashes.SHA256())
    )
    form, plain = (
        serialization.PrivateFormat.PKCS8,
        serialization.NoEncryption(),
    )
    return key.private_bytes(pem, form, plain) + certificate.public_bytes(pem)
