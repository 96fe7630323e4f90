"""The hash chain, and receipts.

A stored line is the entry's canonical JSON with `hash` added as its last key,
so a line is checked by cutting that key off, without parsing anything.
"""

import re
from hashlib import sha256

import msgspec

from domain.errors import BadValue, quoted

GENESIS = "0" * 64
RECEIPT_DIGITS = 16
LINE_LIMIT = 2**20

_TAIL = b',"hash":"%b"}'
_TAIL_SIZE = len(_TAIL % GENESIS.encode())
_RECEIPT = re.compile(rf"([0-9]{{1,9}}):([0-9a-f]{{{RECEIPT_DIGITS},64}})")


def link(previous: str, body: bytes) -> str:
    """The hash of an entry whose canonical JSON is `body`."""
    return sha256(b"%b\n%b" % (previous.encode(), body)).hexdigest()


def line_of(body: bytes, digest: str) -> bytes:
    return body[:-1] + _TAIL % digest.encode()


def body_of(line: bytes) -> bytes:
    return line[:-_TAIL_SIZE] + b"}"


def verified(previous: str, line: bytes) -> str | None:
    """The line's hash, or None if it does not follow from the one before."""
    digest = link(previous, body_of(line))
    return digest if line.endswith(_TAIL % digest.encode()) else None


class Receipt(msgspec.Struct, frozen=True):
    """Pins an entry, and through the chain every entry before it."""

    seq: int
    digest: str

    @classmethod
    def parse(cls, text: str) -> "Receipt":
        match = _RECEIPT.fullmatch("".join(text.split()).lower())
        if match is None:
            raise BadValue(
                "not-a-receipt",
                "{given} is not a receipt. One is a move's number, a colon and "
                "{least} to 64 hex digits, as audit gives it.",
                given=quoted(text),
                least=RECEIPT_DIGITS,
            )
        return cls(int(match[1]), match[2])
