"""Scrabble's move finder, for a position that is in no game."""

from collections.abc import Iterable, Sequence

from domain.errors import BadValue, quoted
from domain.games.scrabble.finder import ScoredPlay, find_plays
from domain.games.scrabble.grid import EMPTY, SIZE, Grid
from domain.games.scrabble.lexicon import lexicon_of
from domain.games.scrabble.tiles import (
    BLANK,
    BLANKS_IN_A_SET,
    RACK_SIZE,
    tile_set,
)
from storage.wordlists.shipped import EnglishList

_TILES = tile_set("english")
_SQUARES = frozenset(EMPTY + _TILES.letters + _TILES.letters.lower())
_RACK_TILES = _SQUARES - {EMPTY} | {BLANK}
_BOARD_SHAPE = f"A board is a list of {SIZE} strings of {SIZE} squares"


def scrabble_plays(
    board: Sequence[str], rack: str | Iterable[str]
) -> list[ScoredPlay]:
    """Every legal play in English once, the highest score first.

    In the board's 15 strings `.` is an empty square and lower case a blank.
    In the rack `?` is a blank. Each play has a `move` and a `score`.
    """
    grid, tiles = _read_board(board), _read_rack(rack)
    return find_plays(grid, tiles, lexicon_of(EnglishList(), _TILES), _TILES)


def _read_board(board: object) -> Grid:
    if isinstance(board, str) or not isinstance(board, Iterable):
        raise BadValue(f"{_BOARD_SHAPE}, not {quoted(board)}.")
    rows = list(board)
    if len(rows) != SIZE:
        raise BadValue(f"{_BOARD_SHAPE}, and this one has {len(rows)}.")
    return tuple(_read_row(row, number) for number, row in enumerate(rows, 1))


def _read_row(row: object, number: int) -> str:
    if not isinstance(row, str) or len(row) != SIZE:
        raise BadValue(f"{_BOARD_SHAPE}, and row {number} is {quoted(row)}.")
    for square in row:
        if square not in _SQUARES:
            raise BadValue(
                f"Row {number} holds {quoted(square)}. A square is A to Z, "
                f'a to z for a blank, or "{EMPTY}" when it is empty.'
            )
    return row


def _read_rack(rack: object) -> str:
    if not isinstance(rack, Iterable):
        raise BadValue(f'A rack is text like "AEINST?", not {quoted(rack)}.')
    tiles = [tile for tile in map(str, rack) if not tile.isspace()]
    for tile in tiles:
        if tile not in _RACK_TILES:
            raise BadValue(
                f"The rack holds {quoted(tile)}. A tile is A to Z, or "
                f'"{BLANK}" for a blank.'
            )
    if len(tiles) > RACK_SIZE:
        raise BadValue(
            f"A rack holds at most {RACK_SIZE} tiles, not {len(tiles)}."
        )
    if tiles.count(BLANK) > BLANKS_IN_A_SET:
        raise BadValue(f"A rack holds at most {BLANKS_IN_A_SET} blanks.")
    return "".join(tiles).upper()
