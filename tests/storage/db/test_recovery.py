import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from parlour import open_log
from parlour.services.audit import audit_games
from storage.db.recovery import recover
from tests.logs import refused, run_sql, save

PAGE = 4096
WORDS = [f"{n**3:X}" for n in range(4000)]
PLAYER = """
import sys, parlour
log = parlour.open_log(sys.argv[1])
for _ in range(40):
    log.new_game("belote")
print(flush=True)
input()
"""


def held(path):
    """Each game's entries, and whether it is in the bin."""
    with open_log(path) as log:
        return {
            game.id: (list(log.store.stored(game.id, binned).lines), binned)
            for binned in (False, True)
            for game in log.games(binned=binned)
        }


@pytest.fixture
def path(log):
    """A closed log, with a backup beside it."""
    log.store.word_lists.add("club", WORDS)
    ids = [save(log, "santase", 20, seed=seed).id for seed in "abcde"]
    log.delete(ids[0])
    log.backup(log.path.with_name("copy.db"))
    log.close()
    return log.path


@pytest.fixture
def backup(path):
    return path.with_name("copy.db")


def zero(path, start, size=PAGE):
    with path.open("rb+") as file:
        file.seek(start)
        file.write(bytes(size))


def change_a_move(path):
    path.write_bytes(path.read_bytes().replace(b'"seq":7,', b'"seq":8,'))


def contents(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


@contextmanager
def another_process(path):
    command, pipe = [sys.executable, "-c", PLAYER, path], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as player:
        player.stdout.readline()
        try:
            yield
        finally:
            player.kill()


def test_whichever_page_is_lost_each_game_is_saved_or_named(path):
    sound, before = path.read_bytes(), held(path)
    for start in range(0, len(sound), PAGE):
        path.write_bytes(sound)
        zero(path, start)
        damaged, done = path.read_bytes(), recover(path)
        assert done.old_log.read_bytes() == damaged
        after, lost = held(path), [said.args.get("id") for said in done.lost]
        changed = [
            id for id in before if after.get(id, [0])[0] != before[id][0]
        ]
        assert len(changed) <= 2
        assert all(id[:8] in lost for id in changed)
        assert recover(path) is None


@pytest.mark.parametrize("size", [16, 100, PAGE])
def test_a_ruined_header_loses_nothing(path, size):
    before = held(path)
    zero(path, 0, size)
    assert recover(path).lost == ()
    assert list(held(path).items()) == list(before.items())
    with open_log(path) as log:
        assert log.store.word_lists.named("club").all() == sorted(WORDS)


@pytest.mark.parametrize("cut", [1, PAGE, 3 * PAGE + 100])
def test_a_log_that_was_cut_short_gives_up_the_rest(path, cut):
    before = held(path)
    path.write_bytes(path.read_bytes()[:-cut])
    assert recover(path).lost
    assert list(held(path).items())[-3:] == list(before.items())[-3:]
    with open_log(path) as log:
        assert all(
            report.ok for report in audit_games(log.store, log.store.ids())
        )


def test_a_changed_entry_ends_its_game(path):
    change_a_move(path)
    assert [(said.code, said.args["last"]) for said in recover(path).lost] == [
        ("moves-lost", 6)
    ] * 5


def test_a_sound_log_is_left_alone(path):
    before = contents(path)
    assert recover(path) is None
    assert contents(path) == before


@pytest.mark.parametrize("text", [None, "", "eggs\n" * 2000])
def test_nothing_is_made_of_what_never_was_a_log(tmp_path, text):
    path = tmp_path / "games.db"
    if text is not None:
        path.write_text(text)
    before = contents(path)
    with refused("beyond-recovery" if text else "no-log"):
        recover(path)
    assert contents(path) == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: zero(file, 9 * PAGE),
        lambda file: file.write_bytes(b""),
        lambda file: file.write_text("eggs\n" * 2000),
        lambda file: run_sql(file, "DROP TABLE alembic_version"),
        lambda file: run_sql(file, "UPDATE word_lists SET words = x'00'"),
        change_a_move,
        Path.unlink,
    ],
)
def test_a_bad_backup_is_not_put_back(path, backup, spoil):
    spoil(backup)
    before = contents(path)
    with refused(
        "bad-backup" if backup.exists() else "no-backup", path=str(backup)
    ):
        recover(path, backup)
    assert contents(path) == before


def test_the_log_is_not_its_own_backup(path):
    path.with_name("alias").hardlink_to(path)
    with refused("log-itself"):
        recover(path, path.with_name("alias"))


def test_a_backup_takes_the_place_of_a_missing_log(path, backup):
    place, before = path.parent / "new" / "games.db", backup.read_bytes()
    assert recover(place, backup).old_log is None
    assert (held(place), backup.read_bytes()) == (held(path), before)


def test_a_log_in_use_is_not_replaced(path, backup):
    with open_log(path), refused("log-is-locked"):
        recover(path, backup)
    with another_process(path):
        zero(path, 0)
        with refused("log-is-locked"):
            recover(path, backup)


def test_a_dead_players_wal_goes_with_the_old_log(path, backup):
    with another_process(path):
        pass
    first, second = recover(path, backup), recover(path, backup)
    assert held(path) == held(backup) == held(second.old_log)
    assert len(held(first.old_log)) == 45


@pytest.mark.parametrize("left", [0, 2 * PAGE])
def test_games_that_only_the_wal_holds_are_saved(path, left):
    with another_process(path):
        pass
    path.write_bytes(path.read_bytes()[:left])
    assert recover(path).games >= 40


@pytest.mark.parametrize(
    "spoil", [lambda file: zero(file, 9 * PAGE), change_a_move]
)
def test_a_damaged_log_replaces_no_backup(path, backup, spoil):
    spoil(path)
    before = backup.read_bytes()
    with open_log(path) as log, refused("log-damaged"):
        log.backup(backup, force=True)
    assert backup.read_bytes() == before
    assert sorted(contents(path)) == ["copy.db", "games.db"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes")
def test_every_copy_is_for_its_owner_alone(path, backup):
    modes = {file.stat().st_mode & 0o777 for file in (path, backup)}
    recover(path, backup)
    modes |= {file.stat().st_mode & 0o777 for file in path.parent.iterdir()}
    assert modes == {0o600}
