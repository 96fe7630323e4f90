"""A Hunspell dictionary's words: its stems, with the affixes that they take.

Spylls reads the affix file. It can only check words, and far too slowly for a
whole language, so the forms are made here. Compounds are not made.
"""

import io
import re
from collections.abc import Iterable, Iterator, Set
from itertools import chain
from typing import Any

from spylls.hunspell.readers import read_aff
from spylls.hunspell.readers.file_reader import BaseReader

_NEEDED = re.compile(
    r"(?m)^[ \t]*((?:FLAG|AF|IGNORE|PFX|SFX|NEEDAFFIX|PSEUDOROOT|CIRCUMFIX"
    r"|ONLYINCOMPOUND|FORBIDDENWORD|FULLSTRIP)\b.*)"
)
"""The directives that decide what is a word. The rest serve suggestions."""
_ENTRY = re.compile(r"([^\s/]+)(?:/(\S*)|[ ]*(?:\t|$)|[ ]+\w\w:)")
"""A stem and its flags. A line that begins with a blank is a comment."""

Affix = Any
Form = tuple[str, tuple[Affix, ...]]
"""A word, and the affixes that made it."""


class _Decoded(BaseReader):  # type: ignore[misc]
    def reset_encoding(self, encoding: str) -> None:
        """The text is decoded already."""


class Affixes:
    def __init__(self, text: str) -> None:
        """A faulty file raises `ValueError`, or whatever Spylls ran into."""
        lines = _NEEDED.findall(text.replace("\r", "\n"))
        lines.sort(key=lambda line: not line.startswith("FLAG"))
        source = _Decoded(io.StringIO("\n".join(lines)))
        self._aff, self._context = read_aff(source)
        self._prefixes = _of_letters(self._aff.PFX)
        self._suffixes = _of_letters(self._aff.SFX)

    def words(self, lines: Iterable[str]) -> Iterator[str]:
        """With repeats, and an empty word for each form that is not one."""
        entries = [*self._entries(lines)]
        mark = self._aff.FORBIDDENWORD
        banned = {stem: flags for stem, flags in entries if mark in flags}
        derived: set[str] = set()
        for word, _ in chain(*map(self._forms, banned, banned.values())):
            derived.add(word)
            yield ""
        for stem, flags in (e for e in entries if mark not in e[1]):
            for word, affixes in self._forms(stem, flags):
                is_banned = word in (derived if affixes else banned)
                is_word = not is_banned and self._stands_alone(flags, affixes)
                yield word if is_word else ""

    def _entries(self, lines: Iterable[str]) -> Iterator[tuple[str, Set[str]]]:
        ignored = self._aff.IGNORE.tr if self._aff.IGNORE else {}
        known: dict[str, Set[str]] = {"": frozenset()}
        for entry in filter(None, map(_ENTRY.match, lines)):
            if (flags := entry[2] or "") not in known:
                known[flags] = frozenset(self._context.parse_flags(flags))
            yield entry[1].translate(ignored), known[flags]

    def _forms(self, stem: str, flags: Set[str]) -> Iterator[Form]:
        """A suffix's own flags may allow a prefix, and a prefix's a suffix."""
        for form in self._suffixed(stem, flags):
            yield form
            for flag in chain(flags, *(suffix.flags for suffix in form[1])):
                for prefix in self._prefixes.get(flag, ()):
                    yield from self._prefixed(form, prefix)
        for prefix in _named(self._prefixes, flags):
            for form in self._suffixed(stem, prefix.flags):
                if form[1]:
                    yield from self._prefixed(form, prefix)

    def _suffixed(self, stem: str, flags: Set[str]) -> Iterator[Form]:
        yield stem, ()
        for word, first in self._endings(stem, flags):
            yield word, (first,)
            for longer, second in self._endings(word, first.flags):
                yield longer, (first, second)

    def _endings(self, word: str, flags: Set[str]) -> list[tuple[str, Affix]]:
        return [
            (word.removesuffix(suffix.strip) + suffix.add, suffix)
            for suffix in _named(self._suffixes, flags)
            if word.endswith(suffix.strip) and self._fits(word, suffix)
        ]

    def _prefixed(self, form: Form, prefix: Affix) -> Iterator[Form]:
        word, suffixes = form
        crosses = all(s.crossproduct and prefix.crossproduct for s in suffixes)
        if (
            crosses
            and word.startswith(prefix.strip)
            and self._fits(word, prefix)
        ):
            rest = word.removeprefix(prefix.strip)
            yield prefix.add + rest, (*suffixes, prefix)

    def _fits(self, word: str, affix: Affix) -> bool:
        leaves_some = word != affix.strip or self._aff.FULLSTRIP
        return bool(leaves_some and affix.cond_regexp.search(word))

    def _stands_alone(
        self, flags: Set[str], affixes: tuple[Affix, ...]
    ) -> bool:
        aff, own = self._aff, [affix.flags for affix in affixes]
        return not (
            any(aff.ONLYINCOMPOUND in some for some in (flags, *own))
            or any(aff.FORBIDDENWORD in some for some in own)
            or all(aff.NEEDAFFIX in some for some in own or [flags])
            or sum(aff.CIRCUMFIX in some for some in own) == 1
        )


def _of_letters(affixes: dict[str, list[Affix]]) -> dict[str, list[Affix]]:
    """French has millions of forms such as l'eau, which no tile can spell."""
    return {
        flag: [affix for affix in rules if affix.add.isalpha() or not affix.add]
        for flag, rules in affixes.items()
    }


def _named(affixes: dict[str, list[Affix]], flags: Set[str]) -> list[Affix]:
    return [affix for flag in flags for affix in affixes.get(flag, ())]
