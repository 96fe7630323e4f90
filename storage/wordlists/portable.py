"""Word lists that can be handed to another process, without their log."""

from collections.abc import Sequence

from domain.engine.setup import WordList, WordListId
from storage.wordlists.kept import KeptList
from storage.wordlists.shelf import ShippedShelf


class _Copy(KeptList):
    def __init__(self, words: WordList) -> None:
        self._all, self._common = tuple(words.all()), tuple(words.common())
        super().__init__(words.id, len(self._all))

    def all(self) -> Sequence[str]:
        return self._all

    def common(self) -> Sequence[str]:
        return self._common


def portable(words: WordList) -> WordList:
    shipped = ShippedShelf().find(words.id)
    return shipped if shipped and shipped.id == words.id else _Copy(words)


class PortableShelf:
    """The one list that a game is played by, if it has any."""

    def __init__(self, words: WordList | None) -> None:
        self.words = words and portable(words)

    def named(self, name: str) -> WordList:
        if self.words and self.words.id.name == name:
            return self.words
        return ShippedShelf().named(name)

    def find(self, wanted: WordListId) -> WordList | None:
        same = self.words and self.words.id.sha256 == wanted.sha256
        return self.words if same else None
