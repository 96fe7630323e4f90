"""The squares of the board, and a word laid along them."""

import re

import msgspec

from domain.errors import MistypedMove, quoted
from domain.games.scrabble.tiles import BLANK

SIZE = 15
CENTRE = SIZE // 2
"""Both the column and the row of the centre square."""
EMPTY = "."
COLUMNS = "ABCDEFGHIJKLMNO"

Grid = tuple[str, ...]
"""The rows from the top. `.` is an empty square, and lower case a blank."""
EMPTY_GRID: Grid = (EMPTY * SIZE,) * SIZE

_TOP_LEFT = (
    "W..l...W",
    ".w...L..",
    "..w...l.",
    "l..w...l",
    "....w...",
    ".L...L..",
    "..l...l.",
    "W..l...w",
)
_NAMES = {"W": "TW", "w": "DW", "L": "TL", "l": "DL", ".": ""}
_MIRRORED = [min(n, SIZE - 1 - n) for n in range(SIZE)]
PREMIUMS = tuple(
    tuple(_NAMES[_TOP_LEFT[y][x]] for x in _MIRRORED) for y in _MIRRORED
)
"""`PREMIUMS[y][x]` is `TW`, `DW`, `TL`, `DL` or empty."""
LETTER_FACTORS = {"DL": 2, "TL": 3}
WORD_FACTORS = {"DW": 2, "TW": 3}

_ROW, _COLUMN = "(1[0-5]|0?[1-9])", "([A-Oa-o])"


class Placement(msgspec.Struct, frozen=True, gc=False):
    """A whole word, from the square of its first letter.

    Tiles that were already there are written as the board has them, and new
    blanks in lower case.
    """

    x: int
    y: int
    across: bool
    word: str

    @property
    def square(self) -> str:
        """`8D` across, `D8` down."""
        row, column = str(self.y + 1), COLUMNS[self.x]
        return row + column if self.across else column + row

    @property
    def fields(self) -> tuple[tuple[int, int], ...]:
        """The `(x, y)` of each letter."""
        steps = range(len(self.word))
        if self.across:
            return tuple([(self.x + step, self.y) for step in steps])
        return tuple([(self.x, self.y + step) for step in steps])

    def __str__(self) -> str:
        return f"play {self.square} {self.word}"


class AllBlanks(Placement, frozen=True):
    """A word of blanks that would be read as real tiles without its marks."""

    def __str__(self) -> str:
        return f"play {self.square} {marked_as_blanks(self.word)}"


def marked_as_blanks(word: str) -> str:
    return "".join(BLANK + letter for letter in word)


def spelt_for(rack: str, placement: Placement) -> Placement:
    """A word all in one case takes real tiles, so blanks may need marks."""
    word = placement.word
    if word.islower() and any(letter in rack for letter in word.upper()):
        return AllBlanks(placement.x, placement.y, placement.across, word)
    return placement


def read_square(text: str) -> tuple[int, int, bool]:
    """The `x`, `y` and `across` of `8D` or `D8`, in either case."""
    if across := re.fullmatch(_ROW + _COLUMN, text):
        row, column = across.groups()
    elif down := re.fullmatch(_COLUMN + _ROW, text):
        column, row = down.groups()
    else:
        raise MistypedMove(
            "no-such-square",
            "There is no square {it}. Rows are 1 to 15 and columns A to O: 8D "
            "starts a word across, and D8 a word down.",
            it=quoted(text),
        )
    return COLUMNS.index(column.upper()), int(row) - 1, bool(across)


def with_placement(grid: Grid, placement: Placement) -> Grid:
    rows = list(grid)
    for (x, y), letter in zip(placement.fields, placement.word, strict=True):
        rows[y] = rows[y][:x] + letter + rows[y][x + 1 :]
    return tuple(rows)
