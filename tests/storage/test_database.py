import sqlite3
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from sqlalchemy import event

from storage import sqlite
from storage.auditing import audit_game
from storage.log import open_log
from storage.tallies import all_facts
from storage.troubles import LogError
from tests.logs import exported, imported, run_sql, save
from tests.playing import play_at_random


@pytest.fixture
def path(log):
    """A closed log with one game."""
    save(log, "poker", 2)
    log.close()
    return log.path


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def as_shopping_list(path):
    path.write_text("eggs\n" * 500)


def as_one_byte(path):
    path.write_text("\n")


def as_address_book(path):
    path.unlink()
    run_sql(path, "CREATE TABLE people (name); CREATE TABLE games (name)")


def as_newer(path):
    run_sql(path, "UPDATE alembic_version SET version_num = '9999'")


def as_cut_short(path):
    path.write_bytes(path.read_bytes()[:5000])


def as_garbled_schema(path):
    garbled = path.read_bytes().replace(b"CREATE INDEX", b"CREATE \x82NDEX")
    path.write_bytes(garbled)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (as_shopping_list, "not a database"),
        (as_one_byte, "not a database"),
        (as_address_book, "another program's"),
        (as_newer, "newer version"),
        (as_cut_short, "damaged"),
        (as_garbled_schema, "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(path, spoil, said):
    spoil(path)
    before = contents(path.parent)
    with pytest.raises(LogError, match=said) as refusal:
        open_log(path)
    assert str(path) in str(refusal.value)
    assert contents(path.parent) == before


def test_a_place_that_cannot_hold_a_log(path):
    with pytest.raises(LogError, match="is a folder"):
        open_log(path.parent)
    with pytest.raises(LogError, match="cannot be made"):
        open_log(path / "games.db")


def test_a_log_is_made_wherever_it_is_asked_for(tmp_path):
    odd = tmp_path / "мои игри" / "50% #1 &more.db"
    with open_log(str(odd)) as log:
        log.new_game("poker")
    assert list(odd.parent.iterdir()) == [odd]


def test_a_read_only_log_can_still_be_read(path):
    path.chmod(0o444)
    before = contents(path.parent)
    with open_log(path) as log:
        game = log.open("last")
        with pytest.raises(LogError, match="read-only"):
            game.play("bet 1")
        assert game.history.last_seq == 2
        assert audit_game(log, "last").ok
        assert len(list(all_facts(log))) == 1
        assert contents(path.parent) == before
        path.chmod(0o644)
        game.play("bet 1")
        assert log.games()[0].moves == 3


def test_a_locked_log_is_read_and_takes_the_move_later(path, monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE_SECONDS", 0.02)
    with closing(sqlite3.connect(path)) as rival, open_log(path) as log:
        rival.execute("BEGIN IMMEDIATE")
        game = log.open("last")
        with pytest.raises(LogError, match="locked"):
            game.play("bet 1")
        rival.rollback()
        game.play("bet 2")
        assert audit_game(log, "last", game.receipt).ok


def fill_the_disk(log):
    """SQLite then fails just as it does when a disk is full."""

    def no_more_pages(connection, _):
        connection.execute("PRAGMA max_page_count=1")

    event.listen(log.database._engine, "connect", no_more_pages)
    log.database.let_go()


def test_a_full_disk_loses_no_move_that_was_shown(log):
    game = log.new_game("war", seed="s")
    fill_the_disk(log)
    with pytest.raises(LogError, match="full disk"):
        play_at_random(game)
    assert log.read("last").history.entries == game.history.entries
    with open_log(log.path) as roomier:
        roomier.open("last").play("turn")
        assert audit_game(roomier, "last", game.receipt).ok


def test_a_full_disk_ends_an_import_between_games(log, other_log):
    small = save(log, "poker", 1)
    save(log, "war", 60)
    fill_the_disk(other_log)
    with pytest.raises(LogError, match=r"full disk.*storing 1 game:"):
        imported(other_log, exported(log))
    assert exported(other_log) == b"".join(log.lines(small.id, open=True))


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE entries SET line = '{}'",
        "DELETE FROM entries",
        "REPLACE INTO entries (game, seq, line) VALUES (1, 1, '{}')",
        "REPLACE INTO entries VALUES (1, 1, 99, '{}')",
    ],
)
def test_the_database_itself_guards_its_entries(log, statement):
    save(log)
    before = exported(log)
    with pytest.raises(sqlite3.IntegrityError, match="cannot be changed"):
        run_sql(log.path, statement)
    assert exported(log) == before


def test_every_connection_is_set_up_for_durability(log):
    wanted = {
        "journal_mode": "wal",
        "synchronous": 2,
        "fullfsync": 1,
        "foreign_keys": 1,
        "recursive_triggers": 1,
        "wal_autocheckpoint": 0,
    }
    with log.database.writing() as connection:
        ask = connection.exec_driver_sql
        found = {name: ask(f"PRAGMA {name}").scalar() for name in wanted}
    assert found == wanted


def test_no_write_can_begin_during_a_checkpoint(log, monkeypatch):
    monkeypatch.setattr(sqlite, "WAL_LIMIT", 2**19)
    rival, refused = sqlite3.connect(log.path, timeout=0), []

    def try_to_write(sql):
        if "wal_checkpoint" in sql:
            try:
                rival.executescript("BEGIN IMMEDIATE; ROLLBACK")
                refused.append(False)
            except sqlite3.OperationalError:
                refused.append(True)

    def watch(connection, _):
        connection.execute(f"PRAGMA journal_size_limit={sqlite.WAL_LIMIT}")
        connection.set_trace_callback(try_to_write)

    event.listen(log.database._engine, "connect", watch)
    log.database.let_go()
    with closing(rival):
        save(log, "war", 200)
    assert 2 < len(refused) < 30
    assert all(refused)
    assert Path(f"{log.path}-wal").stat().st_size < 2 * sqlite.WAL_LIMIT


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        (PureWindowsPath(r"\\nas\my games\g.db"), "////nas/my%20games/g.db"),
        (PureWindowsPath(r"C:\50%\g?.db"), "///C:/50%25/g%3F.db"),
        (PurePosixPath("/home/#/g.db"), "///home/%23/g.db"),
    ],
)
def test_a_uri_never_has_a_host(file, uri):
    assert sqlite.uri_of(file) == f"file:{uri}"


def test_a_ruined_page_spoils_only_the_games_on_it(log):
    first, _, last = (save(log, "war", 60, seed=seed) for seed in "abc")
    marker = list(log.lines(first.id, open=True))[30][-67:-3]
    log.close()
    data = bytearray(log.path.read_bytes())
    page = data.index(marker) // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    log.path.write_bytes(data)
    with open_log(log.path) as hurt:
        assert len(hurt.games()) == 3
        assert not audit_game(hurt, first.id).ok
        assert audit_game(hurt, last.id).ok
        assert [s.id for s, _ in all_facts(hurt)][-1] == last.id
