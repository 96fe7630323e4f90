"""The English list, made from SCOWL by scripts/build_word_list.py."""

import lzma
import re
from collections.abc import Sequence
from pathlib import Path

from domain.engine.setup import WordListId
from storage.wordlists.kept import KeptList

ENGLISH = WordListId(
    "english",
    "8347a231dc33c19bb8d25dee2fe283c4c76cd0233c8d7691d2d27d5c6ff50ccc",
)
ENGLISH_SIZE = 248_527
ENGLISH_FILE = Path(__file__).with_name("english.txt.xz")
"""On each line a word, then its SCOWL size: the smaller, the commoner."""
EVERYDAY_SIZES = (10, 20, 35)


class EnglishList(KeptList):
    def __init__(self) -> None:
        super().__init__(ENGLISH, ENGLISH_SIZE)

    def all(self) -> Sequence[str]:
        return _lines().translate(None, b" 0123456789").decode().split()

    def common(self) -> Sequence[str]:
        sizes = "|".join(map(str, EVERYDAY_SIZES))
        return re.findall(f"(?m)^([A-Z]+) (?:{sizes})$", _lines().decode())


def _lines() -> bytes:
    return lzma.decompress(ENGLISH_FILE.read_bytes())
