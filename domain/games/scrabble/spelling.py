"""How a tile set spells a list's words, and which set a list is meant for."""

import functools
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from domain.games.scrabble.tiles import TILE_SETS, TileSet

_UNDIVIDED = str.maketrans({"Œ": "OE", "Æ": "AE", "Ø": "O", "Ł": "L", "Đ": "D"})
"""Letters that Unicode does not take apart."""
_WEIGHTS: dict[str, Mapping[str, float]] = {
    "english": dict.fromkeys("ÀÁÂÃÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕØŒÙÚÛ’", 0.05) | {"S": 8},
    "german": {"ß": 1, "É": 0.05},
    "bulgarian": {"Ь": 0.001, "Ѝ": 0.01},
    "french": dict.fromkeys("ÀÂÇÊËÎÏÔŒÙÛ", 0.3) | {"É": 3, "È": 1, "Ü": 0.01},
    "dutch": dict.fromkeys("AIRST", 7) | dict.fromkeys("ÉÈËÏÖÜ", 0.05),
    "russian": {"Ъ": 0.03},
}
"""In a hundred letters, where a language differs from its count of tiles.

These are rough, and model-labelled.
"""
_STRAY = 0.0001
_DOUBT = 6
"""The lead in `likelihood` that puts a set before an earlier one."""
_SAMPLE_SIZE = 5000


def speller(tiles: TileSet) -> Callable[[str], str]:
    """Takes from a word in upper case the accents that no tile has."""
    foreign = re.compile(f"[^{tiles.letters}\n]")
    return functools.partial(foreign.sub, lambda found: _bare(found[0]))


def tiles_for(words: Sequence[str]) -> TileSet | None:
    """The set that suits a list, or None if it spells none of it."""
    sample = words[:: len(words) // _SAMPLE_SIZE + 1]
    counts = Counter("".join(sample).lower())
    fits = {tiles: likelihood(counts, tiles) for tiles in TILE_SETS.values()}
    best = next(t for t in fits if fits[t] >= max(fits.values()) - _DOUBT)
    spelt = map(speller(best), sample)
    return best if any(map(set(best.letters).issuperset, spelt)) else None


def likelihood(counts: Mapping[str, int], tiles: TileSet) -> float:
    """The logarithm of the chance of these small letters in its language."""
    weights = {**tiles.counts, **_WEIGHTS.get(tiles.name, {})}
    total = sum(weights.values())
    shares = {char.lower(): weight / total for char, weight in weights.items()}
    return sum(
        n * math.log(shares.get(char, _STRAY / 100))
        for char, n in counts.items()
    )


@functools.lru_cache(maxsize=1024)
def _bare(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    return base.translate(_UNDIVIDED)
