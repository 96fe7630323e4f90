"""Real processes, killed at the worst moment or racing each other."""

import multiprocessing
import os
import shutil
import signal
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import Pool, event

from domain.errors import GameMovedOn
from parlour import open_log
from parlour.services.audit import audit_games
from parlour.services.importing import import_files
from parlour.services.recording import Recording
from storage.db.errors import LogError
from tests.logs import as_file, exported, save
from tests.manual import ROOT
from tests.playing import play_at_random

resource = pytest.importorskip("resource", reason="needs fork and signals")


def exit_codes(*jobs):
    fork = multiprocessing.get_context("fork")
    children = [fork.Process(target=job) for job in jobs]
    for child in children:
        child.start()
    for child in children:
        child.join(60)
    return [child.exitcode for child in children]


def killed_at(statement, occurrence, job):
    """`kill -9` strikes as SQLite begins that statement."""
    seen = []

    def strike(sql):
        seen.extend([sql] * (statement in sql))
        if len(seen) == occurrence:
            os.kill(os.getpid(), signal.SIGKILL)

    def doomed():
        event.listen(Pool, "connect", lambda c, _: c.set_trace_callback(strike))
        job()

    assert exit_codes(doomed) == [-signal.SIGKILL]


def is_sound(log):
    return all(report.ok for report in audit_games(log.store, log.store.ids()))


@pytest.mark.parametrize("statement", ["UPDATE games", "COMMIT"])
def test_a_kill_during_a_move_loses_that_move_alone(log, statement):
    log.new_game("poker")
    log.close()
    killed_at(
        statement, 4, lambda: play_at_random(open_log(log.path).open("last"))
    )
    with open_log(log.path) as again:
        assert again.games()[0].moves == 3
        again.open("last").play("stand")
        assert is_sound(again)


def test_a_kill_during_an_import_keeps_whole_games(log, tmp_path):
    games = [save(log).id for _ in range(3)]
    file, path = as_file(tmp_path, exported(log)), tmp_path / "new.db"
    killed_at(
        "UPDATE games",
        3,
        lambda: list(import_files(open_log(path).store, [file])),
    )
    with open_log(path) as again:
        assert again.store.ids() == games[:2]
        statuses = [
            outcome.status for outcome in import_files(again.store, [file])
        ]
        assert statuses == ["unchanged", "unchanged", "added"]
        assert exported(again) == exported(log)


def test_a_kill_during_a_migration_leaves_no_half_schema(tmp_path):
    path = tmp_path / "new.db"
    killed_at("CREATE TRIGGER", 2, lambda: open_log(path))
    with closing(sqlite3.connect(path)) as raw:
        assert raw.execute("SELECT * FROM sqlite_master").fetchall() == []
    with open_log(path) as log:
        save(log)
        assert is_sound(log)


def test_four_writers_start_one_log_at_once(tmp_path):
    def write():
        with open_log(tmp_path / "new.db") as log:
            save(log, "poker", 10)

    assert exit_codes(*[write] * 4) == [0] * 4
    with open_log(tmp_path / "new.db") as log:
        assert [summary.moves for summary in log.games()] == [10] * 4
        assert is_sound(log)


def test_four_writers_share_one_game(log):
    def write():
        game, made = open_log(log.path).open("last"), 0
        while made < 6:
            try:
                game.play("turn")
                made += 1
            except GameMovedOn:
                continue

    log.new_game("war", seed="s")
    log.close()
    assert exit_codes(*[write] * 4) == [0] * 4
    with open_log(log.path) as again:
        assert again.games()[0].moves == 24
        assert is_sound(again)


@pytest.mark.parametrize("room", [0, 60_000])
def test_a_disk_that_takes_no_more_bytes(log, room):
    """With no room at all, even SQLite's shared memory cannot be made."""

    def write():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
        with open_log(log.path) as cramped:
            game = cramped.open("last")
            with pytest.raises(LogError) as refusal:
                play_at_random(game)
            assert refusal.value.code in ("disk-full", "disk-failing")
            assert (
                cramped.store.read("last").history.entries
                == game.history.entries
            )

    log.new_game("war", seed="s")
    log.close()
    assert exit_codes(write) == [0]
    with open_log(log.path) as again:
        assert is_sound(again)


@pytest.mark.parametrize(
    "statement", ["CREATE TABLE notes", "SET version_num='0003'", "COMMIT"]
)
def test_a_kill_while_a_log_of_1_0_gains_notes_loses_nothing(
    tmp_path, statement
):
    release = ROOT / "tests" / "fixtures" / "release-1.0"
    path = shutil.copy(release / "games.db", tmp_path / "old.db")
    killed_at(statement, 1, lambda: open_log(path))
    with closing(sqlite3.connect(path)) as raw:
        revision = raw.execute("SELECT * FROM alembic_version").fetchall()
    assert revision == [("0001",)]
    with open_log(path) as log:
        log.note("last", 1, "After the upgrade")
        assert log.notes("last") == {1: "After the upgrade"}
        assert exported(log) == (release / "games.jsonl").read_bytes()


@pytest.mark.parametrize("insertion", [1, 3, 4])
def test_a_kill_while_correcting_a_record_loses_no_line(log, insertion):
    game_id = log.record("scrabble", ["Ana", "Bo"], ["8D RETAINS", "9F OX"])
    before = exported(log)
    log.close()

    def correct():
        store = open_log(log.path).store
        Recording.resume(store, game_id).enter("fix 1 8D RETAINs")

    killed_at("INSERT INTO entries", insertion, correct)
    with open_log(log.path) as again:
        assert exported(again) == before
