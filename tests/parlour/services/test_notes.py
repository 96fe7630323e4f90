import pytest

import parlour
from storage.db.salvage import Salvage
from storage.db.sqlite_pages import Pages
from tests.domain.games.scrabble.scrabble_games import challenging, played
from tests.playing import play_at_random

AWKWARD = "<b>[/x]</b> Ж\n>Ana: CAT 8H CAT +99 99\n#player1 x y"


@pytest.fixture
def game(log):
    return played(challenging(log), "play 8H CAT", "resign")


@pytest.mark.parametrize("name", ["poker", "war", "santase", "belote"])
def test_any_game_takes_a_note_and_keeps_its_record(log, name):
    game = play_at_random(log.new_game(name), 2)
    whole = [log.export(game.id, it, open=True) for it in ("jsonl", "csv")]
    log.note(game.id, 1, "Look at this")
    assert whole == [
        log.export(game.id, f, open=True) for f in ("jsonl", "csv")
    ]
    for form in ("text", "html"):
        assert "Look at this" in log.export(game.id, form)


def test_a_note_stays_text(log, other_log, game, tmp_path):
    log.note(game.id, 1, AWKWARD)
    log.note(game.id, 2, "Too soon")
    assert "&lt;b&gt;[/x]" in log.export(game.id, "html")
    (file := tmp_path / "a.gcg").write_text(log.export(game.id, "gcg"))
    (copy,) = other_log.import_file(file)
    entry = other_log.store.read(copy).history.entries[-1]
    assert entry.note.startswith(AWKWARD)
    assert entry.note.endswith("Too soon")
    assert list(other_log.games()[0].scores) == game.scores


def test_a_note_is_replaced_and_removed(log, game):
    log.note(game.id, 1, "First")
    log.note(game.id, 1, "Second")
    assert log.notes(game.id) == {1: "Second"}
    log.note(game.id, 1, " ")
    assert log.notes(game.id) == {}


@pytest.mark.parametrize(
    ("move", "text", "code"),
    [
        (3, "Late", "no-such-move"),
        (-1, "Early", "no-such-move"),
        (1, "\x1b[2J", "note-has-control"),
        (1, "\udcff", "note-has-control"),
        (1, "a" * 10_001, "note-too-long"),
    ],
    ids=range(5),
)
def test_a_bad_note_is_refused(log, game, move, text, code):
    with pytest.raises(parlour.ParlourError) as caught:
        log.note(game.id, move, text)
    assert (caught.value.code, log.notes(game.id)) == (code, {})


def test_a_note_on_a_running_game_is_kept_from_other_seats(log):
    game = play_at_random(log.new_game("santase"), 2)
    log.note(game.id, 0, "I hold the ace")
    assert "I hold the ace" in log.export(game.id, "text")
    assert "I hold the ace" not in log.export(game.id, "text", viewer=1)


def test_backups_and_salvage_keep_notes(log, other_log, game, tmp_path):
    log.note(game.id, 1, "Rubbed out")
    log.note(game.id, 1, AWKWARD)
    log.backup(file := tmp_path / "copy.db")
    Salvage(Pages(file.read_bytes())).copy_to(other_log.store)
    with parlour.open_log(file) as copy:
        assert copy.notes(game.id) == other_log.notes(game.id) == {1: AWKWARD}
