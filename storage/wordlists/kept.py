"""What every word list shares: its hash, and a place in the cache."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from domain.engine.setup import WordListId
from storage import cache

CACHE_FORMAT = 1


def sorted_once(words: Iterable[str]) -> list[str]:
    """A set of millions of words would take more memory, and lose the order."""
    return [word for word, _ in groupby(sorted(words))]


def as_lines(words: Sequence[str]) -> bytes:
    return "\n".join([*words, ""]).encode()


def fingerprint(words: Sequence[str]) -> str:
    """The SHA-256 of words that are already sorted."""
    return hashlib.sha256(as_lines(words)).hexdigest()


class KeptList(ABC):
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
