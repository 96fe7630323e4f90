import errno
import multiprocessing

import pytest

from domain.catalogue import GAMES
from parlour import open_log
from parlour.services import importing
from parlour.services.audit import audit_game
from parlour.services.importing import import_files
from storage.db import rows
from storage.db.errors import FULL, LogError, log_error
from storage.local.files import unreadable_file
from tests.logs import (
    as_file,
    as_text,
    counted_games,
    doctored,
    entries_of,
    exported,
    imported,
    raise_the_rules,
    refused,
    rehashed,
    save,
    says,
    tamper,
)
from tests.playing import new_game, play_at_random, stacked

GCG = """#player1 ana Ana
#player2 ivo Ivo
>ana: AEHLORT 8H HALT +14 14
>ivo: EIOSTUV K7 I.S +{score} {score}
"""


def statuses(outcomes):
    return [outcome.status for outcome in outcomes]


@pytest.mark.parametrize("name", GAMES)
def test_what_was_exported_imports_again(log, other_log, name):
    game = save(log, name, players=['Иво "\\😀'])
    game.play("take back", seat=game.history.entries[-1].seat)
    log.fork(game.id, 3, open=True).play("resign")
    log.store.add(play_at_random(new_game(name), 3).history, simulated=True)
    assert statuses(imported(other_log, exported(log))) == ["added"] * 3
    assert statuses(imported(other_log, exported(log))) == ["unchanged"] * 3
    assert exported(other_log) == exported(log)
    assert other_log.games() == log.games()
    assert other_log.games()[0].simulated
    assert counted_games(other_log) == counted_games(log)
    assert other_log.open(game.id).view(0) == game.view(0)


def test_a_longer_copy_extends_and_a_shorter_changes_nothing(log, other_log):
    save(log)
    entries = entries_of(log)
    copies = entries[:3] + entries + entries[:5]
    outcomes = imported(other_log, copies)
    assert statuses(outcomes) == ["added", "extended", "unchanged"]
    assert outcomes[1].message.args["said"].args["all"][0].args["n"] == 6
    assert other_log.games() == log.games()


def test_a_copy_that_differs_is_refused_with_the_first_such_move(log):
    game, before = save(log), exported(log)
    (outcome,) = imported(log, doctored(entries_of(log), 4, note="mine"))
    assert (outcome.status, outcome.id) == ("refused", game.id)
    assert says(outcome.message, "copies-differ", id=game.id, seq=4)
    assert exported(log) == before


def test_a_binned_game_stays_in_the_bin(log):
    save(log)
    copy = exported(log)
    log.delete("last")
    assert says(imported(log, copy)[0].message, "binned")
    assert log.store.count() == 0


def test_good_games_go_in_and_the_others_are_named(log, other_log, tmp_path):
    first, bad, last = (entries_of(log, save(log).id) for _ in range(3))
    file = as_file(tmp_path, first + doctored(bad, 2, move="close") + last)
    paths, read = [tmp_path / "absent", file, tmp_path], []
    outcomes = list(import_files(other_log.store, paths, read.append))
    assert statuses(outcomes) == ["refused", "added"] * 2 + ["refused"]
    assert says(outcomes[0].message, "unreadable-file", path=str(paths[0]))
    assert says(outcomes[2].message, "illegal", line=12, id=bad[0]["id"][:8])
    assert "folder" in str(outcomes[4].message)
    assert other_log.store.ids() == [first[0]["id"], last[0]["id"]]
    assert sum(read) == file.stat().st_size


def test_an_outcome_comes_once_its_game_is_committed(log, other_log, tmp_path):
    first, _ = save(log), save(log)
    outcomes = import_files(other_log.store, [as_file(tmp_path, exported(log))])
    next(outcomes)
    outcomes.close()
    assert other_log.store.ids() == [first.id]


def test_keys_that_are_not_known_yet_are_kept(log, other_log):
    save(log)
    entries = doctored(entries_of(log), 1, clock={"z": [1, None], "a": "é\x7f"})
    imported(other_log, entries)
    play_at_random(other_log.open("last"), 1)
    assert entries_of(other_log)[:-1] == entries
    assert audit_game(other_log.store, "last").ok


def test_older_rules_import_with_a_warning(log, other_log, monkeypatch):
    save(log, "poker", 2)
    entries = entries_of(log)
    entries[2]["events"][1]["points"] = 1000
    assert statuses(imported(other_log, rehashed(entries))) == ["refused"]
    raise_the_rules(monkeypatch, "poker")
    (outcome,) = imported(other_log, rehashed(entries))
    assert outcome.status == "added"
    assert says(outcome.warnings[0], "differs", version=1, today=2)
    assert other_log.open("last").scores[0] > 1000
    assert not audit_game(other_log.store, "last").ok


@pytest.mark.parametrize(
    "change", [{"square": "Z99"}, {"word": "\x1b[2J"}, {"count": 10**9}]
)
def test_older_rules_excuse_nothing_that_cannot_be_shown(
    log, other_log, change, monkeypatch
):
    bag = stacked("scrabble", "C A T E E E E")
    log.new_game("scrabble", deals=[bag]).play("play 8H CAT")
    entries = entries_of(log)
    raise_the_rules(monkeypatch, "scrabble")
    for event in entries[1]["events"]:
        event |= {key: change[key] for key in change.keys() & event.keys()}
    assert statuses(imported(other_log, rehashed(entries))) == ["refused"]


def test_a_game_travels_without_its_word_list(log, other_log):
    log.store.word_lists.add("club", ["ZA", "ZAX"])
    bag = stacked("scrabble", "Z A X E E E E")
    game = log.new_game("scrabble", options={"words": "club"}, deals=[bag])
    game.play("play 8H ZA")
    (outcome,) = imported(other_log, exported(log))
    assert outcome.warnings[0].code == "list-missing"
    assert "words-unchecked" in audit_game(other_log.store, "last").marks
    with refused("list-missing"):
        other_log.open("last")
    with refused("list-missing"):
        other_log.fork("last", 1)
    other_log.store.word_lists.add("theirs", ["ZAX", "ZA"])
    assert other_log.open("last").legal_moves() == game.legal_moves()
    assert "words-unchecked" not in audit_game(other_log.store, "last").marks


def test_a_transcribed_game_is_stored_once_and_travels_on(log, other_log):
    text = GCG.format(score=3)
    (outcome,) = imported(log, text)
    assert (outcome.status, outcome.warnings) == ("added", ())
    resaved = text.encode("utf-16")
    assert statuses(imported(log, resaved)) == ["unchanged"]
    assert statuses(imported(log, entries_of(log)[:2])) == ["unchanged"]
    assert statuses(imported(other_log, exported(log))) == ["added"]
    (summary,) = other_log.games()
    assert (summary.transcribed, summary.started) == (True, None)
    assert other_log.store.last_unfinished() is None
    with refused("played-elsewhere"):
        log.open("last")
    with refused("played-elsewhere"):
        log.fork("last", 1)


def test_a_transcribed_game_cannot_take_another_games_id(log, other_log):
    imported(log, GCG.format(score=3))
    renamed = [entry | {"id": "a" * 32} for entry in entries_of(log)]
    assert statuses(imported(other_log, rehashed(renamed))) == ["refused"]


def test_a_miscount_is_kept_with_a_warning(log, other_log):
    (from_gcg,) = imported(log, GCG.format(score=30))
    (from_log,) = imported(other_log, exported(log))
    assert from_gcg.warnings[0].args["line"] == 4
    assert from_log.warnings[0].args["line"] == 3
    assert other_log.games()[0].scores == (14, 30)
    (fault,) = audit_game(other_log.store, "last").faults
    assert fault.seq == 2
    assert "30" in str(fault.message)


def test_a_sound_copy_of_a_damaged_game_says_which_is_damaged(log):
    save(log)
    sound = exported(log)
    tamper(log, "UPDATE entries SET line = '{' WHERE seq = 3")
    (outcome,) = imported(log, sound)
    assert outcome.status == "refused"
    assert says(outcome.message, "own-copy-damaged", seq=3)


@pytest.mark.parametrize(
    "muddle",
    [
        lambda entries: doctored(entries, 4, id="0" * 32),
        lambda entries: doctored(entries, 8, id="0" * 32),
        lambda entries: doctored(entries, 4, seq=0),
        lambda entries: entries[::-1],
    ],
)
def test_no_part_of_a_muddled_game_passes_for_a_game(log, other_log, muddle):
    before, muddled, after = (entries_of(log, save(log).id) for _ in range(3))
    outcomes = imported(other_log, [*before, *muddle(muddled), *after])
    assert [each.status for each in outcomes] == ["added", "refused", "added"]
    assert other_log.store.ids() == log.store.ids()[::2]


@pytest.mark.parametrize("batch_size", [0, 9000, importing.BATCH_SIZE])
def test_several_processes_give_the_same_log_as_one(
    log, tmp_path, monkeypatch, batch_size
):
    log.store.word_lists.add("club", ["ZA"])
    save(log, "scrabble", 2, options={"words": "club"})
    imported(log, GCG.format(score=30))
    games = [entries_of(log, save(log, name).id) for name in GAMES]
    spoilt = doctored(games[2], 2, move="close")
    file = as_file(
        tmp_path, as_text(games[0][:3] + spoilt).encode() + exported(log)
    )

    def run(jobs):
        with open_log(tmp_path / f"{jobs}.db") as own:
            results, workers = [], set()
            for result in import_files(own.store, [file], jobs=jobs):
                results.append(result)
                workers.update(multiprocessing.active_children())
            return len(workers), (
                results,
                exported(own),
                own.games(),
                counted_games(own),
            )

    none, alone = run(1)
    monkeypatch.setattr(importing, "SIZE_WORTH_PROCESSES", 0)
    monkeypatch.setattr(importing, "BATCH_SIZE", batch_size)
    two, shared = run(2)
    assert (none, two) == (0, 2)
    assert shared == alone
    assert set(statuses(alone[0])) == {"added", "refused", "extended"}


def test_games_committed_together_are_reported_only_once_stored(
    log, other_log, tmp_path, monkeypatch
):
    games = [as_text(entries_of(log, save(log).id)) for _ in range(4)]
    monkeypatch.setattr(importing, "SIZE_WORTH_PROCESSES", 0)
    monkeypatch.setattr(importing, "BATCH_SIZE", len(games[0]) * 3 // 2)
    ids, add, reported = log.store.ids(), rows.add, []

    def add_until_full(connection, lines, derived):
        if derived.summary.id == ids[3]:
            raise log_error(other_log.store.path, FULL)
        return add(connection, lines, derived)

    monkeypatch.setattr(rows, "add", add_until_full)
    file = as_file(tmp_path, "".join(games).encode())
    with pytest.raises(LogError, match="after storing 2 games"):
        reported.extend(r.id for r in import_files(other_log.store, [file]))
    assert reported == other_log.store.ids() == ids[:2]


def test_a_dead_worker_stops_the_import_and_blames_no_file(
    log, other_log, tmp_path, monkeypatch
):
    for _ in range(40):
        save(log)
    monkeypatch.setattr(importing, "SIZE_WORTH_PROCESSES", 0)
    monkeypatch.setattr(importing, "BATCH_SIZE", 0)
    file = as_file(tmp_path, exported(log))
    results = import_files(other_log.store, [file, file], jobs=2)
    assert next(results).status == "added"
    for worker in multiprocessing.active_children():
        worker.kill()
        worker.join()
    with pytest.raises(LogError, match=r"died.*run it again for the rest"):
        list(results)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_failed_read_keeps_the_games_before_it(
    log, other_log, tmp_path, monkeypatch, jobs
):
    ids = [save(log).id for _ in range(3)]
    games_in = importing.games_in

    def failing(path, progress):
        yield from games_in(path, progress)
        raise unreadable_file(path, OSError(errno.EIO, "Input/output error"))

    monkeypatch.setattr(importing, "games_in", failing)
    monkeypatch.setattr(importing, "SIZE_WORTH_PROCESSES", 0)
    file = as_file(tmp_path, exported(log))
    results = list(import_files(other_log.store, [file], jobs=jobs))
    assert statuses(results) == [*["added"] * 3, "refused"]
    assert other_log.store.ids() == ids
