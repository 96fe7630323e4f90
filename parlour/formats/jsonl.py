"""Reading JSON Lines, however it was saved, one entry at a time.

Writing needs no code: the stored lines are the export.
"""

import io
import itertools
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO, NoReturn, TextIO

import msgspec

from domain.engine.events import to_json
from domain.errors import BadValue, quoted
from domain.message import Message, label
from storage.local.files import decode_text
from storage.log import chain
from storage.log.chain import LINE_LIMIT
from storage.log.codec import GAME_ID

PATIENCE = 100
"""After so many bad lines in a row, the rest of a file is not read."""

# Files that were joined end to end have these between them.
_PADDING = " \t\n\ufeff\x1a"
_ARRAY = re.compile(r"\[\s*(\{|\]?$)")
_MAYBE_LARGE = re.compile(r"[:,[-][0-9]{16}")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_HASH = re.compile(r"[0-9a-f]{64}")
_ID_KEY = re.compile(rf'"id"\s*:\s*"({GAME_ID.pattern})"')
_OPENING_KEY = re.compile(r'"(chosen_seed|format)"\s*:|"seq"\s*:\s*0\b')
_NOT_LINES = Message(
    "json-array",
    "The line begins a JSON array, of which `jq -c '.[]'` makes JSON Lines.",
)
_GAVE_UP = label(
    "The line is bad line {n} in a row, so no more were read.", n=PATIENCE
)


class Line(msgspec.Struct, frozen=True, gc=False):
    """One entry in its stored form, or a line's `trouble`."""

    number: int
    """Of its line in the file."""
    id: str
    """Empty if a bad line does not show it."""
    seq: int | None
    line: bytes = b""
    is_move: bool = False
    trouble: Message | None = None


def games(file: BinaryIO, encoding: str) -> Iterator[Iterator[Line]]:
    """Each game's records. What is left unread of one game is skipped."""
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    with io.TextIOWrapper(file, encoding, errors) as text:
        numbered = _with_game_numbers(_placed(_records(text)))
        for _, game in itertools.groupby(numbered, key=lambda pair: pair[0]):
            yield (record for _, record in game)


def _with_game_numbers(
    records: Iterator[Line],
) -> Iterator[tuple[int, Line]]:
    number, first, last = 0, None, None
    for record in records:
        if not (first and last and _goes_on(first, last, record)):
            number, first = number + 1, record
        last = record
        yield number, record


def _goes_on(first: Line, last: Line, record: Line) -> bool:
    """A doubtful line stays with its game, lest the rest pass for all of it."""
    is_same = record.id == first.id
    if record.seq == 0:
        is_backwards = first.seq != 0 and last.seq == 1
        return is_same and (record.is_move or is_backwards)
    return is_same or (last.seq is not None and record.seq == last.seq + 1)


def _placed(records: Iterator[Line]) -> Iterator[Line]:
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


def _records(text: TextIO) -> Iterator[Line]:
    bad_in_a_row = 0
    for count, (number, source) in enumerate(_sources(text)):
        if count == 0 and _ARRAY.match(source):
            yield Line(number, "", 0, trouble=_NOT_LINES)
            return
        try:
            yield _record(number, source)
            bad_in_a_row = 0
        except BadValue as error:
            yield _bad_record(number, source, error.message)
            bad_in_a_row += 1
        if bad_in_a_row == PATIENCE:
            yield Line(number, "", 0, trouble=_GAVE_UP)
            return


def _sources(text: TextIO) -> Iterator[tuple[int, str]]:
    """Each entry's text: a line, or the lines that `jq .` spread it over."""
    lines = _pieces(text)
    for number, line in lines:
        if line == "{":
            yield number, _gathered(lines)
        elif line:
            yield number, line


def _pieces(text: TextIO) -> Iterator[tuple[int, str]]:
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


def _record(number: int, source: str) -> Line:
    return _as_we_write_it(number, source) or _in_any_form(number, source)


def _as_we_write_it(number: int, source: str) -> Line | None:
    """A plain line in the stored form needs none of the slower checks."""
    is_plain = source.isascii() and len(source) <= LINE_LIMIT
    if not is_plain or _is_too_deep(source) or _MAYBE_LARGE.search(source):
        return None
    with suppress(msgspec.MsgspecError, BadValue):
        keys, line = _entry_keys(_decode_quickly(source)), source.encode()
        digest = keys.pop("hash")
        if line == chain.line_of(to_json(keys), digest):
            return Line(number, keys["id"], keys["seq"], line, "move" in keys)
    return None


def _in_any_form(number: int, source: str) -> Line:
    data = source.encode(errors="surrogateescape")
    if _NOT_UTF8.search(source):
        source = decode_text(data)
    if len(data) > LINE_LIMIT:
        raise BadValue("line-too-large", "The line is longer than 1 MiB.")
    keys = _entry_keys(read_json(source))
    digest = keys.pop("hash")
    try:
        line = chain.line_of(to_json(keys), digest)
    except UnicodeEncodeError as error:
        raise BadValue(
            "half-a-character", "The line has half of a Unicode character."
        ) from error
    return Line(number, keys["id"], keys["seq"], line, "move" in keys)


def _entry_keys(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict) or type(value.get("seq")) is not int:
        raise BadValue(
            "not-an-entry",
            "The line is not an entry of a game: it has no `seq`.",
        )
    for key, form in (("id", GAME_ID), ("hash", _HASH)):
        if not (isinstance(value.get(key), str) and form.fullmatch(value[key])):
            raise BadValue(
                "no-hex-key", "The line has no `{key}` in hex digits.", key=key
            )
    return value


def _bad_record(number: int, source: str, trouble: Message) -> Line:
    """What is left of a bad line may still tell whose it is."""
    named, opens = _ID_KEY.search(source), _OPENING_KEY.search(source)
    game_id = named[1] if named else ""
    return Line(number, game_id, 0 if opens else None, trouble=trouble)


DEPTH_LIMIT = 32
LARGEST_NUMBER = 2**53 - 1
"""Past this, other programs' JSON would not give the same hash."""

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)
_ONE_KIND = str.maketrans("{}", "[]")


def read_json(text: str) -> Any:
    if _is_too_deep(text):
        raise BadValue(
            "too-deep", "The line is nested more than {n} deep.", n=DEPTH_LIMIT
        )
    try:
        return _decode(text)
    except json.JSONDecodeError as error:
        if text.startswith("{") and depth_change(text) > 0:
            raise BadValue("cut-short", "The line is cut short.") from error
        raise BadValue("not-json", "The line is not JSON.") from error


def depth_change(text: str) -> int:
    """How many more arrays and objects this text opens than it closes."""
    brackets = _brackets(text)
    return 2 * brackets.count("[") - len(brackets)


def _brackets(text: str) -> str:
    return _ALL_BUT_BRACKETS.sub("", text).translate(_ONE_KIND)


def _is_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= DEPTH_LIMIT:
        return False
    depth = 0
    for bracket in _brackets(text):
        depth += 1 if bracket == "[" else -1
        if depth > DEPTH_LIMIT:
            return True
    return False


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made = dict(pairs)
    if len(made) < len(pairs):
        raise BadValue("repeated-key", "The line has the same key twice.")
    if not "".join(made).isascii():
        raise BadValue("key-not-ascii", "The line has a key that is not ASCII.")
    return made


def _integer(digits: str) -> int:
    if len(digits) > 17 or abs(number := int(digits)) > LARGEST_NUMBER:
        raise BadValue(
            "huge-number", "The line has a number past {n:,}.", n=LARGEST_NUMBER
        )
    return number


def _fraction(text: str) -> NoReturn:
    raise BadValue(
        "fraction",
        "The line has {it} where only whole numbers may stand.",
        it=quoted(text),
    )


_decode = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_int=_integer,
    parse_float=_fraction,
    parse_constant=_fraction,
).decode
_decode_quickly = msgspec.json.Decoder(float_hook=_fraction).decode
