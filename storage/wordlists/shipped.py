"""The English list, made from SCOWL by scripts/build_word_list.py."""

import lzma
from collections.abc import Sequence
from pathlib import Path

from domain.play.words import WordListId
from storage.wordlists.kept import KeptList

ENGLISH = WordListId(
    "english",
    "8347a231dc33c19bb8d25dee2fe283c4c76cd0233c8d7691d2d27d5c6ff50ccc",
)
ENGLISH_SIZE = 248_527
ENGLISH_FILE = Path(__file__).with_name("english.txt.xz")
"""On each line a word, then its SCOWL size: the smaller, the commoner."""
EVERYDAY_SIZE = 35


class EnglishList(KeptList):
    def __init__(self) -> None:
        super().__init__(ENGLISH, ENGLISH_SIZE)

    def all(self) -> Sequence[str]:
        return _fields()[::2]

    def common(self) -> Sequence[str]:
        fields = _fields()
        sized = zip(fields[::2], map(int, fields[1::2]), strict=True)
        return [word for word, size in sized if size <= EVERYDAY_SIZE]


def _fields() -> list[str]:
    return lzma.decompress(ENGLISH_FILE.read_bytes()).decode().split()
