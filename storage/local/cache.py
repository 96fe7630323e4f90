"""Results that are slow to work out and safe to lose."""

import zlib
from contextlib import suppress
from pathlib import Path

from storage.local.files import replacing
from storage.local.paths import cache_folder

_CHECKSUM_SIZE = 4


def recall(name: str) -> bytes | None:
    """None if it is missing or damaged."""
    try:
        with _path(name).open("rb") as file:
            checksum, data = file.read(_CHECKSUM_SIZE), file.read()
    except OSError:
        return None
    return data if checksum == _checksum(data) else None


def remember(name: str, data: bytes) -> None:
    """A cache that cannot be written only costs time."""
    path = _path(name)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(_checksum(data) + data)


def _path(name: str) -> Path:
    return cache_folder() / name


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data, 1).to_bytes(_CHECKSUM_SIZE)
