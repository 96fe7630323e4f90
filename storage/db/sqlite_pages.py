"""Reading rows straight from the pages of a damaged SQLite file.

SQL reaches no row once the header, the schema or a page above it is lost. The
layout is that of https://www.sqlite.org/fileformat.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from mmap import mmap
from pathlib import Path
from typing import Any

TABLE_LEAF, INDEX_LEAF = 13, 10

_USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = {2**power for power in range(9, 16)}
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)
_WAL_HEADER, _FRAME_HEADER = (
    struct.Struct(">8xI4x8s8x"),
    struct.Struct(">II8s8x"),
)
_GARBLED = (IndexError, ValueError, struct.error)

Row = list[Any]
"""The rowid, and then the columns. Text is left as bytes."""


class Pages:
    def __init__(self, data: mmap) -> None:
        declared = int.from_bytes(data[16:18])
        is_plausible = data[:6] == b"SQLite" and declared in _PAGE_SIZES
        self._data = data
        self._size = declared if is_plausible else _USUAL_PAGE_SIZE

    def of_kind(self, kind: int) -> Iterator[tuple[int, bytes]]:
        """Each page, after its offset. The first holds only the schema."""
        for start in range(self._size, len(self._data), self._size):
            if self._data[start] == kind:
                yield start, self._data[start : start + self._size]

    def rows(self) -> Iterator[tuple[int, Row]]:
        """Every legible row of every table, after its offset."""
        for start, page in self.of_kind(TABLE_LEAF):
            count = int.from_bytes(page[3:5])
            for slot in range(8, min(8 + 2 * count, len(page)), 2):
                cell = start + int.from_bytes(page[slot : slot + 2])
                with suppress(*_GARBLED):
                    yield cell, self.row_at(cell)

    def row_at(self, cell: int) -> Row:
        size, at = _varint(self._data, cell)
        rowid, at = _varint(self._data, at)
        return [rowid, *_columns(self._payload(at, size))]

    def _payload(self, at: int, size: int) -> bytes:
        """What does not fit in its cell goes on in a chain of pages."""
        data, most = self._data, self._size - 35
        if size <= most:
            return data[at : at + size]
        least = (self._size - 12) * 32 // 255 - 23
        local = least + (size - least) % (self._size - 4)
        end = at + (local if local <= most else least)
        payload, link, seen = bytearray(data[at:end]), end, set()
        while len(payload) < size and link not in seen:
            seen.add(link)
            link = (struct.unpack_from(">I", data, link)[0] - 1) * self._size
            payload += data[link + 4 : link + self._size]
        return bytes(payload[:size])


def fold_in(wal: Path, file: Path) -> None:
    """Writes a WAL's commits into its file, where SQLite has declined to."""
    with wal.open("rb") as frames, file.open("rb+") as target:
        for number, page in _committed(frames.read()).items():
            target.seek((number - 1) * len(page))
            target.write(page)


def _committed(wal: bytes) -> dict[int, bytes]:
    if len(wal) < _WAL_HEADER.size:
        return {}
    size, salt = _WAL_HEADER.unpack_from(wal)
    step = _FRAME_HEADER.size + size
    committed: dict[int, bytes] = {}
    pending = {}
    for at in range(_WAL_HEADER.size, len(wal) - step + 1, step):
        number, page_count, own_salt = _FRAME_HEADER.unpack_from(wal, at)
        if own_salt != salt:
            break
        pending[number] = wal[at + _FRAME_HEADER.size : at + step]
        if page_count:
            committed |= {
                n: p for n, p in pending.items() if 0 < n <= page_count
            }
            pending = {}
    return committed


def _columns(record: bytes) -> Iterator[int | bytes | None]:
    header_size, at = _varint(record, 0)
    start = header_size
    while at < header_size:
        kind, at = _varint(record, at)
        size = (kind - 12) // 2 if kind >= 12 else _INTEGER_SIZES[kind]
        value, start = record[start : start + size], start + size
        if kind >= 12:
            yield value
        else:
            yield {0: None, 9: 1}.get(kind, int.from_bytes(value, signed=True))


def _varint(data: bytes | mmap, start: int) -> tuple[int, int]:
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return value, at + 1
    raise ValueError("No number in a log is this large.")
