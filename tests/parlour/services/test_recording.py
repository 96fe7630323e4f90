import json

import pytest

import parlour
from parlour.services.recording import Recording
from tests.domain.games.scrabble.scrabble_games import played_out


@pytest.fixture
def recording(log):
    return Recording.start(log.store, "scrabble", ["Ana", "Bo Li"], {})


def typed(recording, *lines):
    for line in lines:
        recording.enter(line)
    return recording.view.scores


def turns(game, with_racks):
    """As somebody would type them from the score sheet."""
    for entry in game.history.entries[1:]:
        rack = game.history.view(entry.seat, entry.seq - 1).rack
        yield f"{rack}: {entry.move}" if with_racks else entry.move


@pytest.mark.parametrize("with_racks", [False, True])
def test_a_whole_game_adds_up_and_ends_by_itself(
    log, other_log, tmp_path, with_racks
):
    game = played_out(parlour.new_game("scrabble", seed="friday"))
    game_id = log.record("scrabble", ["A", "B"], turns(game, with_racks))
    (listed,) = log.games()
    assert (list(listed.scores), listed.finished) == (game.scores, True)
    assert log.audit(game_id).ok
    (file := tmp_path / "a.gcg").write_text(log.export(game_id, "gcg"))
    other_log.import_file(file)
    assert other_log.games()[0].scores == listed.scores


def test_the_last_play_can_be_challenged_after_the_reckoning(recording):
    game = played_out(parlour.new_game("scrabble", seed="friday"))
    final = typed(recording, *turns(game, False))
    assert sum(typed(recording, "bonus 5")) == sum(final) + 5
    assert sum(typed(recording, "overtime bo li 20")) == sum(final) - 15
    typed(recording, "undo", "undo", "withdraw")
    assert recording.view.to_move is not None
    assert typed(recording, "undo") == final


def test_six_passes_end_it_once_the_racks_are_known(recording):
    typed(recording, *["pass"] * 6)
    assert recording.status.code == "rack-owed"
    assert typed(recording, "left Ana QZ", "left 1 AB") == (-20, -4)
    assert recording.status.code == "won"
    typed(recording, *["undo"] * 4)
    assert typed(recording, "AAAAAAA: pass", "EEEEEEZ: pass") == (-7, -16)


def test_a_correction_counts_the_later_lines_afresh(log, recording):
    assert typed(recording, "8D RETAINS", "F8 TO", "pass") == (66, 2)
    assert typed(recording, "fix 1 8D REZAINS") == (84, 11)
    assert typed(recording, "insert 2 exchange 3") == (95, 0)
    assert typed(recording, "drop 2") == (84, 11)
    report = log.audit("last")
    assert (report.ok, report.marks) == (
        True,
        ["transcribed", "words-unchecked"],
    )


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("hello", "not-a-move"),
        ("1A CAT", "not-joined"),
        ("AB: 9F OX", "not-on-rack"),
        ("ZZ: pass", "too-many-tiles"),
        ("challenge", "which-verdict"),
        ("fix 9 pass", "no-such-line"),
        ("fix 1 8H AT", "dot-on-empty"),
        ("overtime Cy 10", "unknown-name"),
        ("insert 1 withdraw", "nothing-to-challenge"),
    ],
)
def test_a_slip_is_refused_and_nothing_is_written(log, recording, line, code):
    typed(recording, "8D RETAINS", "F8 TO")
    with pytest.raises(parlour.ParlourError) as caught:
        recording.enter(line)
    assert (caught.value.code, log.games()[0].moves) == (code, 2)


def test_a_turn_with_a_rack_is_reviewed_and_analysed(log):
    lines = ["AEINRST: 8G AT", "9G OX", "EINQRST: pass"]
    game_id = log.record("scrabble", ["Ana", "Bo"], lines)
    verdicts = log.review(game_id, open=True).moves
    assert [(it.seq, it.mistake) for it in verdicts] == [(1, True), (3, True)]
    assert log.cgp(game_id, 2, open=True).split()[1] == "EINQRST/"


def test_json_lines_carry_it_and_extend_it(log, other_log, recording, tmp_path):
    file = tmp_path / "a.jsonl"
    for line in ("8D RETAINS", "9F OX"):
        recording.enter(line)
        file.write_text(log.export("last", open=True))
        assert other_log.import_file(file) == [recording.info.id]
    assert json.loads(file.read_text().splitlines()[0])["recorded"] is True
    assert [game.scores for game in other_log.games()] == [(66, 36)]
