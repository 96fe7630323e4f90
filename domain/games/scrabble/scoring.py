"""What a play makes and scores, in each style of the game."""

from collections.abc import Callable, Mapping

import msgspec

from domain.errors import IllegalMove
from domain.games.scrabble import conditions
from domain.games.scrabble.grid import (
    EMPTY_GRID,
    LETTER_FACTORS,
    PREMIUMS,
    WORD_FACTORS,
    Grid,
    Placement,
)
from domain.games.scrabble.laying import (
    Laid,
    check_joined,
    new_tiles,
    tile_for,
    word_through,
)
from domain.games.scrabble.racks import worth
from domain.games.scrabble.tiles import BINGO_BONUS, RACK_SIZE, TileSet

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
    crossing = (word_through(field, across, laid, grid) for field in laid)
    formed = [placement, *(run for run in crossing if len(run.word) > 1)]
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


def crossword_objection(placement: Placement, grid: Grid) -> str | None:
    """The rack is taken on trust: both styles check it alike, afterwards."""
    if grid != EMPTY_GRID:
        rack = map(tile_for, placement.word)
        return conditions.broken_by(placement, grid, rack)
    wanted = conditions.opening(placement.word)
    if placement.square == wanted.square:
        return None
    return (
        "In the crossword style the first word lies across the middle, so "
        f"{placement.word.upper()} starts at {wanted.square}."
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
