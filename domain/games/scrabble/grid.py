"""The squares of the board, and where tiles may lie on them."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import product

import msgspec

from domain.errors import IllegalMove, MistypedMove, quoted
from domain.games.scrabble.tiles import BLANK, TileSet, read_tile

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


@cache  # There are few squares, and each is read many times.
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


Field = tuple[int, int]
"""`(x, y)`: the column and the row, from 0 at the top left."""
Laid = Mapping[Field, str]
"""New tiles by their fields. A blank is its letter in lower case."""


def tile_for(letter: str) -> str:
    """The tile from the rack that shows this letter on the board."""
    return BLANK if letter.islower() else letter


def name_of(field: Field) -> str:
    return f"{COLUMNS[field[0]]}{field[1] + 1}"


def is_on_board(field: Field) -> bool:
    return 0 <= field[0] < SIZE and 0 <= field[1] < SIZE


def letter_at(grid: Grid, field: Field) -> str:
    """Off the board counts as empty."""
    x, y = field
    return grid[y][x] if 0 <= x < SIZE and 0 <= y < SIZE else EMPTY


def laid_by(written: Placement, grid: Grid, tiles: TileSet) -> Laid:
    """The new tiles of a word. Old ones may be dots, or in either case."""
    if not is_on_board(written.fields[-1]):
        raise IllegalMove(
            "off-board",
            "{word} at {square} runs off the board.",
            word=quoted(written.word),
            square=written.square,
        )
    laid = {}
    for field, char in zip(written.fields, written.word, strict=True):
        there = letter_at(grid, field)
        if there == EMPTY:
            laid[field] = _read_letter(char, field, tiles)
        elif char != EMPTY and char.upper() != there.upper():
            raise IllegalMove(
                "square-taken",
                "{square} already holds {old}, so {new} cannot go there.",
                square=name_of(field),
                old=there.upper(),
                new=quoted(char),
            )
    return laid


def read_laid(laid: Laid, grid: Grid, tiles: TileSet) -> Laid:
    """Tiles that somebody has put on the board one by one."""
    if any(not is_on_board(at) or letter_at(grid, at) != EMPTY for at in laid):
        raise IllegalMove(
            "square-taken", "A new tile needs an empty square of the board."
        )
    return {at: _read_letter(char, at, tiles) for at, char in laid.items()}


def _read_letter(char: str, field: Field, tiles: TileSet) -> str:
    if char == EMPTY:
        raise IllegalMove(
            "dot-on-empty",
            "A dot stands for a tile on the board, and {square} is empty.",
            square=name_of(field),
        )
    if char == BLANK:
        raise MistypedMove(
            "bare-blank",
            "Write a blank as its letter in lower case, as in QUIz.",
        )
    letter = read_tile(char, tiles)
    return letter.lower() if char.islower() else letter


def placement_of(laid: Laid, grid: Grid) -> Placement:
    """The whole word that new tiles make, in the one spelling of the log."""
    if not laid:
        raise IllegalMove("no-new-tile", "A play lays at least one new tile.")
    first, last = min(laid), max(laid)
    if len({x for x, _ in laid}) > 1 and len({y for _, y in laid}) > 1:
        raise IllegalMove(
            "not-in-line", "The tiles must lie in one row or one column."
        )
    placement = word_through(first, first[1] == last[1], laid, grid)
    if len(laid) == len(placement.word) == 1:
        return word_through(first, False, laid, grid)
    if last not in placement.fields:
        x, y = placement.fields[-1]
        gap = (x + 1, y) if placement.across else (x, y + 1)
        raise IllegalMove(
            "gap", "There is a gap at {square}.", square=name_of(gap)
        )
    return placement


def word_through(
    field: Field, across: bool, laid: Laid, grid: Grid
) -> Placement:
    """The unbroken run of tiles, old and new, that a new one is part of."""
    x, y = field
    line = list(grid[y]) if across else [row[x] for row in grid]
    for (column, row), letter in laid.items():
        if (row == y) if across else (column == x):
            line[column if across else row] = letter
    text, at = "".join(line), x if across else y
    start = text.rfind(EMPTY, 0, at) + 1
    word = text[start:].partition(EMPTY)[0]
    return Placement(*((start, y) if across else (x, start)), across, word)


def new_tiles(placement: Placement, grid: Grid) -> Laid:
    pairs = zip(placement.fields, placement.word, strict=True)
    return {at: letter for at, letter in pairs if letter_at(grid, at) == EMPTY}


def dotted_word(placement: Placement, grid: Grid) -> str:
    """With a dot for each tile that is on the board already."""
    laid = new_tiles(placement, grid)
    return "".join(laid.get(field, EMPTY) for field in placement.fields)


def check_joined(laid: Laid, grid: Grid) -> None:
    if grid != EMPTY_GRID:
        ways = product(laid, (True, False))
        if not any(has_neighbour(at, grid, way) for at, way in ways):
            raise IllegalMove(
                "not-joined", "A play must touch a tile on the board."
            )
    elif (CENTRE, CENTRE) not in laid:
        raise IllegalMove(
            "off-centre", "The first word must cover the centre, H8."
        )
    elif len(laid) < 2:
        raise IllegalMove(
            "one-letter", "The first word needs two letters or more."
        )


def has_neighbour(field: Field, grid: Grid, across: bool) -> bool:
    """Is there a tile just before or just after it, in that direction?"""
    (x, y), (dx, dy) = field, (1, 0) if across else (0, 1)
    before, after = (x - dx, y - dy), (x + dx, y + dy)
    return letter_at(grid, before) != EMPTY or letter_at(grid, after) != EMPTY
