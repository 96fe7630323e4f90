"""What a word game needs from whoever keeps the word lists."""

from collections.abc import Callable, Sequence
from typing import Protocol

import msgspec


class WordListId(msgspec.Struct, frozen=True):
    """`sha256` covers the sorted words, each followed by a line feed."""

    name: str
    sha256: str


class Words(Protocol):
    """One list. Nothing is read until it is asked for."""

    @property
    def id(self) -> WordListId: ...

    def all(self) -> Sequence[str]:
        """Every word, in upper case, sorted."""

    def common(self) -> Sequence[str]:
        """The everyday words, or none if the list does not say."""

    def cached(self, kind: str, build: Callable[[], bytes]) -> bytes:
        """What `build` makes of this list, kept between runs."""


class Shelf(Protocol):
    """The lists that a player has."""

    def named(self, name: str) -> Words:
        """Refuses a name that it lacks, with the names that it has."""

    def find(self, wanted: WordListId) -> Words | None: ...
