import dataclasses

import pytest
from msgspec.structs import replace

from domain.engine.audit import AuditWarning, Fault, faults_in
from domain.engine.history import History
from domain.engine.spec import Table
from domain.games.poker.events import HandDealt
from tests.playing import cards, new_game

FORGED = (HandDealt(5, cards("AS KS QS JS 10S")),)


def faults(today=1, **changes):
    """Of a sitting whose one move was altered after it was made."""
    old = new_game("poker", seed="audit").history
    spec = dataclasses.replace(old.table.spec, version=today)
    table = Table(spec, old.table.options, old.table.players)
    entries = [*old.entries, replace(old.propose("bet 5"), **changes)]
    found = faults_in(History(table, old.setup, entries))
    return [(type(fault), fault.seq, fault.message.code) for fault in found]


def test_an_honest_game_has_no_fault():
    assert faults() == faults(today=2) == []


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"events": FORGED}, "differs"),
        ({"move": "BET 5"}, "misspelt"),
        ({"move": "bet 6"}, "illegal"),
        ({"rules": 2}, "newer-rules"),
    ],
)
def test_an_altered_move_is_a_fault(changes, code):
    assert faults(**changes) == [(Fault, 1, code)]


def test_a_difference_under_older_rules_is_only_a_warning():
    assert faults(today=2, events=FORGED) == [(AuditWarning, 1, "differs")]
