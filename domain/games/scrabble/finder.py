"""Every legal play of a rack, with its score."""

import functools

import msgspec
import numpy as np

from domain.games.scrabble.grid import (
    CENTRE,
    EMPTY_GRID,
    SIZE,
    Grid,
    Placement,
    spelt_for,
)
from domain.games.scrabble.layout import (
    AS_BLANK,
    FIRST_DOWN,
    LETTER_FACTOR,
    LINE,
    WORD_FACTOR,
    Flags,
    Layout,
    Numbers,
)
from domain.games.scrabble.lexicon import Lexicon
from domain.games.scrabble.search import CODES, Stems, whole_words
from domain.games.scrabble.tiles import BINGO_BONUS, BLANK, RACK_SIZE, TileSet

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
    layout = Layout(tuple(grid), lexicon, tiles)
    return Plays(layout, tiles.sort(rack)).best_first()


class Plays:
    """All the plays as columns, so that a bot spells out only its favourites.

    Bit `n` of `kept` is set if the play keeps `rack[n]`.
    """

    def __init__(self, layout: Layout, rack: str) -> None:
        self.layout, self.rack = layout, rack
        self._gaps = np.flatnonzero(~layout.taken)
        words = whole_words(layout, rack)
        self._hold(words.only(np.flatnonzero(self._are_offered(words))))
        self.scores = self._scores()

    def __len__(self) -> int:
        return len(self.scores)

    def scored(self, rows: Numbers) -> list[ScoredPlay]:
        scores = self.scores[rows].tolist()
        return list(map(ScoredPlay, self.placements(rows), scores))

    def best_first(self) -> list[ScoredPlay]:
        return self.scored(np.argsort(-self.scores, kind="stable"))

    def leave(self, row: int) -> str:
        kept = int(self.kept[row])
        return "".join(t for n, t in enumerate(self.rack) if kept >> n & 1)

    def placement(self, row: int) -> Placement:
        return self.placements(np.array([row]))[0]

    def placements(self, rows: Numbers) -> list[Placement]:
        line, step = np.divmod(self._start[rows] % FIRST_DOWN, LINE)
        across = self._start[rows] < FIRST_DOWN
        x, y = np.where(across, (step, line), (line, step)).tolist()
        found = map(Placement, x, y, across.tolist(), self._words(rows))
        if BLANK not in self.rack:
            return list(found)
        return [spelt_for(self.rack, placement) for placement in found]

    def squares(self, rows: Numbers | slice) -> Numbers:
        """A column a play: where its tiles go, padded with repeats."""
        squares, codes = self._new_tiles(rows)
        return np.where(codes > 0, squares, squares[0])

    def ends(self, rows: Numbers) -> Numbers:
        """A column a play: the squares just before and just after its word."""
        return np.array((self._start[rows] - 1, self._end[rows]))

    def _are_offered(self, words: Stems) -> Flags:
        """A single tile that makes two words counts as played across."""
        last = self._gaps[self._gaps.searchsorted(words.square) - 1]
        one_down = (words.laid <= CODES) & (last >= FIRST_DOWN)
        return ~(one_down & self.layout.crossed[last])

    def _hold(self, words: Stems) -> None:
        _, self.kept, self._laid, self._end = words
        left = np.bitwise_count(self.kept).astype(np.int64)
        self.counts = len(self.rack) - left
        self._last = self._gaps.searchsorted(self._end) - 1
        after_gap = np.concatenate(([0], self._gaps + 1))
        self._start = after_gap[self._last + 1 - self.counts]

    def _points_reused(self) -> Numbers:
        before = self.layout.points.cumsum() - self.layout.points
        reused: Numbers = before[self._end] - before[self._start]
        return reused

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
        along = points.sum(0) + self._points_reused()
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


class CrosswordPlays(Plays):
    """The plays that meet the word board's five conditions, at face value."""

    def _are_offered(self, words: Stems) -> Flags:
        self._hold(words)
        length = self._end - self._start
        centred: Flags = self._start == CENTRE * LINE + (SIZE - length) // 2
        squares, codes = self._new_tiles(slice(None))
        has_neighbour = (self.layout.crossed[squares] & (codes > 0)).any(0)
        joins: Flags = (length > self.counts) & ~has_neighbour
        return centred if self.layout.grid == EMPTY_GRID else joins

    def _scores(self) -> Numbers:
        _, codes = self._new_tiles(slice(None))
        laid: Numbers = _by_code(self.layout.tiles)[0][codes].sum(0)
        return laid + self._points_reused()


@functools.cache
def _by_code(tiles: TileSet) -> tuple[Numbers, Numbers]:
    """The points and the character of each tile code plus 1."""
    faces = " " + tiles.letters.ljust(AS_BLANK) + tiles.letters.lower()
    points = [tiles.value(face) for face in faces]
    return np.array(points), np.array([ord(face) for face in faces])
