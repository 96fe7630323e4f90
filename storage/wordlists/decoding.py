"""Telling which encoding a word list was saved in.

General detectors are made for prose, and guess badly at a column of words.
We know the alphabets to expect, so each old encoding is tried, and the one
whose letters look most like a bag of one language's tiles wins.
"""

import functools
import itertools
import math
import re
from collections import Counter
from collections.abc import Mapping

from domain.errors import BadValue, quoted
from domain.games.scrabble.tiles import TILE_SETS
from storage.text import unicode_encoding

_WESTERN = ("windows-1252", "mac-roman", "cp850")
_OLD_ENCODINGS = {
    "english": _WESTERN,
    "german": _WESTERN,
    "polish": ("windows-1250", "iso-8859-2", "cp852"),
    "bulgarian": ("windows-1251", "koi8-r", "iso-8859-5", "cp866"),
}
"""By tile set, the likeliest first."""
_RARER_ENCODING = math.log(0.1)
_LOANS = {
    "english": dict.fromkeys("ÀÁÂÃÅÆÇÈÊËÌÍÎÏÑÒÓÔÕØŒÙÚÛ’", 0.5) | {"É": 2},
    "german": {"ß": 1, "É": 0.2},
    "bulgarian": dict.fromkeys("ЁЫЭ", 0.5),
}
"""Letters that a language's lists have and its tiles lack, with a count."""
_STRAY = 0.0001
_WORDS_SAMPLED = 5000
_ACCENTED_WORD = re.compile(
    rb"(?<![A-Za-z])[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*"
)


def likely_encoding(data: bytes) -> str:
    encoding = unicode_encoding(data)
    if encoding != "utf-8":
        return encoding
    found = itertools.islice(_ACCENTED_WORD.finditer(data), _WORDS_SAMPLED)
    words = [match[0] for match in found]
    if 2 * sum(map(_is_utf8, words)) >= len(words):
        return encoding
    return _likeliest_old_encoding(Counter(b"".join(words)))


def decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise BadValue(
            f"Line {line:,} of the file is not {encoding} text. Mend it, or "
            "name the file's encoding with --encoding."
        ) from None
    except (LookupError, ValueError):
        raise BadValue(
            f"There is no encoding {quoted(encoding)}. Try utf-8, utf-16, "
            "windows-1250, windows-1251 or latin-1."
        ) from None


def _is_utf8(word: bytes) -> bool:
    return "\ufffd" not in word.decode(errors="replace")


def _likeliest_old_encoding(counts: Mapping[int, int]) -> str:
    fits = [
        (_fit(counts, encoding, language) + _RARER_ENCODING * place, encoding)
        for language, encodings in _OLD_ENCODINGS.items()
        for place, encoding in enumerate(encodings)
    ]
    return max(fits, key=lambda fit: fit[0])[1]


def _fit(counts: Mapping[int, int], encoding: str, language: str) -> float:
    """The logarithm of the chance of drawing these letters as tiles."""
    shares = _shares(language)
    letters = bytes(counts).decode(encoding, "replace")
    return sum(
        count * math.log(shares.get(letter.lower(), _STRAY))
        for letter, count in zip(letters, counts.values(), strict=True)
    )


@functools.cache
def _shares(language: str) -> dict[str, float]:
    tiles = {**TILE_SETS[language].counts, **_LOANS.get(language, {})}
    return {tile.lower(): count for tile, count in tiles.items()}
