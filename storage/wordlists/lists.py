"""Word lists, and finding one by its name or its hash."""

import hashlib
import lzma
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from pathlib import Path

from domain.engine.players import folded
from domain.engine.setup import WordList, WordListId
from domain.errors import BadValue, unknown
from domain.message import label, paragraph
from storage.local import cache

CACHE_FORMAT = 1


def sorted_once(words: Iterable[str]) -> list[str]:
    """A set of millions of words would take more memory, and lose the order."""
    return [word for word, _ in groupby(sorted(words))]


def as_lines(words: Sequence[str]) -> bytes:
    return "\n".join([*words, ""]).encode()


def fingerprint(words: Sequence[str]) -> str:
    """The SHA-256 of words that are already sorted."""
    return hashlib.sha256(as_lines(words)).hexdigest()


class CachedList(ABC):
    """A list that is known by its id, and read only when it has to be."""

    def __init__(self, known_as: WordListId, size: int) -> None:
        self.id, self.size = known_as, size

    @abstractmethod
    def all(self) -> Sequence[str]: ...

    def common(self) -> Sequence[str]:
        return ()

    def cached(self, kind: str, build: Callable[[], bytes]) -> bytes:
        name = f"words/{self.id.sha256}-{kind}.v{CACHE_FORMAT}"
        data = cache.recall(name)
        if data is None:
            data = build()
            cache.remember(name, data)
        return data


ENGLISH = WordListId(
    "english",
    "8347a231dc33c19bb8d25dee2fe283c4c76cd0233c8d7691d2d27d5c6ff50ccc",
)
ENGLISH_SIZE = 248_527
ENGLISH_FILE = Path(__file__).with_name("english.txt.xz")
"""Made from SCOWL by scripts/build_word_list.py.

On each line a word, then its SCOWL size: the smaller, the commoner.
"""
EVERYDAY_SIZES = (10, 20, 35)


class EnglishList(CachedList):
    def __init__(self) -> None:
        super().__init__(ENGLISH, ENGLISH_SIZE)

    def all(self) -> Sequence[str]:
        return _lines().translate(None, b" 0123456789").decode().split()

    def common(self) -> Sequence[str]:
        sizes = "|".join(map(str, EVERYDAY_SIZES))
        return re.findall(f"(?m)^([A-Z]+) (?:{sizes})$", _lines().decode())


def _lines() -> bytes:
    return lzma.decompress(ENGLISH_FILE.read_bytes())


class ShippedLists:
    """The lists that come with Parlour."""

    def lists(self) -> Sequence[CachedList]:
        """Every list that has a name."""
        return [EnglishList()]

    def names(self) -> list[str]:
        return [words.id.name for words in self.lists()]

    def named(self, name: str) -> WordList:
        """Letter case does not matter."""
        for words in self.lists():
            if folded(words.id.name) == folded(name):
                return words
        refusal = unknown(label("word list"), name, self.names())
        way_out = label("Or add it with: parlour words add NAME FILE")
        raise BadValue(paragraph(refusal.message, way_out))

    def find(self, wanted: WordListId) -> WordList | None:
        english = EnglishList()
        return english if english.id.sha256 == wanted.sha256 else None


class _Copy(CachedList):
    def __init__(self, words: WordList) -> None:
        self._all, self._common = tuple(words.all()), tuple(words.common())
        super().__init__(words.id, len(self._all))

    def all(self) -> Sequence[str]:
        return self._all

    def common(self) -> Sequence[str]:
        return self._common


def portable(words: WordList) -> WordList:
    shipped = ShippedLists().find(words.id)
    return shipped if shipped and shipped.id == words.id else _Copy(words)


class PortableLists:
    """The one list that a game is played by, if it has any."""

    def __init__(self, words: WordList | None) -> None:
        self.words = words and portable(words)

    def named(self, name: str) -> WordList:
        if self.words and self.words.id.name == name:
            return self.words
        return ShippedLists().named(name)

    def find(self, wanted: WordListId) -> WordList | None:
        same = self.words and self.words.id.sha256 == wanted.sha256
        return self.words if same else None
