import errno
import io
import os
import re
import stat
from itertools import product

import pytest

from domain.cards.shuffle import shuffled
from domain.catalogue import GAMES
from domain.errors import ParlourError
from parlour.services.backup import FileExists
from parlour.services.export import (
    FORMATS,
    Export,
    export_to_file,
    format_for,
    write_export,
)
from tests.logs import exported, refused, save, says, tamper
from tests.playing import stacked

READABLE = ["text", "csv", "html"]


def written(log, form, **asked):
    stream = io.BytesIO()
    warnings = write_export(
        log.store, Export(log.store.ids(), form, **asked), stream
    )
    return stream.getvalue().decode(), warnings


def test_the_ending_names_the_format():
    names = ["a.TXT", "a.csv", "a.htm", "a.gcg", "a.jsonl", "csv"]
    forms = ["text", "csv", "html", "gcg", "jsonl", "jsonl"]
    assert list(map(format_for, names)) == forms
    with refused("unknown-ending"):
        format_for("a.json")


def test_json_lines_is_whole_and_leaves_out_unfinished_games(log):
    save(log).play("resign")
    assert written(log, "jsonl") == (exported(log).decode(), [])
    finished = exported(log).decode()
    save(log), save(log)
    text, warnings = written(log, "jsonl")
    assert (text, len(warnings)) == (finished, 2)
    with refused("jsonl-is-whole"):
        written(log, "jsonl", viewer="You")


@pytest.mark.parametrize("form", READABLE)
@pytest.mark.parametrize("name", GAMES)
def test_what_is_hidden_leaves_no_trace(log, other_log, name, form):
    """Games that differ only in the seed and the bottom of the pack."""
    pack, texts = list(shuffled(stacked(name, ""), "s", 0)), []
    for where, bottom in [(log, pack[-3:]), (other_log, pack[:-4:-1])]:
        deals = [pack[:-3] + bottom]
        game = save(where, name, 1, seed=str(where.path), deals=deals)
        own = f"{game.id}|{game.receipt}|\\d{{4}}-[-\\d]+T[:\\d]+Z"
        texts.append(re.sub(own, "", written(where, form)[0]))
    assert texts[0] == texts[1]


@pytest.mark.parametrize("form", READABLE)
def test_secrets_come_out_when_asked_for_or_at_the_end(log, form):
    game = save(log, moves=0, seed="friday", players=["Ana", "Ivo"])

    def seen(**asked):
        text = written(log, form, **asked)[0]
        return [ace for ace in ("A♥", "A♦") if ace in text]

    assert (seen(), seen(viewer="Ivo")) == ([], ["A♦"])
    assert seen(open=True) == ["A♥", "A♦"]
    game.play("resign")
    assert (seen(), seen(viewer="0")) == (["A♥", "A♦"], ["A♥"])


def test_the_tiles_of_a_rivals_exchange_stay_secret(log):
    game = save(log, "scrabble", 0, players=["Ana", "Ivo"])
    move = [m for m in game.legal_moves() if m.startswith("exchange")][-1]
    game.play(move)
    assert move in written(log, "csv", viewer="Ana")[0]
    assert move not in written(log, "csv", viewer="Ivo")[0]


@pytest.mark.parametrize("form", ["jsonl", *READABLE])
def test_a_damaged_game_does_not_stop_the_others(log, form):
    ruined, hurt, sound = (save(log, "poker", 4).id for _ in range(3))
    spoil = "UPDATE entries SET line = '[]' WHERE (game, seq) = "
    tamper(log, f"{spoil}(1, 0); {spoil}(2, 3);")
    text, warnings = written(log, form, is_whole_log=True)
    assert hurt in text
    assert sound in text
    assert [w.args["id"] for w in warnings[:2]] == [ruined[:8], hurt[:8]]


def test_a_game_without_the_player_is_left_out(log):
    anas, ivos = (save(log, players=[name]).id for name in ("Ana", "Ivo"))
    text, (warning,) = written(log, "text", viewer="Ana")
    assert (anas in text, ivos in text) == (True, False)
    assert says(warning, "left-out", id=ivos[:8])


@pytest.mark.parametrize(
    ("form", "viewer", "code", "args"),
    [
        ("csv", "Eve", "unknown-name", {"given": '"Eve"'}),
        ("pdf", None, "unknown-name", {"choices": (*FORMATS,)}),
        ("gcg", None, "not-for-gcg", {"game": "santase"}),
    ],
)
def test_a_refusal_comes_before_the_first_byte(log, form, viewer, code, args):
    stream, export = io.BytesIO(), Export([save(log).id], form, viewer)
    with refused(code, **args):
        write_export(log.store, export, stream)
    assert stream.getvalue() == b""


@pytest.mark.parametrize("form", ["jsonl", *READABLE])
def test_games_are_written_as_they_are_read(log, form):
    stream, sizes, game_id = io.BytesIO(), [], save(log).id

    def ids():
        for _ in range(5):
            sizes.append(stream.tell())
            yield game_id

    write_export(log.store, Export(ids(), form, open=True), stream)
    assert sizes[2] < sizes[3] < sizes[4]


def test_only_force_replaces_a_file_and_it_keeps_its_link_and_mode(log):
    export = Export([save(log).id], "jsonl", open=True)
    file, link = (log.path.with_name(name) for name in ("file", "link"))
    file.write_text("mine")
    file.chmod(0o600)
    link.symlink_to(file)
    with pytest.raises(FileExists):
        export_to_file(log.store, export, link)
    assert file.read_text() == "mine"
    export_to_file(log.store, export, link, force=True)
    assert link.is_symlink()
    assert file.read_bytes() == exported(log)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("ending", "link"),
    [*product(["", "-wal", "-shm"], [None, os.symlink]), ("", os.link)],
)
def test_the_log_is_never_replaced(log, ending, link):
    export = Export([save(log).id], "jsonl")
    path = log.path.with_name(log.path.name + ending)
    if link:
        link(path, path := log.path.with_name("alias"))
    before = exported(log)
    with refused("log-itself"):
        export_to_file(log.store, export, path, force=True)
    assert exported(log) == before


def test_a_second_name_of_the_wal_file_is_not_written_through(log):
    export = Export([save(log).id], "text")
    wal, alias = (log.path.with_name(n) for n in ("games.db-wal", "alias"))
    os.link(wal, alias)
    before = wal.read_bytes()
    with refused("log-itself"):
        export_to_file(log.store, export, alias, force=True)
    assert wal.read_bytes() == before


@pytest.mark.parametrize(
    ("trouble", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left"), ParlourError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_file_is_written_whole_or_not_at_all(log, tmp_path, trouble, raised):
    def ids():
        yield save(log).id
        raise trouble

    (file := tmp_path / "out" / "old.txt").parent.mkdir()
    file.write_text("mine")
    with pytest.raises(raised):
        export_to_file(log.store, Export(ids(), "text"), file, force=True)
    assert [f.read_text() for f in file.parent.iterdir()] == ["mine"]


@pytest.mark.parametrize("place", [".", "nowhere/a.txt", "x" * 300])
def test_a_place_that_cannot_take_a_file(log, tmp_path, place):
    with refused("cannot-write"):
        export_to_file(
            log.store, Export([], "text"), tmp_path / place, force=True
        )


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_is_written_to_and_not_replaced(log, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    export_to_file(
        log.store, Export([save(log, moves=0).id], "jsonl", open=True), pipe
    )
    with os.fdopen(reader, "rb") as received:
        assert received.read() == exported(log)
    assert pipe.is_fifo()


def test_a_game_that_has_lost_its_last_moves_is_written_with_a_warning(log):
    save(log, "poker", 2).play("cash out")
    tamper(log, "DELETE FROM entries WHERE seq = 3")
    (warning,) = write_export(
        log.store, Export(log.store.ids(), "jsonl", open=True), io.BytesIO()
    )
    assert warning.code == "written-damaged"


def test_a_file_that_appears_meanwhile_is_not_replaced(log, tmp_path):
    def ids():
        yield save(log).id
        file.write_text("mine")

    file = tmp_path / "out.txt"
    with pytest.raises(FileExists):
        export_to_file(log.store, Export(ids(), "text"), file)
    assert file.read_text() == "mine"


def test_a_text_seen_by_you_says_so_in_small_letters(log):
    assert "what you could know" in log.export(
        log.new_game("belote").id, "text"
    )
