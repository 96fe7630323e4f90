"""A log and its export, as the first release wrote them.

The fixture is never regenerated. If a test here fails, people's saved games no
longer open: mend the code, or add a migration or an upgrade on reading.
"""

import shutil
from pathlib import Path

import pytest

from parlour import open_log
from parlour.services.audit import audit_file, audit_game
from parlour.services.importing import import_files
from tests.logs import can_be_shown, exported

FIXTURE = Path(__file__).parent / "fixtures" / "format-1"
EXPORT = FIXTURE / "games.jsonl"


@pytest.fixture
def log(tmp_path):
    with open_log(shutil.copy(FIXTURE / "games.db", tmp_path)) as log:
        yield log


def test_it_has_every_kind_of_game(log):
    games = log.games()
    kinds = {(summary.game, summary.finished) for summary in games}
    first_five = ("poker", "war", "santase", "belote", "scrabble")
    assert kinds == {(g, over) for g in first_five for over in (True, False)}
    assert {mark for summary in games for mark in summary.marks} == {
        "chosen-seed",
        "set-deal",
        "fork",
        "taken-back",
        "transcribed",
    }
    assert log.store.count(binned=True) == sum(s.simulated for s in games) == 1
    assert "ZZZAT" in log.store.word_lists.named("club").all()


def test_the_log_and_its_export_are_the_same_games(log, other_log):
    assert exported(log) == EXPORT.read_bytes()
    outcomes = import_files(other_log.store, [EXPORT])
    assert {outcome.status for outcome in outcomes} == {"added"}
    assert other_log.games() == log.games()


def test_every_game_passes_audit(log):
    stored = [
        audit_game(log.store, s.id, s.receipt) for s in reversed(log.games())
    ]
    assert [report.faults for report in stored] == [()] * log.store.count()
    assert list(audit_file(log.store, EXPORT)) == stored


def test_every_game_replays_to_its_recorded_score(log):
    for summary in log.games():
        history = log.store.read(summary.id).history
        assert can_be_shown(history)
        assert history.standing().scores == summary.scores


def test_every_unfinished_game_resumes(log):
    for summary in log.games(finished=False):
        game = log.open(summary.id)
        game.play(game.legal_moves()[0])
        assert log.games(limit=1)[0].moves == summary.moves + 1
        assert audit_game(log.store, summary.id, summary.receipt).ok
