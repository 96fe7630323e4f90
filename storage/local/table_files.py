"""Keys, tokens and evidence of play between machines, kept beside the log."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from domain.errors import ParlourError
from storage.local.files import replacing

OWNER_ONLY = 0o600
JOINED_TABLES = "joined-*.json"
OPEN_TABLES = "[hj]o*-*.json"
"""The files of the tables that are hosted or joined, and not yet done with."""

Kept = TypeVar("Kept")


class TableFiles:
    """A folder that only its owner can read. Nothing in it is exported."""

    def __init__(self, log: Path) -> None:
        self.folder = Path(f"{os.path.realpath(log)}.tables")

    def read(self, name: str) -> bytes:
        """Empty if there is no such file."""
        with suppress(FileNotFoundError):
            return (self.folder / name).read_bytes()
        return b""

    def load(self, name: str, kind: type[Kept]) -> Kept | None:
        if not (data := self.read(name)):
            return None
        try:
            return msgspec.json.decode(data, type=kind)
        except msgspec.MsgspecError as error:
            raise ParlourError(
                "bad-table-file",
                "{path} is damaged. Move it away, and try again.",
                path=str(self.folder / name),
            ) from error

    def write(self, name: str, data: bytes) -> Path:
        with replacing(self._ready(name)) as draft:
            draft.touch(OWNER_ONLY)
            draft.write_bytes(data)
        return self.folder / name

    def save(self, name: str, value: object) -> None:
        self.write(name, msgspec.json.encode(value))

    def append(self, name: str, line: str) -> None:
        self._ready(name).touch(OWNER_ONLY)
        with (self.folder / name).open("ab") as file:
            file.write(line.encode() + b"\n")

    def remove(self, name: str) -> None:
        (self.folder / name).unlink(missing_ok=True)

    def newest_first(self, pattern: str) -> list[tuple[float, str]]:
        """Each file's time and name."""
        found = self.folder.glob(pattern)
        return sorted(
            ((f.stat().st_mtime, f.name) for f in found), reverse=True
        )

    def _ready(self, name: str) -> Path:
        self.folder.mkdir(0o700, exist_ok=True)
        return self.folder / name
