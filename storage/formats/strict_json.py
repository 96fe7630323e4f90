"""JSON from outside, held to what a hash chain can cover."""

import json
import re
from typing import Any, NoReturn

from domain.errors import BadValue, quoted

DEPTH_LIMIT = 32
LARGEST_NUMBER = 2**53 - 1
"""Past this, other programs' JSON would not give the same hash."""

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)
_ONE_KIND = str.maketrans("{}", "[]")


def read_json(text: str) -> Any:
    """A `BadValue` says what is wrong, in words that follow "The line"."""
    if _is_too_deep(text):
        raise BadValue(f"is nested more than {DEPTH_LIMIT} deep")
    try:
        return _decode(text)
    except json.JSONDecodeError as error:
        is_cut = text.startswith("{") and depth_change(text) > 0
        raise BadValue("is cut short" if is_cut else "is not JSON") from error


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
        raise BadValue("has the same key twice")
    if not "".join(made).isascii():
        raise BadValue("has a key that is not ASCII")
    return made


def _integer(digits: str) -> int:
    if len(digits) > 17 or abs(number := int(digits)) > LARGEST_NUMBER:
        raise BadValue(f"has a number past {LARGEST_NUMBER:,}")
    return number


def _fraction(text: str) -> NoReturn:
    raise BadValue(f"has {quoted(text)} where only whole numbers may stand")


_decode = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_int=_integer,
    parse_float=_fraction,
    parse_constant=_fraction,
).decode
