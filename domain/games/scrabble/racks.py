"""Racks: strings of tiles, in which `?` is a blank."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from domain.errors import IllegalMove, MistypedMove, quoted
from domain.games.scrabble.tiles import BLANK, TileSet
from domain.message import listed


def read_tile(char: str, tiles: TileSet) -> str:
    if char.upper() not in tiles.counts:
        raise MistypedMove(
            f"There is no {quoted(char)} among the {tiles.name.title()} tiles."
        )
    return char.upper()


def read_tiles(text: str, tiles: TileSet) -> str:
    """Tiles in any case and order, as the set spells and sorts them."""
    return tiles.sort([read_tile(char, tiles) for char in text])


def without(rack: str, taken: Iterable[str]) -> str:
    """The rack less those of the tiles that it holds."""
    for tile in taken:
        rack = rack.replace(tile, "", 1)
    return rack


def holds(rack: Iterable[str], wanted: Iterable[str]) -> bool:
    return Counter(wanted) <= Counter(rack)


def check_holds(rack: str, wanted: str) -> None:
    if missing := dict.fromkeys(without(wanted, rack)):
        lacks = listed([_lack(rack, tile) for tile in missing])
        raise IllegalMove(f"The rack {rack} has {lacks}.")


def worth(rack: Iterable[str], tiles: TileSet) -> int:
    return sum(map(tiles.value, rack))


def selections(rack: str) -> list[str]:
    """Each different choice of one tile or more, in the rack's order."""
    sizes = range(1, len(rack) + 1)
    chosen = ("".join(some) for n in sizes for some in combinations(rack, n))
    return list(dict.fromkeys(chosen))


def _lack(rack: str, tile: str) -> str:
    name, held = "blank" if tile == BLANK else tile, rack.count(tile)
    if not held:
        return f"no {name}"
    return f"only one {name}" if held == 1 else f"only {held} {name}s"
