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
from domain.message import label
from storage.wordlists.lists import EnglishList

_TILES = tile_set("english")
_SQUARES = frozenset(EMPTY + _TILES.letters + _TILES.letters.lower())
_RACK_TILES = _SQUARES - {EMPTY} | {BLANK}


def scrabble_plays(
    board: Sequence[str], rack: str | Iterable[str]
) -> list[ScoredPlay]:
    """Every legal play in English once, the highest score first.

    In the board's 15 strings `.` is an empty square and lower case a blank.
    In the rack `?` is a blank. Each play has a `move` and a `score`.
    """
    grid, tiles = _read_board(board), _read_rack(rack)
    return find_plays(grid, tiles, lexicon_of(EnglishList(), _TILES), _TILES)


def _read_board(board: Iterable[object]) -> Grid:
    is_list = isinstance(board, Iterable) and not isinstance(board, str)
    if not is_list or len(rows := list(board)) != SIZE:
        raise _bad_board(
            label("one that has {n}", n=len(rows)) if is_list else quoted(board)
        )
    return tuple(_read_row(row, number) for number, row in enumerate(rows, 1))


def _read_row(row: object, number: int) -> str:
    if not isinstance(row, str) or len(row) != SIZE:
        raise _bad_board(label("row {n}, {row}", n=number, row=quoted(row)))
    for square in set(row) - _SQUARES:
        raise BadValue(
            "bad-square",
            "Row {n} holds {it}. A square is A to Z, a to z for a blank, or "
            '"." when it is empty.',
            n=number,
            it=quoted(square),
        )
    return row


def _bad_board(given: object) -> BadValue:
    return BadValue(
        "bad-board",
        "A board is a list of 15 strings of 15 squares, not {it}.",
        it=given,
    )


def _read_rack(rack: object) -> str:
    if not isinstance(rack, Iterable):
        raise BadValue(
            "bad-rack",
            'A rack is text like "AEINST?", not {it}.',
            it=quoted(rack),
        )
    tiles = [tile for tile in map(str, rack) if not tile.isspace()]
    for tile in set(tiles) - _RACK_TILES:
        raise BadValue(
            "bad-tile",
            'The rack holds {it}. A tile is A to Z, or "?" for a blank.',
            it=quoted(tile),
        )
    if len(tiles) > RACK_SIZE:
        raise BadValue(
            "bad-rack", "A rack holds at most 7 tiles, not {n}.", n=len(tiles)
        )
    if tiles.count(BLANK) > BLANKS_IN_A_SET:
        raise BadValue("bad-rack", "A rack holds at most 2 blanks.")
    return "".join(tiles).upper()
