"""Where tiles may lie: in one line, without a gap, joined to the rest."""

from collections.abc import Mapping

from domain.errors import IllegalMove, MistypedMove, quoted
from domain.games.scrabble.grid import (
    CENTRE,
    COLUMNS,
    EMPTY,
    EMPTY_GRID,
    SIZE,
    Grid,
    Placement,
)
from domain.games.scrabble.tiles import BLANK, TileSet, read_tile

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


def check_joined(laid: Laid, grid: Grid) -> None:
    if grid != EMPTY_GRID:
        if not any(_has_neighbour(field, grid) for field in laid):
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


def _has_neighbour(field: Field, grid: Grid) -> bool:
    x, y = field
    around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    return any(letter_at(grid, beside) != EMPTY for beside in around)
