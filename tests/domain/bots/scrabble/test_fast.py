"""The compiled Scrabble is held equal to the finder and the real rules."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.bots.scrabble.fast.playouts import play_best
from domain.bots.scrabble.fast.position import search_of
from domain.bots.scrabble.fast.rack import NO_PLAY
from domain.bots.scrabble.leaves import TENTHS, leaves_for
from domain.games.scrabble.grid import EMPTY_GRID, with_placement
from domain.games.scrabble.scoring import STYLES
from tests.domain.games.scrabble.positions import rules_with
from tests.domain.games.scrabble.test_finder import grids, racks, word_lists


def best_by_leave(plays):
    best = {}
    for row, score in enumerate(plays.scores.tolist()):
        best[plays.leave(row)] = max(score, best.get(plays.leave(row), 0))
    return best


def found_by_leave(search, rack):
    return {
        "".join(t for n, t in enumerate(rack) if not part >> n & 1): score
        for part, score in enumerate(search.rack.score[: 1 << len(rack)])
        if part and score != NO_PLAY
    }


@settings(max_examples=150)
@given(word_lists, grids(), racks, st.sampled_from(list(STYLES)))
def test_each_leave_gets_the_finders_best_score(words, grid, rack, style):
    rules = rules_with(" ".join(words), tiles="russian", style=style)
    rack = rules.tiles.sort(rack)
    search = search_of(rules, grid, rack, only_best=False)
    play_best(search)
    wanted = best_by_leave(rules.plays_on(grid, rack))
    assert found_by_leave(search, rack) == wanted


def best_play(rules, grid, rack):
    """Its equity, and the boards that plays of that equity leave."""
    plays, share = rules.plays_on(grid, rack), 1 if rules.has_premiums else 8
    leaves = leaves_for(rules.tiles).of(rack) // share
    equities = plays.scores * TENTHS + leaves[plays.kept]
    best = plays.placements(np.flatnonzero(equities == equities.max()))
    return equities.max(), [with_placement(grid, play) for play in best]


def as_seen(board):
    """What a taken square allows is never read."""
    gaps = board.letters == 0
    facts = board.allowed, board.cross_points, board.crossed
    seen = board.letters, board.points, *(fact * gaps for fact in facts)
    return [fact.tolist() for fact in seen]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("seed", range(3))
def test_the_best_play_is_found_and_laid_as_the_board_fills(style, seed):
    rules, grid = rules_with(style=style), EMPTY_GRID
    chance, tiles = np.random.default_rng(seed), [*rules.tiles.bag(), *"???"]
    for _ in range(12):
        rack = rules.tiles.sort(chance.choice(tiles, 7, replace=False))
        search = search_of(rules, grid, rack)
        play_best(search)
        equity, boards = best_play(rules, grid, rack)
        assert search.rack.equity == equity
        wanted = [as_seen(search_of(rules, it).board) for it in boards]
        grid = boards[wanted.index(as_seen(search.board))]
