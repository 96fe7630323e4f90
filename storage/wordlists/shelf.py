"""Finding a word list by its name or its hash."""

from collections.abc import Sequence

from domain.engine.players import folded
from domain.engine.setup import WordList, WordListId
from domain.errors import BadValue, unknown
from storage.wordlists.kept import KeptList
from storage.wordlists.shipped import EnglishList


class ShippedShelf:
    """The lists that come with Parlour."""

    def lists(self) -> Sequence[KeptList]:
        """Every list that has a name."""
        return [EnglishList()]

    def names(self) -> list[str]:
        return [words.id.name for words in self.lists()]

    def named(self, name: str) -> WordList:
        """Letter case does not matter."""
        for words in self.lists():
            if folded(words.id.name) == folded(name):
                return words
        refusal = unknown("word list", name, self.names())
        raise BadValue(f"{refusal} Or add it with: parlour words add NAME FILE")

    def find(self, wanted: WordListId) -> WordList | None:
        english = EnglishList()
        return english if english.id.sha256 == wanted.sha256 else None
