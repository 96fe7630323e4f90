"""Bots and the coach, at tables where players speak for themselves."""

import pytest

from domain.analysis.review import choices, judge, summarise
from domain.analysis.verdicts import hints
from domain.bots.santase import counting
from domain.engine.events import OPEN
from domain.engine.players import LEVELS
from domain.games.santase.notation import is_claim
from tests.domain.games.belote.dealing import MIXED, contract, play
from tests.domain.games.santase.santase_games import dealt, first_deal
from tests.domain.helpers import legal, mover_view, ranked
from tests.playing import new_game

DECLARE, CLAIM = {"declare": "manual"}, {"claim": "manual"}


def first_deal_by(level, name, seed, options):
    """Its events, with that bot in every seat."""
    game, events = new_game(name, seed=seed, options=options), []
    if name == "belote":
        play(game, "bid all-trumps, pass, pass, pass")
    while not any(event["type"] == "deal-scored" for event in events):
        events += game.play(game.hint(level))
    return events


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.usefixtures("hasty_experts")
def test_a_bot_leaves_nothing_unsaid(level):
    heard = set()
    for seed in "ab" if level in ("hard", "expert") else "abcdefghij":
        events = first_deal_by(level, "belote", seed, DECLARE)
        (sheet,) = (event["sheet"] for event in events if "sheet" in event)
        assert "rulings" not in sheet
        heard |= {event["type"] for event in events}
    assert heard >= {"declared", "belote-called"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.usefixtures("hasty_experts")
def test_a_bot_claims_just_when_it_has_66(level):
    """The others play on past 66, as people do."""
    claims = 0
    for seed in range(4 if level == "hard" else 25):
        for game, _ in first_deal(seed, **CLAIM):
            view, moves = mover_view(game), legal(game)
            true = [str(m) for m in moves if counting.is_true(view, m)]
            others = [str(m) for m in moves if not is_claim(m)]
            assert game.hint(level) in (true or others)
            claims += bool(true)
    assert claims


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_bots_that_claim_score_as_if_the_table_had_counted(level):
    for seed in "abcdefghij":
        scored = [
            next(e for e in events if e["type"] == "deal-scored")
            for options in ({}, CLAIM)
            for events in [first_deal_by(level, "santase", seed, options)]
        ]
        assert scored[0]["seat"] == scored[1]["seat"]
        assert scored[0]["points"] == scored[1]["points"]


def test_the_coach_ranks_every_move_and_never_an_oversight_first():
    games = [contract("hearts", options=DECLARE)]
    games += [contract("hearts", MIXED, "declare", options=DECLARE)]
    for game in games:
        moves = ranked(game)
        assert sorted(str(m.command) for m in moves) == sorted(
            game.legal_moves()
        )
        assert moves == sorted(moves, key=lambda move: -move.value)
        assert not moves[0].oversight
    value = {str(move.command): move.value for move in moves}
    assert value["play KH belote"] > value["play KH"] + 1


def reviewed(game):
    history = game.history
    verdicts = [judge(history, seq) for seq in choices(history, OPEN)[-1:]]
    (summary,) = summarise(history, verdicts)
    return verdicts[0], [line.code for line in summary.lines]


def test_a_review_names_a_forgotten_declaration():
    verdict, lines = reviewed(contract("hearts", MIXED, "JH", options=DECLARE))
    assert (verdict.best, verdict.mistake) == ("declare", True)
    assert verdict.oversight.code == "forgot-declaration"
    assert "quarte to A♥" in str(verdict.oversight)
    assert "oversight" in lines


def test_a_review_names_a_forgotten_belote():
    verdict, _ = reviewed(
        contract("hearts", MIXED, "declare KH", options=DECLARE)
    )
    assert (verdict.oversight.code, verdict.mistake) == ("forgot-belote", True)


def test_a_review_finds_no_fault_with_declaring():
    verdict, lines = reviewed(
        contract("hearts", MIXED, "declare", options=DECLARE)
    )
    assert (verdict.cost, "oversight" in lines) == (0, False)


@pytest.mark.parametrize(
    ("move", "code"), [("claim", "false-claim"), ("9C", "forgot-claim")]
)
def test_a_review_names_a_false_claim_and_a_missed_one(move, code):
    game = dealt("AD 10D AS KH QH 9C", "QD JD 10S 10H JC QC", "KD", **CLAIM)
    play(game, "AD, QD, 10D, JD, AS, 10S")
    game.play(move)
    verdict, _ = reviewed(game)
    assert verdict.oversight.code == code
    assert verdict.best in ("play KH claim", "play QH claim")


def test_no_hint_gives_the_running_count():
    game = dealt("AD 10D AS KH 9H 9C", "QD JD 10S 10H JC QC", "KD", **CLAIM)
    play(game, "AD, QD")
    found = hints(game.history.table, mover_view(game), None)
    (closing,) = (hint.why for hint in found if hint.move == "close")
    assert not closing.args["does"].args
