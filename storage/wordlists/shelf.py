"""Finding a word list by its name or its hash."""

from domain.errors import unknown
from domain.play.words import WordListId, Words
from storage.wordlists.shipped import EnglishList


class ShippedShelf:
    """The lists that come with Parlour."""

    def _lists(self) -> list[Words]:
        return [EnglishList()]

    def named(self, name: str) -> Words:
        lists = {words.id.name: words for words in self._lists()}
        if name not in lists:
            raise unknown("word list", name, lists)
        return lists[name]

    def find(self, wanted: WordListId) -> Words | None:
        same = (w for w in self._lists() if w.id.sha256 == wanted.sha256)
        return next(same, None)
