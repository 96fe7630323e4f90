"""The one word that lets somebody in, and the certificate that it pins."""

import base64
import hashlib
import re
import secrets

import msgspec

from domain.errors import BadValue

_WORD = re.compile(
    r"parlour://(?P<host>\[[0-9a-f:.]+]|[\w.-]{1,253}):(?P<port>[0-9]{1,5})"
    r"/?(?P<table>[a-z0-9]{0,32})#(?P<fingerprint>[a-z0-9]{26})"
    r"\.(?P<secret>[a-z0-9]{20})",
    re.ASCII,
)


class Invitation(msgspec.Struct, frozen=True):
    host: str
    port: int
    table: str
    """Empty for a club."""
    fingerprint: str
    secret: str

    @classmethod
    def parse(cls, text: str) -> "Invitation":
        """It may have been wrapped, quoted or put in a sentence on its way."""
        found = _WORD.search("".join(str(text)[:2000].split()).lower())
        if found is None or not 0 < int(found["port"]) < 2**16:
            raise BadValue(
                "not-an-invitation",
                "That is not a whole invitation. One reads parlour://HOST:PORT/TABLE#FINGERPRINT.SECRET",
            )
        host, port, *rest = found.groups()
        return cls(host.strip("[]"), int(port), *rest)

    @property
    def address(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{host}:{self.port}"

    def __str__(self) -> str:
        return f"parlour://{self.address}/{self.table}#{self.fingerprint}.{self.secret}"


def random_word(length: int = 20) -> str:
    """Five bits a character."""
    return _spelt(secrets.token_bytes(length))[:length]


def fingerprint_of(certificate: bytes) -> str:
    """130 bits of the SHA-256 of its DER form."""
    return _spelt(hashlib.sha256(certificate).digest())[:26]


def _spelt(data: bytes) -> str:
    return base64.b32encode(data).decode().lower()
