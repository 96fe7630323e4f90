"""Reading JSON Lines, however it was saved, one entry at a time.

Writing needs no code: the stored lines are the export.
"""

import io
import itertools
import re
from collections.abc import Iterator
from typing import Any, BinaryIO, TextIO

import msgspec

from domain.engine.events import to_json
from domain.errors import BadValue
from storage import chain
from storage.chain import LINE_LIMIT
from storage.codec import GAME_ID
from storage.formats.strict_json import DEPTH_LIMIT, depth_change, read_json
from storage.text import decode_text

PATIENCE = 100
"""After so many bad lines in a row, the rest of a file is not read."""

# Files that were joined end to end have these between them.
_PADDING = " \t\n\ufeff\x1a"
_ARRAY = re.compile(r"\[\s*(\{|\]?$)")
_NOT_LINES = "begins a JSON array, of which `jq -c '.[]'` makes JSON Lines"
_HASH = re.compile(r"[0-9a-f]{64}")
_ID_KEY = re.compile(rf'"id"\s*:\s*"({GAME_ID.pattern})"')
_OPENING_KEY = re.compile(r'"(chosen_seed|format)"\s*:|"seq"\s*:\s*0\b')


class Record(msgspec.Struct, frozen=True, gc=False):
    """One entry in its stored form, or a line's `trouble`."""

    number: int
    """Of its line in the file."""
    id: str
    """Empty if a bad line does not show it."""
    seq: int | None
    line: bytes = b""
    is_move: bool = False
    trouble: str | None = None


def games(file: BinaryIO, encoding: str) -> Iterator[Iterator[Record]]:
    """Each game's records. What is left unread of one game is skipped."""
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    with io.TextIOWrapper(file, encoding, errors) as text:
        numbered = _with_game_numbers(_placed(_records(text)))
        for _, game in itertools.groupby(numbered, key=lambda pair: pair[0]):
            yield (record for _, record in game)


def _with_game_numbers(
    records: Iterator[Record],
) -> Iterator[tuple[int, Record]]:
    number, first, last = 0, None, None
    for record in records:
        if not (first and last and _goes_on(first, last, record)):
            number, first = number + 1, record
        last = record
        yield number, record


def _goes_on(first: Record, last: Record, record: Record) -> bool:
    """A doubtful line stays with its game, lest the rest pass for all of it."""
    is_same = record.id == first.id
    if record.seq == 0:
        is_backwards = first.seq != 0 and last.seq == 1
        return is_same and (record.is_move or is_backwards)
    return is_same or (last.seq is not None and record.seq == last.seq + 1)


def _placed(records: Iterator[Record]) -> Iterator[Record]:
    """A bad line is the earlier game's, unless the next lacks its start."""
    earlier = ""
    for record, following in itertools.pairwise(
        itertools.chain(records, [None])
    ):
        assert record is not None
        if not record.id:
            owner = "" if record.seq == 0 else earlier
            if following and following.id and following.seq:
                owner = following.id
            record = msgspec.structs.replace(record, id=owner)
        earlier = record.id
        yield record


def _records(text: TextIO) -> Iterator[Record]:
    bad_in_a_row = 0
    for count, (number, source) in enumerate(_sources(text)):
        if count == 0 and _ARRAY.match(source):
            yield Record(number, "", 0, trouble=_NOT_LINES)
            return
        try:
            yield _record(number, source)
            bad_in_a_row = 0
        except BadValue as error:
            yield _bad_record(number, source, str(error))
            bad_in_a_row += 1
        if bad_in_a_row == PATIENCE:
            trouble = f"is bad line {PATIENCE} in a row, so no more were read"
            yield Record(number, "", 0, trouble=trouble)
            return


def _sources(text: TextIO) -> Iterator[tuple[int, str]]:
    """Each entry's text: a line, or the lines that `jq .` spread it over."""
    lines = _lines(text)
    for number, line in lines:
        if line == "{":
            yield number, _gathered(lines)
        elif line:
            yield number, line


def _lines(text: TextIO) -> Iterator[tuple[int, str]]:
    """A line that is too long comes in pieces, so memory stays bounded."""
    number = 1
    while piece := text.readline(LINE_LIMIT + 1):
        is_whole = len(piece) <= LINE_LIMIT or piece.endswith("\n")
        yield number, piece.strip(_PADDING) if is_whole else piece
        number += is_whole


def _gathered(lines: Iterator[tuple[int, str]]) -> str:
    whole, depth = io.StringIO(), 1
    whole.write("{")
    for _, line in lines:
        whole.write(line + " ")
        depth += depth_change(line)
        if not 0 < depth <= DEPTH_LIMIT or whole.tell() > LINE_LIMIT:
            break
    return whole.getvalue()


def _record(number: int, source: str) -> Record:
    size = len(source)
    if not source.isascii():
        data = source.encode(errors="surrogateescape")
        source, size = decode_text(data), len(data)
    if size > LINE_LIMIT:
        raise BadValue("is longer than 1 MiB")
    keys = _entry_keys(read_json(source))
    digest = keys.pop("hash")
    try:
        line = chain.line_of(to_json(keys), digest)
    except UnicodeEncodeError as error:
        raise BadValue("has half of a Unicode character") from error
    return Record(number, keys["id"], keys["seq"], line, "move" in keys)


def _entry_keys(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict) or type(value.get("seq")) is not int:
        raise BadValue("is not an entry of a game: it has no `seq`")
    for key, form in (("id", GAME_ID), ("hash", _HASH)):
        if not (isinstance(value.get(key), str) and form.fullmatch(value[key])):
            raise BadValue(f"has no `{key}` in hex digits")
    return value


def _bad_record(number: int, source: str, trouble: str) -> Record:
    """What is left of a bad line may still tell whose it is."""
    named, opens = _ID_KEY.search(source), _OPENING_KEY.search(source)
    game_id = named[1] if named else ""
    return Record(number, game_id, 0 if opens else None, trouble=trouble)
