"""Challenges and clocks in lines, and the commands for club players."""

import pytest

from tests.domain.games.scrabble.scrabble_games import challenging

CAT = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15"
PLAYERS = "--player", "Ana", "--player", "Bo"


def test_lines_take_a_challenge_and_tell_no_real_word(cli, log):
    challenging(log)
    typed = "hint\nmoves\nplay 8H QZX\nchallenge\n"
    out = cli("resume", "--plain", typed=typed).out
    assert out.count("challenge=five.") == 2
    assert "CAT" not in out
    assert cli.json("list")[0]["scores"] == [0, 0]
    assert cli.json("list")[0]["moves"] == 2


def test_a_clock_shows_in_lines_and_closes_only_hints(cli, fake_time):
    words = "play", "santase", "--plain", *PLAYERS, "-o", "clock=3+2"
    out = cli(*words, typed="hint\nmoves\n").out
    assert "Ana 3:00, Bo 3:00" in out
    assert out.count("clock=3+2.") == 1


def test_a_recording_is_resumed_and_corrected(cli):
    typed = "8D RETAINS\nnonsense\n9F OX\n"
    cli("record", "scrabble", *PLAYERS, "--plain", typed=typed)
    out = cli("resume", "last", "--plain", typed="fix 2 9F Ox\nsheet\n").out
    assert "2 Bo: 9F Ox +4 4" in out
    assert cli.json("list")[0]["scores"] == [66, 4]


@pytest.mark.parametrize(
    "words",
    [
        ("belote", *PLAYERS),
        ("scrabble", "--player", "Ana"),
        ("scrabble", "--player", "Ana", "--player", "ana"),
        ("scrabble", *PLAYERS, "-o", "clock=3"),
    ],
)
def test_a_recording_that_is_refused_saves_nothing(cli, words):
    cli.refusal("record", *words, "--plain")
    assert cli.json("list") == []


def test_a_position_is_shown_and_analysed(cli, log):
    challenging(log, "void").play("play 8H CAT")
    shown = cli("show", "last", "--cgp", "--open").out
    assert shown == f"{CAT} DEEEEGO/IIIQSXZ 0/10 0\n"
    (best,) = cli.json("analyse", "last", "--open", "--top", 1)
    assert list(best) == ["move", "score", "leave", "equity", "win"]
    assert cli("analyse", "--cgp", shown, "--top", 2).out.count("%") == 2
    cli("analyse", status=2)
    cli.refusal("analyse", "--cgp", shown, "--top", 0)


def test_only_scrabble_has_positions(cli, log):
    log.new_game("belote")
    assert "belote" in cli.refusal("show", "last", "--cgp")
    assert "belote" in cli.refusal("analyse", "last")


def test_a_note_is_written_from_a_shell(cli, log):
    log.new_game("poker")
    cli("note", "last", "--move", 0, "Lucky", "day")
    assert "Lucky day" in cli("show", "last").out


def test_words_are_found_with_their_hooks(cli, tmp_path):
    (tmp_path / "w.txt").write_text("act\ncat\nscat\ncats\ncate\ncot\nat\n")
    cli("words", "add", "few", "w.txt")
    found = cli("words", "find", "t?C", "--words", "few").out
    assert found.splitlines() == ["ACT", "CAT  s-  -es", "COT"]
    assert cli("words", "find", "zz", "--words", "few").out == ""
    assert '"3"' in cli.refusal("words", "find", "c3t")
