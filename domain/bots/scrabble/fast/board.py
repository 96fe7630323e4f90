"""A board that keeps up with what each square allows, tile by tile.

Squares are numbered as in `layout.py`: the rows, and then the columns.
"""

import numpy as np

from domain.bots.compiler import Record, compiled, new, struct
from domain.bots.scrabble.fast.anagrams import (
    KEYS,
    WILD,
    Anagrams,
    may_spell,
    rows_near,
)
from domain.games.scrabble.layout import (
    ANY_LETTER,
    CROSSING,
    LINE,
    SQUARES,
    Layout,
)

_ROOM = len(SQUARES)
BOARD = struct(
    allowed=("i8", _ROOM),  # Bit n: letter n fits the word across.
    cross_points=("i2", _ROOM),
    letters=("i1", _ROOM),
    points=("i1", _ROOM),
    crossed=("i1", _ROOM),
    is_empty="?",
)


def board_of(layout: Layout) -> Record:
    board, lying = new(BOARD), layout.lying
    board.allowed = (layout.allowed << np.uint64(1)).view(np.int64) & ANY_LETTER
    board.letters = np.bitwise_count(lying - np.uint64(1)) + 1
    board.letters *= layout.taken
    board.points, board.cross_points = layout.points, layout.cross_points
    board.crossed, board.is_empty = layout.crossed, not layout.taken.any()
    return board


@compiled
def put(board: Record, square: int, letter: int, points: int) -> None:
    board.is_empty = False
    for place in (square, CROSSING[square]):
        board.letters[place], board.points[place] = letter, points


@compiled
def recheck_ends(index: Anagrams, board: Record, square: int) -> None:
    """The gaps at both ends of the run of tiles that this square is in."""
    for gap in (_run_start(board, square) - 1, _run_end(board, square)):
        if gap % LINE != LINE - 1:
            _recheck(index, board, gap)


@compiled
def _run_start(board: Record, square: int) -> int:
    while board.letters[square - 1]:
        square -= 1
    return square


@compiled
def _run_end(board: Record, square: int) -> int:
    while board.letters[square + 1]:
        square += 1
    return square + 1


@compiled
def _recheck(index: Anagrams, board: Record, gap: int) -> None:
    start, end = _run_start(board, gap), _run_end(board, gap)
    key = points = allowed = 0
    for square in range(start, end):
        key += KEYS[board.letters[square]]
        points += board.points[square]
    for letter in range(1, WILD):
        if may_spell(index, key + KEYS[letter]):
            allowed |= (
                _is_word(index, board, start, key + KEYS[letter]) << letter
            )
    across = CROSSING[gap]
    board.allowed[across], board.cross_points[across] = allowed, points
    board.crossed[across] = True


@compiled
def _is_word(index: Anagrams, board: Record, start: int, key: int) -> bool:
    first, last = rows_near(index, key)
    for row in range(first, last):
        if index.keys[row] == key and _agrees(index, board, start, row):
            return True
    return False


@compiled
def _agrees(index: Anagrams, board: Record, start: int, row: int) -> bool:
    step = 0
    while index.words[row, step]:
        lying = board.letters[start + step]
        if lying and lying != index.words[row, step]:
            return False
        step += 1
    return True
