"""The words that some tiles make, each with its hooks."""

import msgspec

from domain.engine.setup import WordList
from domain.errors import BadValue, quoted
from domain.games.scrabble.grid import SIZE
from domain.games.scrabble.lexicon import lexicon_of
from domain.games.scrabble.rules import ENGLISH
from domain.games.scrabble.spelling import speller, tiles_for
from domain.games.scrabble.tiles import TileSet, read_tiles, tile_set
from domain.message import Message
from storage.wordlists.reading import as_listed


class Hooked(msgspec.Struct, frozen=True):
    word: str
    front: str
    """The letters that make a word when put before it."""
    back: str

    def __str__(self) -> str:
        """`ACT  fpt-  -as`"""
        hooks = self.front and f"{self.front}-", self.back and f"-{self.back}"
        return "  ".join([self.word, *map(str.lower, filter(None, hooks))])


class WordFinder:
    def __init__(self, words: WordList) -> None:
        self._name, self._tiles = words.id.name, tiles_of(words)
        self._lexicon = lexicon_of(words, self._tiles)

    def find(self, letters: str) -> list[Hooked]:
        """Every word that takes them all. `?` is a blank."""
        found = self._lexicon.anagrams(self._tiles.sort(self._read(letters)))
        return [Hooked(word, *self._lexicon.hooks(word)) for word in found]

    def verdict(self, letters: str) -> Message:
        word = self._read(letters)
        said = Message("not-listed", "{word} is not in the list {name}.")
        if word in self._lexicon:
            said = Message("listed", "{word} is in the list {name}.")
        return said.using(word=word, name=self._name)

    def _read(self, letters: str) -> str:
        text = speller(self._tiles)("".join(as_listed(str(letters)).split()))
        if not 0 < len(text) <= SIZE:
            raise BadValue(
                "letter-count",
                "Give 1 to {most} letters, with ? for a blank, not {it}.",
                most=SIZE,
                it=quoted(letters),
            )
        read_tiles(text, self._tiles)
        return text


def tiles_of(words: WordList) -> TileSet:
    """The set that suits a list. The shipped one need not be read to tell."""
    suited = None if words.id.name == ENGLISH else tiles_for(words.all())
    return suited or tile_set(ENGLISH)


def none_found(letters: str) -> Message:
    return Message("no-words", "No word uses just {it}.", it=quoted(letters))
