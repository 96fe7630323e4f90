"""Unicode normal forms, in a time that grows only with the text's length."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal


def normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Python takes the square of the time on a run of combining marks."""
    return "".join(unicodedata.normalize(form, p) for p in pieces(text, 100))


def pieces(text: str, size: int) -> Iterator[str]:
    """Cut before ASCII where there is any, for that joins nothing before it."""
    piece = rf"(?s).{{1,{size}}}(?![^\x00-\x7f])|.{{{size}}}"
    return (found[0] for found in re.finditer(piece, text))
