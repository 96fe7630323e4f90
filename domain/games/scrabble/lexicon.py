"""A word list as a tree of letters, for looking up and finding words."""

import threading
from collections import OrderedDict
from collections.abc import Iterator

from domain.engine.setup import WordList
from domain.games.scrabble.tiles import BLANK, TileSet

ROOT = 0
_LEXICONS_KEPT = 4


def branch_bytes(letters: str) -> int:
    """Russian has 33 letters."""
    return 4 if len(letters) <= 32 else 8


class Lexicon:
    """Each node is the beginning of a word; the root is the empty one.

    Bit `n` of `branches[node]` says that the set's letter `n` may follow. A
    node's children lie side by side from `children[node]`, in that order, and
    `endings[node]` is 1 for a whole word. The three columns are read in place
    from the cached bytes, so loading costs next to nothing.
    """

    def __init__(self, packed: bytes, tiles: TileSet) -> None:
        wide, size = branch_bytes(tiles.letters), len(packed)
        columns, nodes = memoryview(packed), size // (wide + 5)
        first = columns[: wide * nodes]
        self.branches = first.cast("I") if wide == 4 else first.cast("Q")
        self.children = columns[wide * nodes : size - nodes].cast("I")
        self.endings = columns[size - nodes :]
        self._bits = {letter: 1 << n for n, letter in enumerate(tiles.letters)}

    def __contains__(self, word: str) -> bool:
        """In any letter case, so that blanks need no care."""
        return self._completes(ROOT, word.upper())

    def __bool__(self) -> bool:
        """False if the tiles can spell none of the list's words."""
        return bool(self.branches[ROOT])

    def between(self, before: str, after: str) -> int:
        """The bits of the letters that join these two into a word."""
        node, after = self._follow(ROOT, before.upper()), after.upper()
        if node is None:
            return 0
        branches = self.branches[node]
        bits = (bit for bit in self._bits.values() if bit & branches)
        children = enumerate(bits, self.children[node])
        return sum(bit for n, bit in children if self._completes(n, after))

    def hooks(self, word: str) -> tuple[str, str]:
        """The letters that may go before it, and those that may follow."""
        front, back = self.between("", word), self.between(word, "")
        return self._letters(front), self._letters(back)

    def anagrams(self, tiles: str, node: int = ROOT) -> Iterator[str]:
        """The words that take all of the tiles, in the set's order."""
        if not tiles:
            yield from [""] * self.endings[node]
            return
        letters = self._letters(self.branches[node])
        for child, letter in enumerate(letters, self.children[node]):
            if (tile := letter if letter in tiles else BLANK) in tiles:
                endings = self.anagrams(tiles.replace(tile, "", 1), child)
                yield from (letter + ending for ending in endings)

    def _letters(self, bits: int) -> str:
        return "".join(it for it, bit in self._bits.items() if bit & bits)

    def _completes(self, node: int, letters: str) -> bool:
        last = self._follow(node, letters)
        return last is not None and bool(self.endings[last])

    def _follow(self, node: int, letters: str) -> int | None:
        for letter in letters:
            bit, branches = self._bits.get(letter, 0), self.branches[node]
            if not branches & bit:
                return None
            node = self.children[node] + (branches & (bit - 1)).bit_count()
        return node


_loaded: OrderedDict[tuple[str, str], Lexicon] = OrderedDict()
_loading = threading.Lock()


def lexicon_of(words: WordList, tiles: TileSet) -> Lexicon:
    """The words that these tiles can spell. A process loads them once."""
    key = words.id.sha256, tiles.name
    with _loading:
        if key not in _loaded:
            _loaded[key] = _load(words, tiles)
        _loaded.move_to_end(key)
        if len(_loaded) > _LEXICONS_KEPT:
            _loaded.popitem(last=False)
        return _loaded[key]


def _load(words: WordList, tiles: TileSet) -> Lexicon:
    def build() -> bytes:
        from domain.games.scrabble.word_tree import packed_tree  # NumPy.

        return packed_tree(words.all(), tiles)

    return Lexicon(words.cached(f"folded-tree-{tiles.name}", build), tiles)
