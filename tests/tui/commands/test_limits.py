"""No input takes endless memory or time."""

import os
import resource
import subprocess
import sys
from itertools import islice, product

import pytest

MEMORY = 2**30
SECONDS = 90
MARKS = "a" + "\u0301" * 200_000 + "\u0316" * 200_000


def limit():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def capped(*words, status=0, **streams):
    done = subprocess.run(
        [sys.executable, "-m", "parlour", *words],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        preexec_fn=limit,
        timeout=4 * SECONDS,
        **streams or {"input": ""},
    )
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def test_an_endless_line_ends_the_line_mode():
    with open("/dev/zero") as zeros:  # noqa: PTH123
        said = capped("play", "poker", "--plain", status=1, stdin=zeros)
    assert "over 20,000,000 characters" in said


def test_a_long_line_is_only_a_refused_move():
    said = capped("play", "poker", "--plain", input=f"{MARKS}\nbet 5\n")
    assert said.index("too long to be a move") < said.index("You bet 5")


@pytest.mark.parametrize("kind", ["huge", "device", "pipe"])
def test_endless_settings_give_the_defaults(tmp_path, kind):
    path = tmp_path / "settings.json"
    if kind == "huge":
        path.touch()
        os.truncate(path, 2 * MEMORY)
    elif kind == "device":
        path.symlink_to("/dev/zero")
    else:
        os.mkfifo(path)
    assert "defaults are in use" in capped("play", "poker", "--plain")


@pytest.mark.parametrize(
    ("unit", "times", "named"),
    [
        ("cat\n", 30_000_000, "5,000,000 lines"),
        ("cat " * 1000 + "\n", 30_000, "5,000,000 words"),
        ("cat ", 30_000_000, "on one line"),
        ("\ufdfa", 1_000_000, "on one line"),
    ],
    ids=["lines", "words", "one line", "ligatures"],
)
def test_too_much_of_a_word_list_is_refused(tmp_path, unit, times, named):
    (path := tmp_path / "list.txt").write_text(unit * times, "utf-8")
    assert named in capped("words", "add", "big", path, status=1)
    path.unlink()


def test_an_endless_pipe_is_no_word_list():
    with subprocess.Popen(["yes", "cat"], stdout=subprocess.PIPE) as yes:
        adding = "words", "add", "big", "/dev/stdin"
        assert "over 128 MiB" in capped(*adding, status=1, stdin=yes.stdout)


def test_combining_marks_are_read_in_no_time(tmp_path):
    (path := tmp_path / "list.txt").write_text(f"{MARKS}\ncat\n", "utf-8")
    assert "1 word," in capped("words", "add", "marks", path)
    game = f"#player1 a Ana\n#player2 b Bo\n>{MARKS}: ACT 8G CAT +10 10\n"
    path.write_text(game, "utf-8")
    assert "line 3: There is no player" in capped("import", path, status=1)


def test_a_gcg_of_carriage_returns_is_read_in_no_time(tmp_path):
    (path := tmp_path / "game.gcg").write_text(
        "#player1 a Ana" + "\r" * 1_000_000 + ">b: ACT 8G CAT +10 10"
    )
    assert "line 1" in capped("import", path, status=1)


def test_a_list_the_size_of_polish_is_added_and_played(tmp_path):
    endings = islice(product("aąbcćdeęłż", repeat=7), 3_500_000)
    with (path := tmp_path / "list.txt").open("w", encoding="utf-8") as file:
        file.writelines(f"nieza{''.join(ending)}\n" for ending in endings)
    assert "3,500,000 words" in capped("words", "add", "pl", path)
    table = ["play", "scrabble", "--plain", "-otiles=polish", "-owords=pl"]
    assert "is saved" in capped(*table, input="hint\n")
