"""Choosing a word list's encoding by the tiles that its letters would need."""

from collections import Counter
from functools import partial

from domain.errors import BadValue, quoted
from domain.games.scrabble.spelling import likelihood
from domain.games.scrabble.tiles import TILE_SETS
from storage.local.files import CODE_PAGES, encodings_of

_SAMPLE_SIZE = 2**20


def likely_encoding(data: bytes) -> str:
    """A detector is made for prose, so the tiles choose among its guesses."""
    guesses = encodings_of(data, CODE_PAGES)
    if guesses == ["utf-8"]:
        return "utf-8"
    # As UTF-8, a file with one bad line is refused by that line's number.
    return max(
        ["cp1252", *guesses, "utf-8"], key=partial(_fit, data[:_SAMPLE_SIZE])
    )


def decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise BadValue(
            "wrong-encoding",
            "Line {line:,} of the file is not {encoding} text. Mend it, or "
            "name the file's encoding.",
            line=data[: error.start].decode(encoding, "replace").count("\n")
            + 1,
            encoding=encoding,
        ) from None
    except (LookupError, ValueError):
        raise BadValue(
            "unknown-encoding",
            "There is no encoding {name}. Try utf-8, utf-16, windows-1250, "
            "windows-1251 or latin-1.",
            name=quoted(encoding),
        ) from None


def _fit(data: bytes, encoding: str) -> float:
    """The logarithm of the chance of drawing its accented words as tiles."""
    words = data.decode(encoding, "replace").lower().split()
    unusual = (w for w in words if not (w.isascii() and w.isprintable()))
    counts = Counter("".join(unusual))
    return max(likelihood(counts, tiles) for tiles in TILE_SETS.values())
