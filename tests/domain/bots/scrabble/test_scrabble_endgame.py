import functools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.bots.scrabble.endgame import Lookahead
from domain.bots.scrabble.players import ScrabbleBot, ScrabbleEvaluator
from domain.games.scrabble.grid import with_placement
from domain.games.scrabble.notation import Pass
from domain.games.scrabble.scoring import count_standard
from domain.games.scrabble.tiles import without, worth
from tests.domain.games.scrabble.positions import (
    board,
    placed,
    position,
    rules_with,
)

RULES = rules_with("CAT CATS SCAT QAT QATS AX TAX OX SO")
GRID = board("8G CAT")


@functools.cache
def outcomes(grid, rack, rival, scoreless=0):
    """Plain minimax, with all six passes: each move's gain in the lead."""
    tiles = RULES.tiles
    if scoreless == 6:
        return {None: worth(rival, tiles) - worth(rack, tiles)}
    gains = {Pass(): -max(outcomes(grid, rival, rack, scoreless + 1).values())}
    for play in RULES.plays(position(RULES, rack, grid, rival=rival)):
        left = without(rack, count_standard(play.placement, grid, tiles).tiles)
        gain = 2 * worth(rival, tiles)
        if left:
            after = with_placement(grid, play.placement)
            gain = -max(outcomes(after, rival, left).values())
        gains[play.placement] = play.score + gain
    return gains


racks = st.text("AOQSTX", min_size=1, max_size=3)


@settings(max_examples=25)
@given(racks, racks, st.sampled_from([0, 4, 5]))
def test_a_small_endgame_is_solved_exactly(rack, rival, scoreless):
    view = position(RULES, rack, GRID, rival=rival, scoreless=scoreless)
    wanted = outcomes(GRID, rack, rival, scoreless)
    ranking = ScrabbleEvaluator(RULES).rank(view)
    assert ranking[0].value == max(wanted.values())
    for move in ranking:
        assert move.error or move.value == wanted[move.command]


def test_hard_blocks_the_only_place_for_the_q():
    rules = rules_with("CAT CATS QI TAXI IT")
    view = position(rules, "TS", board("8G CAT", "I8 TAXI"), rival="Q")
    assert ScrabbleBot(rules, "medium").choose(view) == placed("8G CATS")
    best = ScrabbleEvaluator(rules).rank(view)[0]
    assert best.command == placed("11I IT")
    assert str(best.why) == "scores 2, keeps S against Q"


def test_a_poor_ending_is_costed_exactly():
    view = position(RULES, "AX", GRID, rival="S")
    best, made = ScrabbleEvaluator(RULES).compare(view, Pass())
    wanted = outcomes(GRID, "AX", "S")
    assert (best.value, made.value) == (max(wanted.values()), wanted[Pass()])
    assert made.error == 0


@pytest.mark.parametrize("rack", ["AEIRST?", "AELNS??"])
def test_a_large_endgame_stops_when_its_effort_is_spent(rack, monkeypatch):
    searches, plays = set(), Lookahead.plays

    def counted(self, *asked):
        searches.add(asked)
        return plays(self, *asked)

    monkeypatch.setattr(Lookahead, "plays", counted)
    rules = rules_with()
    view = position(rules, rack, board("8D QUARTZ"), rival="DEGILOU")
    assert str(ScrabbleEvaluator(rules).rank(view)[0].why).endswith("goes out")
    assert 1 < len(searches) < 400
