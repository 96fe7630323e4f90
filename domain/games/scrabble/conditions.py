"""The five conditions of the word board, and of the crossword style."""

from collections.abc import Callable, Iterable, Sequence

from domain.games.scrabble.grid import CENTRE, EMPTY, SIZE, Grid, Placement
from domain.games.scrabble.laying import letter_at, tile_for
from domain.games.scrabble.racks import holds

REUSES = "The word must reuse a letter on the board, and contradict none."
ON_RACK = "The rack must hold the rest of the word's letters."
FILLS = "The word must fill at least one empty square."
CLEAR_BESIDE = "The squares on both sides of each new tile must be empty."
CLEAR_ENDS = "The squares just before and just after the word must be empty."

Letters = Callable[[int], str]
Neighbours = Callable[[int], Iterable[str]]


def opening(word: str) -> Placement:
    """The first word lies across the middle of the middle row."""
    return Placement((SIZE - len(word)) // 2, CENTRE, True, word)


def broken_in_range(
    rack: Iterable[str],
    indices: Sequence[int],
    word: Letters,
    board: Letters,
    beside: Neighbours,
) -> str | None:
    """The first condition that fails along a line, in either direction."""
    new = [n for n in indices if board(n) == EMPTY]
    old = [n for n in indices if board(n) != EMPTY]
    if not old or any(board(n) != word(n) for n in old):
        return REUSES
    if not holds(rack, (tile_for(word(n)) for n in new)):
        return ON_RACK
    if not new:
        return FILLS
    if any(field != EMPTY for n in new for field in beside(n)):
        return CLEAR_BESIDE
    ends = (board(min(indices) - 1), board(max(indices) + 1))
    return None if ends == (EMPTY, EMPTY) else CLEAR_ENDS


def broken_by(
    placement: Placement, grid: Grid, rack: Iterable[str]
) -> str | None:
    x, y = placement.x, placement.y

    def under(along: int, aside: int = 0) -> str:
        dx, dy = (along, aside) if placement.across else (aside, along)
        return letter_at(grid, (x + dx, y + dy))

    return broken_in_range(
        rack,
        range(len(placement.word)),
        placement.word.__getitem__,
        under,
        lambda along: (under(along, -1), under(along, 1)),
    )
