"""Which deals some words find. The words are text, and never syntax."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

import msgspec

from domain.engine.deals import Deals
from domain.engine.players import folded
from domain.engine.spec import GameSpec
from domain.errors import quoted
from domain.message import Message, either, label, verbatim

_WORD = re.compile(r"[^\s,/-]+")
_SHORTEST_STEM = 4
"""A shorter start of a tag, such as BIN, is more likely a word played."""
_EXAMPLES = 4


class TaggedGame(msgspec.Struct, frozen=True):
    """All that a search knows of a game, beside its players."""

    keywords: str
    """Folded, with spaces between."""
    tags: str
    """A line for each deal that has a move, with spaces between its tags."""

    @classmethod
    def of(cls, deals: Deals) -> "TaggedGame":
        spec, keeper = deals.table.spec, deals.table.scorekeeper
        words = _words_in(spec.name, spec.title, *keeper.keywords())
        lines = (" ".join(deals.tags(deal)) + "\n" for deal in deals.played)
        return cls(" ".join(words), "".join(lines))

    @property
    def deals(self) -> list[list[str]]:
        return [line.split() for line in self.tags.split("\n")[:-1]]


class Search:
    """A deal is found if each word is in its tags or is true of its game."""

    def __init__(self, text: str) -> None:
        self.text, self.words = text, _words_in(text)

    def narrowing(
        self, spec: GameSpec, names: Iterable[str], game: TaggedGame
    ) -> list[str]:
        """The words that only a deal's tags can answer.

        Words that spell a tag mean that tag: `war` does not find all of War.
        """
        players, keywords = _words_in(*names), game.keywords.split()
        rest = [word for word in self.words if word not in players]
        if frozenset(rest) in _tag_names(spec):
            return rest
        return [word for word in rest if word not in keywords]

    def hits(
        self, spec: GameSpec, names: Iterable[str], game: TaggedGame
    ) -> Iterator[tuple[int, list[str]]]:
        """Each deal's number and tags, in order. Those asked for come first."""
        words = self.narrowing(spec, names, game)
        wanted = [tags_meant(spec, word) for word in words]
        for number, tags in enumerate(game.deals if self.words else (), 1):
            if not any(meant.isdisjoint(tags) for meant in wanted):
                tags.sort(key=lambda tag: not any(tag in w for w in wanted))
                yield number, tags

    def no_match(self, specs: Iterable[GameSpec]) -> Message:
        """Says what can be searched for in those games."""
        return Message(
            "no-match",
            "Nothing matches {it}. Search for {some}.",
            it=quoted(self.text),
            some=examples(specs),
        )


def examples(specs: Iterable[GameSpec]) -> Message:
    """`capot, doubled, inside or a player`."""
    keepers = [spec.scorekeeper_type for spec in specs]
    tags = (t for it in keepers for t in list(it.tags.values())[:_EXAMPLES])
    others = filter(None, (keeper.also_finds for keeper in keepers))
    names = dict.fromkeys(_lower(tag.name) for tag in tags)
    return either([*names, *others, label("a player")])


def names_sought(specs: Iterable[GameSpec]) -> Iterator[Message]:
    for spec in specs:
        yield spec.title
        yield from (tag.name for tag in spec.tags.values())


def tags_meant(spec: GameSpec, word: str) -> set[str]:
    """`doubles` means the tag `doubled`, and the word DOUBLES on a board."""
    stem = word.removesuffix("s") if len(word) >= _SHORTEST_STEM else word
    is_stem = len(stem) >= _SHORTEST_STEM
    meant = {word.upper()}
    for known, codes in _vocabulary(spec).items():
        if known in (word, stem) or (is_stem and known.startswith(stem)):
            meant |= codes
    return meant


def tag_names(spec: GameSpec, tags: Sequence[str]) -> Message:
    known = spec.tags
    names = (_lower(known[t].name) if t in known else verbatim(t) for t in tags)
    return label("{tags:, }", tags=tuple(names))


def _lower(name: Message) -> Message:
    return label("{name:lower}", name=name)


def _words_in(*texts: object) -> list[str]:
    return list(dict.fromkeys(_WORD.findall(folded(" ".join(map(str, texts))))))


@cache
def _vocabulary(spec: GameSpec) -> Mapping[str, set[str]]:
    """The codes of the tags that each word is part of."""
    codes: dict[str, set[str]] = {}
    for code, tag in spec.tags.items():
        for word in _words_in(code, tag.name, tag.synonyms):
            codes.setdefault(word, set()).add(code)
    return codes


@cache
def _tag_names(spec: GameSpec) -> set[frozenset[str]]:
    return {frozenset(_words_in(tag.name)) for tag in spec.tags.values()}
