import pytest

from domain.engine.events import to_json
from storage import chain, stamps
from storage.auditing import audit_game
from storage.log import open_log
from storage.statistics import collect
from tests.logs import (
    as_an_older_version_left_it,
    doctored,
    entries_of,
    save,
    tamper,
)


def counted(log):
    found = collect(log)
    return [sum(k.games for k in part) for part in (found.games, found.marked)]


@pytest.fixture
def forged(log):
    """An old log with an honest game, and then one that pleads rules 0."""
    save(log, "poker", 2, seed=None)
    game = save(log, "poker", 2, seed=None)
    entries = entries_of(log)
    entries[2]["events"][-1]["points"] = 4000
    entry = doctored(entries, 2, rules=0)[2]
    digest = entry.pop("hash")
    line = chain.line_of(to_json(entry), digest).decode()
    tamper(log, f"UPDATE entries SET line='{line}' WHERE game=2 AND seq=2")
    as_an_older_version_left_it(log)
    return game.id


def test_a_stored_forgery_opens_and_is_kept_apart(log, forged, monkeypatch):
    assert audit_game(log, log.ids()[0]).ok
    assert not audit_game(log, forged).ok
    assert counted(log) == [1, 1]
    monkeypatch.delattr(stamps, "_rebuilt")
    log.open(forged).play("cash out")
    assert log.games()[0].scores[0] > 4000
    assert counted(log) == [1, 1]


def test_playing_on_does_not_launder_a_forgery(log, forged):
    log.open(forged).play("cash out")
    assert counted(log) == [1, 1]


def test_a_read_only_log_is_counted_rightly(log, forged):
    log.close()
    log.path.chmod(0o444)
    with open_log(log.path) as locked:
        assert counted(locked) == [1, 1]


def test_a_new_stamp_does_not_hide_lost_moves(log):
    save(log, seed=None)
    tamper(log, "DELETE FROM entries WHERE seq > 3")
    as_an_older_version_left_it(log)
    assert counted(log) == [0, 1]
    assert not audit_game(log, "last").ok
