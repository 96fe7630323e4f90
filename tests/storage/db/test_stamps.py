import shutil
from pathlib import Path

import pytest

from domain.engine.events import to_json
from parlour import open_log
from parlour.services.audit import audit_game
from parlour.services.statistics import collect
from storage.db import derived
from storage.db.store import GameStore
from storage.log import chain
from storage.log.summary import STAMP
from tests.logs import (
    as_an_older_version_left_it,
    counted_games,
    doctored,
    entries_of,
    run_sql,
    save,
    tamper,
)


def counted(log):
    found = collect(log.store)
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
    assert audit_game(log.store, log.store.ids()[0]).ok
    assert not audit_game(log.store, forged).ok
    assert counted(log) == [1, 1]
    monkeypatch.delattr(derived, "_renewed")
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
    assert not audit_game(log.store, "last").ok


STALE = {
    "release 1.0": "json_set(summary, '$.stamp', 1)",
    "no stamp": "json_remove(summary, '$.stamp')",
    "a later release": "json_set(summary, '$.stamp', 99)",
}
IN_SENTENCES = '[{"counts": {"Hands played": 77}}]'


@pytest.mark.parametrize("stale", STALE)
@pytest.mark.parametrize("first", [collect, GameStore.games])
def test_a_stale_summary_is_rebuilt_once_with_its_statistics(
    log, stale, first, monkeypatch
):
    save(log, "poker", 4, seed=None).play("cash out")
    before = log.games(), collect(log.store)
    run_sql(
        log.path,
        f"UPDATE games SET facts = '{IN_SENTENCES}', "
        f"summary = json_set({STALE[stale]}, '$.scores[0]', 9)",
    )
    first(log.store)
    monkeypatch.delattr(derived, "_renewed")
    assert (log.games(), collect(log.store)) == before


def test_the_log_of_release_1_0_gets_todays_summaries(other_log, tmp_path):
    fixture = Path(__file__).parents[2] / "fixtures" / "release-1.0"
    other_log.import_file(fixture / "games.jsonl")
    with open_log(shutil.copy(fixture / "games.db", tmp_path)) as old:
        assert old.store.stored("last").listed.stamp != STAMP
        assert counted_games(old) == counted_games(other_log) != {}
        assert old.store.stored("last").listed == other_log.games()[0]


def test_a_move_made_during_a_renewal_keeps_its_newer_summary(log, monkeypatch):
    game, renewed = log.new_game("poker"), derived._renewed

    def renewed_slowly(*given):
        game.play("bet 1")
        return renewed(*given)

    as_an_older_version_left_it(log)
    monkeypatch.setattr(derived, "_renewed", renewed_slowly)
    log.games()
    assert log.store.stored("last").listed.receipt == game.receipt
