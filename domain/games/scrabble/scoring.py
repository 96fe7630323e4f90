"""What a play makes and scores in each style, and the five conditions."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import msgspec

from domain.errors import IllegalMove
from domain.games.scrabble.grid import (
    CENTRE,
    EMPTY,
    EMPTY_GRID,
    LETTER_FACTORS,
    PREMIUMS,
    SIZE,
    WORD_FACTORS,
    Grid,
    Laid,
    Placement,
    check_joined,
    has_neighbour,
    letter_at,
    new_tiles,
    tile_for,
    word_through,
)
from domain.games.scrabble.tiles import (
    BINGO_BONUS,
    RACK_SIZE,
    TileSet,
    holds,
    worth,
)
from domain.message import Message

REUSES = Message(
    "reuses", "The word must reuse a letter on the board, and contradict none."
)
ON_RACK = Message(
    "on-rack", "The rack must hold the rest of the word's letters."
)
FILLS = Message("fills", "The word must fill at least one empty square.")
CLEAR_BESIDE = Message(
    "clear-beside", "The squares on both sides of each new tile must be empty."
)
CLEAR_ENDS = Message(
    "clear-ends",
    "The squares just before and just after the word must be empty.",
)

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
) -> Message | None:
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
) -> Message | None:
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


STANDARD, CROSSWORD = "standard", "crossword"


class Word(msgspec.Struct, frozen=True):
    text: str
    """Blanks are in lower case."""
    score: int


class Preview(msgspec.Struct, frozen=True):
    """A play, counted."""

    placement: Placement
    letters: str
    """The new ones, in order."""
    words: tuple[Word, ...]
    """The word along the play, and then those across it."""
    bonus: int = 0

    @property
    def total(self) -> int:
        return sum(word.score for word in self.words) + self.bonus

    @property
    def tiles(self) -> str:
        """What the play takes from the rack."""
        return "".join(map(tile_for, self.letters))


def count_standard(placement: Placement, grid: Grid, tiles: TileSet) -> Preview:
    laid = new_tiles(placement, grid)
    check_joined(laid, grid)
    across = not placement.across
    joined = [at for at in laid if has_neighbour(at, grid, across)]
    formed = [
        placement,
        *(word_through(at, across, laid, grid) for at in joined),
    ]
    return Preview(
        placement,
        "".join(laid.values()),
        tuple(Word(run.word, _score(run, laid, tiles)) for run in formed),
        BINGO_BONUS if len(laid) == RACK_SIZE else 0,
    )


def count_crossword(
    placement: Placement, grid: Grid, tiles: TileSet
) -> Preview:
    laid = new_tiles(placement, grid)
    check_joined(laid, grid)
    if objection := crossword_objection(placement, grid):
        raise IllegalMove(objection)
    word = Word(placement.word, worth(placement.word, tiles))
    return Preview(placement, "".join(laid.values()), (word,))


def crossword_objection(placement: Placement, grid: Grid) -> Message | None:
    """The rack is taken on trust: both styles check it alike, afterwards."""
    if grid != EMPTY_GRID:
        rack = map(tile_for, placement.word)
        return broken_by(placement, grid, rack)
    wanted = opening(placement.word)
    if placement.square == wanted.square:
        return None
    return Message(
        "off-middle",
        "In the crossword style the first word lies across the middle, so "
        "{word} starts at {square}.",
        word=placement.word.upper(),
        square=wanted.square,
    )


STYLES: Mapping[str, Callable[[Placement, Grid, TileSet], Preview]] = {
    STANDARD: count_standard,
    CROSSWORD: count_crossword,
}


def _score(run: Placement, laid: Laid, tiles: TileSet) -> int:
    """Premium squares count only under new tiles."""
    points, factor = 0, 1
    for (x, y), letter in zip(run.fields, run.word, strict=True):
        premium = PREMIUMS[y][x] if (x, y) in laid else ""
        points += tiles.value(letter) * LETTER_FACTORS.get(premium, 1)
        factor *= WORD_FACTORS.get(premium, 1)
    return points * factor
