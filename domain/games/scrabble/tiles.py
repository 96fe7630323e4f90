"""The tile sets, and racks: strings of tiles, in which `?` is a blank."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations

from domain.errors import IllegalMove, MistypedMove, quoted, unknown
from domain.message import Message, label, listed, plural

BLANK = "?"
BLANKS_IN_A_SET = 2
RACK_SIZE = 7
BINGO_BONUS = 50


@dataclass(frozen=True, eq=False)
class TileSet:
    name: str
    letters: str
    """In the set's own order, without the blank."""
    counts: Mapping[str, int]
    """By tile, the blank included."""
    values: Mapping[str, int]
    """By tile, the blank included."""

    @property
    def title(self) -> Message:
        return _TITLES[self.name]

    def value(self, tile: str) -> int:
        """A blank scores nothing, on the rack (`?`) or played (lower case)."""
        return self.values.get(tile, 0)

    def bag(self) -> tuple[str, ...]:
        """Every tile, sorted, the blanks last."""
        return tuple("".join(tile * n for tile, n in self.counts.items()))

    def sort(self, tiles: Iterable[str]) -> str:
        return "".join(sorted(tiles, key=(self.letters + BLANK).index))


def _read(name: str, table: str) -> TileSet:
    """Each entry is a letter, its count and, in brackets, its value."""
    rows = re.findall(r"(\w)(\d+)\((\d+)\)", table)
    counts = {letter: int(count) for letter, count, _ in rows}
    values = {letter: int(value) for letter, _, value in rows}
    return TileSet(
        name,
        letters="".join(counts),
        counts=counts | {BLANK: BLANKS_IN_A_SET},
        values=values | {BLANK: 0},
    )


_TITLES = {
    "english": label("English"),
    "german": label("German"),
    "bulgarian": label("Bulgarian"),
    "polish": label("Polish"),
    "french": label("French"),
    "dutch": label("Dutch"),
    "russian": label("Russian"),
}
_TABLES = {
    "english": """
        A9(1) B2(3) C2(3) D4(2) E12(1) F2(4) G3(2) H2(4) I9(1) J1(8) K1(5)
        L4(1) M2(3) N6(1) O8(1) P2(3) Q1(10) R6(1) S4(1) T6(1) U4(1) V2(4)
        W2(4) X1(8) Y2(4) Z1(10)
    """,
    "german": """
        A5(1) Ä1(6) B2(3) C2(4) D4(1) E15(1) F2(4) G3(2) H4(2) I6(1) J1(6)
        K2(4) L3(2) M4(3) N9(1) O3(2) Ö1(8) P1(4) Q1(10) R6(1) S7(1) T6(1)
        U6(1) Ü1(6) V1(6) W1(3) X1(8) Y1(10) Z1(3)
    """,
    "bulgarian": """
        А9(1) Б3(2) В4(2) Г3(3) Д4(2) Е8(1) Ж2(4) З2(4) И8(1) Й1(5) К3(2)
        Л3(2) М4(2) Н4(1) О9(1) П4(1) Р4(1) С4(1) Т5(1) У3(5) Ф1(10) Х1(5)
        Ц1(8) Ч2(5) Ш1(8) Щ1(10) Ъ2(3) Ь1(10) Ю1(8) Я2(5)
    """,
    "polish": """
        A9(1) Ą1(5) B2(3) C3(2) Ć1(6) D3(2) E7(1) Ę1(5) F1(5) G2(3) H2(3)
        I8(1) J2(3) K3(2) L3(2) Ł2(3) M3(2) N5(1) Ń1(7) O6(1) Ó1(5) P3(2)
        R4(1) S4(1) Ś1(5) T3(2) U2(3) W4(1) Y4(2) Z5(1) Ź1(9) Ż1(5)
    """,
    "french": """
        A9(1) B2(3) C2(3) D3(2) E15(1) F2(4) G2(2) H2(4) I8(1) J1(8) K1(10)
        L5(1) M3(2) N6(1) O6(1) P2(3) Q1(8) R6(1) S6(1) T6(1) U6(1) V2(4)
        W1(10) X1(10) Y1(10) Z1(10)
    """,
    "dutch": """
        A6(1) B2(3) C2(5) D5(2) E18(1) F2(4) G3(3) H2(4) I4(1) J2(4) K3(3)
        L3(3) M3(3) N10(1) O6(1) P2(3) Q1(10) R5(2) S5(2) T5(2) U3(4) V2(4)
        W2(5) X1(8) Y1(8) Z2(4)
    """,
    "russian": """
        А8(1) Б2(3) В4(1) Г2(3) Д4(2) Е8(1) Ё1(3) Ж1(5) З2(5) И5(1) Й1(4)
        К4(2) Л4(2) М3(2) Н5(1) О10(1) П4(2) Р5(1) С5(1) Т5(1) У4(2) Ф1(10)
        Х1(5) Ц1(5) Ч1(5) Ш1(8) Щ1(10) Ъ1(10) Ы2(4) Ь2(3) Э1(8) Ю1(8) Я2(3)
    """,
}
TILE_SETS = {name: _read(name, table) for name, table in _TABLES.items()}


def tile_set(name: str) -> TileSet:
    found = TILE_SETS.get(str(name).strip().lower())
    if found is None:
        raise unknown(label("tile set"), name, TILE_SETS)
    return found


def read_tile(char: str, tiles: TileSet) -> str:
    if char.upper() not in tiles.counts:
        form = Message(
            "no-such-tile", "There is no {it} among the {set} tiles."
        )
        raise MistypedMove(form.using(it=quoted(char), set=tiles.title))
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
        it = listed(_lack(rack, tile) for tile in missing)
        raise IllegalMove(
            "not-on-rack", "The rack {rack} has {it}.", rack=rack, it=it
        )


def worth(rack: Iterable[str], tiles: TileSet) -> int:
    return sum(map(tiles.value, rack))


def selections(rack: str) -> list[str]:
    """Each different choice of one tile or more, in the rack's order."""
    sizes = range(1, len(rack) + 1)
    chosen = ("".join(some) for n in sizes for some in combinations(rack, n))
    return list(dict.fromkeys(chosen))


def _lack(rack: str, tile: str) -> Message:
    name, held = label("blank") if tile == BLANK else tile, rack.count(tile)
    if not held:
        return label("no {tile}", tile=name)
    return plural(held, "only one {tile}", "only {n} {tile}s", tile=name)
