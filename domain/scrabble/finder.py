"""Every legal play of a rack, with its score."""

import functools

import msgspec
import numpy as np

from domain.scrabble.grid import SIZE, Grid, Placement
from domain.scrabble.layout import (
    AS_BLANK,
    FIRST_DOWN,
    LETTER_FACTOR,
    LINE,
    WORD_FACTOR,
    Layout,
    Numbers,
)
from domain.scrabble.lexicon import Lexicon
from domain.scrabble.search import CODES, whole_words
from domain.scrabble.tiles import BINGO_BONUS, RACK_SIZE, TileSet

_TILES_BACK = np.arange(RACK_SIZE)[:, None]
_LETTERS_ON = np.arange(SIZE)


class ScoredPlay(msgspec.Struct, frozen=True, gc=False):
    placement: Placement
    score: int

    @property
    def move(self) -> str:
        return str(self.placement)


def find_plays(
    grid: Grid, rack: str, lexicon: Lexicon, tiles: TileSet
) -> list[ScoredPlay]:
    """Highest score first. One tile is played across if it makes a word so."""
    plays = Plays(Layout(tuple(grid), lexicon, tiles), tiles.sort(rack))
    return plays.scored(np.argsort(-plays.scores, kind="stable"))


def kept_tiles(rack: str, kept: int) -> str:
    return "".join(tile for n, tile in enumerate(rack) if kept >> n & 1)


class Plays:
    """All the plays as columns, so that a bot spells out only its favourites.

    Bit `n` of `kept` is set if the play keeps `rack[n]`.
    """

    def __init__(self, layout: Layout, rack: str) -> None:
        self.layout, self.rack = layout, rack
        self._gaps = np.flatnonzero(~layout.taken)
        words = whole_words(layout, rack)
        last = self._gaps.searchsorted(words.square) - 1
        repeats = (words.laid <= CODES) & (words.square > FIRST_DOWN)
        rows = np.flatnonzero(~(repeats & layout.crossed[self._gaps[last]]))

        _, self.kept, self._laid, self._end = words.only(rows)
        self.counts = len(rack) - np.bitwise_count(self.kept).astype(np.int64)
        self._last = last[rows]
        """The last tile laid, counted in empty squares."""
        after_gap = np.concatenate(([0], self._gaps + 1))
        self._start = after_gap[self._last + 1 - self.counts]
        self.scores = self._scores()

    def __len__(self) -> int:
        return len(self.scores)

    def scored(self, rows: Numbers) -> list[ScoredPlay]:
        scores = self.scores[rows].tolist()
        return list(map(ScoredPlay, self.placements(rows), scores))

    def leave(self, row: int) -> str:
        return kept_tiles(self.rack, int(self.kept[row]))

    def placement(self, row: int) -> Placement:
        return self.placements(np.array([row]))[0]

    def placements(self, rows: Numbers) -> list[Placement]:
        line, step = np.divmod(self._start[rows] % FIRST_DOWN, LINE)
        across = self._start[rows] < FIRST_DOWN
        x, y = np.where(across, (step, line), (line, step)).tolist()
        return list(map(Placement, x, y, across.tolist(), self._words(rows)))

    def _new_tiles(self, rows: Numbers | slice) -> tuple[Numbers, Numbers]:
        """Their squares and their codes plus 1, from each play's last back."""
        squares = self._gaps.take(self._last[rows] - _TILES_BACK, mode="clip")
        return squares, self._laid[rows] >> 8 * _TILES_BACK & 0xFF

    def _scores(self) -> Numbers:
        layout = self.layout
        squares, codes = self._new_tiles(slice(None))
        is_new = codes > 0
        points = _by_code(layout.tiles)[0][codes] * LETTER_FACTOR[squares]
        factors = np.where(is_new, WORD_FACTOR[squares], 1)
        running = layout.points.cumsum() - layout.points
        along = points.sum(0) + running[self._end] - running[self._start]
        across = (points + layout.cross_points[squares]) * factors
        across *= is_new & layout.crossed[squares]
        bonus = BINGO_BONUS * (self.counts == RACK_SIZE)
        scores: Numbers = along * factors.prod(0) + across.sum(0) + bonus
        return scores

    def _words(self, rows: Numbers) -> list[str]:
        start, end = self._start[rows], self._end[rows]
        span = start[:, None] + _LETTERS_ON
        text = self.layout.characters.take(span, mode="clip")
        text *= span < end[:, None]
        squares, codes = self._new_tiles(rows)
        new = codes.nonzero()
        characters = _by_code(self.layout.tiles)[1][codes[new]]
        text[new[1], squares[new] - start[new[1]]] = characters
        words = text.astype(np.uint32).view(f"U{SIZE}").ravel()
        return list(words.tolist())


@functools.cache
def _by_code(tiles: TileSet) -> tuple[Numbers, Numbers]:
    """The points and the character of each tile code plus 1."""
    faces = " " + tiles.letters.ljust(AS_BLANK) + tiles.letters.lower()
    points = [tiles.value(face) for face in faces]
    return np.array(points), np.array([ord(face) for face in faces])
