from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest

from domain.catalogue import GAMES
from domain.errors import (
    BadValue,
    DamagedGame,
    GameMovedOn,
    SecretsHidden,
)
from parlour import open_log
from parlour.services.audit import audit_game
from parlour.services.statistics import collect
from tests.logs import (
    counted_games,
    entries_of,
    exported,
    refused,
    rehashed,
    run_sql,
    save,
    tamper,
)
from tests.playing import new_game, play_at_random


def ids(summaries):
    return [summary.id for summary in summaries]


def test_the_default_log_is_the_users_own(tmp_path):
    with open_log() as log:
        assert log.path == tmp_path / "games.db"


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_read_back_as_it_was_played(log, name):
    game = save(log, name)
    again = log.open(game.id)
    assert again.history.entries == game.history.entries
    assert (again.view(0), again.receipt) == (game.view(0), game.receipt)
    assert entries_of(log) == rehashed(entries_of(log))


def test_a_summary_follows_each_move(log):
    game = log.new_game("poker", players=["Иво"])
    for move in ("bet 5", "take back", "bet 1", "resign"):
        game.play(move)
    (summary,), entries = log.games(), entries_of(log)
    assert (summary.names, summary.scores) == (("Иво",), (199,))
    assert (summary.moves, summary.finished) == (4, True)
    assert summary.marks == ("taken-back",)
    assert summary.receipt == f"4:{entries[4]['hash'][:16]}" == game.receipt
    assert summary.started == entries[0]["at"]


def test_the_game_written_last_comes_first(log):
    old, new = log.new_game("poker"), log.new_game("war")
    assert ids(log.games()) == [new.id, old.id]
    old.play("bet 1")
    assert ids(log.games()) == [old.id, new.id] == log.store.ids()[::-1]
    assert ids(log.games(limit=1, offset=1)) == [new.id]
    assert log.games(limit=10**30, offset=10**30) == []
    assert log.store.resolve("last") == old.id


def test_games_are_filtered_and_searched(log):
    ivo = log.new_game("santase", players=["Иво", "Zoe\u0308"])
    sharp = log.new_game("poker", players=["100%"])
    sharp.play("cash out")
    for search in ("иВО", "ZOË", "sant", ivo.id[:9].upper(), "иво santase"):
        assert ids(log.games(search=search)) == [ivo.id]
    for wanted in ({"search": "%"}, {"game": "poker"}, {"finished": True}):
        assert ids(log.games(**wanted)) == [sharp.id]
        assert log.store.count(**wanted) == 1
    assert log.games(search="_ \0 \udc80") == []
    with refused("unknown-name", BadValue, choices=(*GAMES,)):
        log.games(game="chess")


def test_an_id_may_be_cut_short_while_it_stays_unique(log, monkeypatch):
    fixed = iter(["ab" * 16, "ac" * 16])
    monkeypatch.setattr("uuid.uuid4", lambda: UUID(next(fixed)))
    first, second = log.new_game("poker"), log.new_game("war")
    assert log.store.resolve(" AB ") == first.id
    with refused("ambiguous-id", BadValue, count=2, some=(first.id, second.id)):
        log.store.resolve("a")
    latest = ("acacacac (war)", "abababab (poker)")
    for unknown in ("b", "", "%", "\udc80"):
        with refused("no-such-game", BadValue, latest=latest):
            log.store.read(unknown)


def test_an_empty_log_says_how_to_start(log):
    with refused("no-such-game", BadValue) as refusal:
        log.open("last")
    assert "parlour play" in str(refusal.value)
    assert (log.store.count(), log.store.last_unfinished()) == (0, None)


def test_the_bin_hides_a_game_and_keeps_its_place(log):
    games = [log.new_game("poker").id for _ in range(3)]
    before = exported(log)
    assert log.delete(games[1][:8]) == games[1]
    assert ids(log.games(binned=True)) == [games[1]]
    assert log.store.ids() == [games[0], games[2]]
    with refused("binned", BadValue, id=games[1][:8]):
        log.open(games[1])
    with refused("not-binned", BadValue):
        log.restore(games[0])
    assert log.store.read(games[1], binned=True).id == log.restore("last")
    assert exported(log) == before


def test_only_a_game_of_ones_own_is_offered_to_continue(log):
    waiting = log.new_game("poker")
    log.new_game("poker").play("cash out")
    log.store.add(new_game("war").history, simulated=True)
    log.delete(log.new_game("war").id)
    assert log.store.last_unfinished().id == waiting.id


@pytest.mark.parametrize("late_move", ["bet 5", "stand"])
def test_the_slower_writer_is_told_and_catches_up(log, late_move):
    fast = log.new_game("poker")
    slow = log.open(fast.id)
    fast.play("bet 1")
    with pytest.raises(GameMovedOn):
        slow.play(late_move)
    assert (slow.view(0), slow.receipt) == (fast.view(0), fast.receipt)
    slow.play("stand")
    assert audit_game(log.store, fast.id).ok


def test_threads_share_one_log(log):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: save(log, "poker", 4), range(8)))
    assert [summary.moves for summary in log.games()] == [4] * 8


def test_a_closed_log_takes_no_move(log):
    game = log.new_game("poker")
    log.close()
    with refused("log-closed"):
        game.play("bet 1")
    assert game.scores == [200]


def test_a_fork_copies_the_moves_that_stand(log):
    game = log.new_game("poker", seed="s")
    for move in ("bet 5", "take back", "bet 2", "stand"):
        game.play(move)
    before = entries_of(log)
    fork = log.fork(game.id, 3, open=True)
    opening, *moves = entries_of(log, fork.id)
    assert [entry["move"] for entry in moves] == ["bet 2"]
    receipt = f"3:{before[3]['hash'][:16]}"
    assert opening["parent"] == {"id": game.id, "receipt": receipt}
    assert fork.play("stand") == before[4]["events"]
    assert entries_of(log, game.id) == before
    assert audit_game(log.store, fork.id).marks == ("chosen-seed", "fork")


def test_only_a_finished_game_is_forked_unopened(log):
    game = save(log)
    with refused("needs-open", SecretsHidden):
        log.fork(game.id, 0)
    assert log.store.count() == 1
    game.play("resign")
    assert log.fork(game.id, 2).history.last_seq == 2


@pytest.mark.parametrize("seq", [-1, 3, "1"])
def test_a_fork_needs_a_move_that_was_made(log, seq):
    with refused("no-such-move", BadValue, last=2):
        log.fork(save(log, "poker", 2).id, seq)
    assert log.store.count() == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET line = replace(line, 'at\":\"2', 'at\":\"1') WHERE",
        "UPDATE entries SET line = x'ff00' WHERE",
        "DELETE FROM entries WHERE",
        "DELETE FROM entries WHERE game = 1 AND seq > 3 OR",
    ],
)
def test_a_damaged_game_offers_its_sound_part(log, damage):
    hurt, whole = save(log), save(log)
    tamper(log, f"{damage} game = 1 AND seq = 3")
    saved = log.store.read(hurt.id)
    assert saved.history.last_seq == 2
    assert saved.damage.args["seq"] == 3
    assert [fault.seq for fault in audit_game(log.store, hurt.id).faults] == [3]
    assert ids(log.games()) == [whole.id, hurt.id]
    with refused("fork-the-sound-part", DamagedGame, seq=2):
        log.open(hurt.id)
    assert audit_game(log.store, log.fork(hurt.id, 2, open=True).id).ok


def test_a_game_of_which_nothing_is_left_hides_no_other(log):
    hurt, whole = save(log), save(log)
    tamper(
        log,
        "UPDATE entries SET line = '{' WHERE game = 1;"
        "UPDATE games SET summary = '', facts = NULL WHERE number = 1",
    )
    assert ids(log.games()) == [whole.id, hurt.id]
    assert list(counted_games(log)) == [whole.id]
    assert [fault.seq for fault in audit_game(log.store, hurt.id).faults] == [0]
    with refused("unreadable-entry", DamagedGame, seq=0):
        log.store.read(hurt.id)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("game", "chess"),
        ("game", "belote"),
        ("updated", "soon"),
        ("updated", ""),
        ("started", ""),
        ("players[0].name", "\x1b[2J"),
    ],
)
def test_a_spoilt_summary_gives_way_to_the_entries(log, key, value):
    save(log, "poker")
    before = log.games(), log.store.last_unfinished(), collect(log.store)
    spoilt = f"json_set(summary, '$.{key}', '{value}')"
    run_sql(log.path, f"UPDATE games SET summary = {spoilt}")
    assert (
        log.games(),
        log.store.last_unfinished(),
        collect(log.store),
    ) == before


def test_a_row_deleted_by_hand_does_not_stop_new_games(log):
    save(log)
    run_sql(log.path, "DELETE FROM games")
    assert audit_game(log.store, save(log, "poker").id).ok


def test_an_unknown_users_home_is_only_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with open_log("~nobody-here/games.db") as log:
        log.backup("~nobody-here/copy.db")
    assert (tmp_path / "~nobody-here" / "copy.db").is_file()


def test_statistics_follow_the_moves_and_leave_some_games_out(log):
    def hands_played():
        return [own.counts["hands"] for (own,) in counted_games(log).values()]

    log.store.add(play_at_random(new_game("poker"), 2).history, simulated=True)
    log.delete(save(log, "poker").id)
    save(log, "poker", 6).play("cash out")
    game = save(log, "poker", 2)
    assert hands_played() == hands_played() == [3, 1]
    play_at_random(game, 2)
    assert hands_played() == [3, 2]
    assert counted_games(log, "war") == {}


def test_a_backup_is_one_whole_file(log, tmp_path):
    game, target = save(log), tmp_path / "copies" / "backup.db"
    target.parent.mkdir()
    with log.store.database.writing():
        log.backup(target)
    assert list(target.parent.iterdir()) == [target]
    with open_log(target) as copy:
        assert exported(copy) == exported(log)
        assert copy.open(game.id).legal_moves() == game.legal_moves()


def test_a_backup_replaces_only_what_it_may(log, other_log, tmp_path):
    save(log)
    notes, alias = tmp_path / "notes.txt", tmp_path / "alias.db"
    notes.write_text("mine")
    alias.hardlink_to(log.path)
    with refused("file-exists"):
        log.backup(notes)
    assert notes.read_text() == "mine"
    refusals = {
        log.path: "log-itself",
        alias: "log-itself",
        tmp_path / "games.db-wal": "log-itself",
        tmp_path: "not-a-file",
        f"{tmp_path}/new/": "not-a-file",
        tmp_path / "nowhere" / "b.db": "cannot-write",
        other_log.path: "log-is-locked",
    }
    for path, code in refusals.items():
        with refused(code):
            log.backup(path, force=True)
    log.backup(notes, force=True)
    with open_log(notes) as copy:
        assert copy.store.count() == 1
