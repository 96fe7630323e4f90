import itertools

import pytest

from domain.bots.scrabble.candidates import Candidates
from domain.bots.scrabble.endgame import Endgame
from domain.bots.scrabble.players import ScrabbleEvaluator
from domain.bots.scrabble.simulation import ROUND, Simulation
from domain.games.scrabble.notation import Pass
from domain.games.scrabble.tiles import worth
from tests.domain.games.scrabble.positions import (
    board,
    placed,
    position,
    rules_with,
)

SMALL = rules_with("CAT CATS SCAT QAT QATS AX TAX OX SO")


def chance_with(lead):
    view = position(SMALL, "SOXQATE", board("8G CAT"), scores=(lead, 0))
    return next(Simulation(Candidates(SMALL, view)).rounds())[0].chance


def test_the_chance_to_win_grows_with_the_lead():
    assert 0 < chance_with(-200) < 0.2 < chance_with(0) < chance_with(200) < 1


def test_rounds_sharpen_every_candidate():
    rules = rules_with()
    view = position(rules, "AEGLMOT", board("8D QUARTZ"))
    rounds = Simulation(Candidates(rules, view)).rounds()
    first, *_, last = itertools.islice(rounds, 6)
    assert {prospect.playouts for prospect in last} == {6 * ROUND}
    assert sum(p.error for p in last) < 0.6 * sum(p.error for p in first)


def test_a_play_that_opens_a_triple_is_worth_less_than_its_equity():
    rules = rules_with("OQUIZ QUIZO EOQUIZ ROQUIZ TOQUIZ")
    view = position(rules, "OVVUUII", board("8C QUIZ"))
    candidates = Candidates(rules, view)
    moves = [candidates.move(placed(it)) for it in ("8B OQUIZ", "8C QUIZO")]
    rounds = Simulation(candidates, moves).rounds()
    *_, prospects = itertools.islice(rounds, 3)
    opening, safe = (next(p for p in prospects if p.move == m) for m in moves)
    assert opening.equity == safe.equity
    assert opening.value < safe.value - 3


def test_a_move_outside_the_candidates_is_simulated_too():
    view = position(SMALL, "SOXQATE", board("8G CAT"))
    best, made = ScrabbleEvaluator(SMALL, "expert").compare(view, Pass())
    assert made.command == Pass()
    assert best.value - made.value > 3 * made.error > 0


def test_tiles_that_no_set_has_are_judged_as_hard_would():
    view = position(SMALL, "???SOXQ", board("8G CAT"))
    deep = ScrabbleEvaluator(SMALL, "expert").rank(view)
    assert deep == ScrabbleEvaluator(SMALL).rank(view)


@pytest.mark.parametrize(("rack", "rival"), [("QAX", "SOT"), ("QS", "QX")])
def test_the_best_line_of_an_endgame_makes_its_value(rack, rival):
    view = position(SMALL, rack, board("8G CAT"), rival=rival)
    endgame = Endgame(Candidates(SMALL, view))
    line, racks, gain = endgame.best_line(), [rack, rival], 0
    for turn, move in enumerate(line):
        racks[turn % 2] = move.leave
        gain += move.score * (-1) ** turn
    left = worth(racks[1], SMALL.tiles) - worth(racks[0], SMALL.tiles)
    gain += left if all(racks) else 2 * left
    assert gain == endgame.ranking()[0].value
