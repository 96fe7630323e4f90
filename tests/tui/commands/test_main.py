import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from parlour import open_log
from storage.db.store import GameStore
from tests.logs import save
from tui.commands.main import COMMANDS, app_with

PARLOUR = [sys.executable, "-m", "parlour"]


def failing(error):
    def fail(*args):
        raise error

    return fail


def parse(words):
    """Reads a command's arguments without running it."""
    command = typer.main.get_command(app_with(COMMANDS))
    while words and hasattr(command, "commands"):
        command = command.commands[words.pop(0)]
    return command.make_context("parlour", words)


@pytest.mark.parametrize("name", [*COMMANDS, "words"])
def test_each_command_has_help_with_examples_that_parse(cli, name):
    said = cli(*name.split(), "--help").out
    examples = re.findall(
        r"^ +(?:Example: )?parlour (.*?)(?: >.*)?$", said, re.M
    )
    assert "--db" in said
    assert examples
    for example in examples:
        assert example.startswith(name)
        parse(shlex.split(example))


def test_no_line_of_the_help_is_cut_short(cli):
    listed = cli("--help").out.partition("Commands:")[2].strip().splitlines()
    assert len(listed) == len({name.split()[0] for name in COMMANDS})
    assert not [line for line in listed if line.endswith("...")]


def test_the_version(cli):
    assert re.fullmatch(r"parlour \d+\.\d+\.\d+\n", cli("--version").out)


@pytest.mark.parametrize(
    ("line", "offered"),
    [("parlour rep", "replay"), ("parlour play sa", "santase")],
)
def test_the_shell_completes(cli, monkeypatch, line, offered):
    monkeypatch.setenv("_PARLOUR_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", line)
    monkeypatch.setenv("COMP_CWORD", str(line.count(" ")))
    assert cli().out.split() == [offered]


def test_db_goes_before_or_after_the_command_and_is_then_forgotten(cli):
    with open_log("other.db") as other:
        game = save(other)
    assert cli.json("--db", "other.db", "list")[0]["id"] == game.id
    assert cli.json("list", "--db", "other.db")[0]["id"] == game.id
    assert cli.json("list") == []


@pytest.mark.parametrize(
    ("words", "named", "status"),
    [
        ("lst", "list", 2),
        ("list --colour", "--colour", 2),
        ("play", "GAME", 2),
        ("fork last", "--move", 2),
        ("export", "--all", 2),
        ("audit last --all", "not both", 2),
        ("list --limit many", "--limit", 1),
        ("list --limit -1", "--limit", 1),
        ("list --game chess", "santase", 1),
        ("list --db=", "--db", 1),
        ("show \udcff\x1b[2J", r"\x1b", 1),
    ],
)
def test_a_wrong_command_gets_one_line(cli, words, named, status):
    assert named in cli.refusal(*words.split(), status=status)


def test_ctrl_c_is_status_130(cli, monkeypatch):
    monkeypatch.setattr(GameStore, "games", failing(KeyboardInterrupt))
    assert cli("list", status=130) == ("", "")


INTERRUPTED_IMPORT = """
import runpy, sys
class Impatient:
    def find_spec(self, name, *more):
        if name in ("typer", "msgspec"):
            raise KeyboardInterrupt
sys.meta_path.insert(0, Impatient())
runpy.run_module("parlour", run_name="__main__")
"""


def test_ctrl_c_while_the_libraries_load_is_as_quiet():
    command = [sys.executable, "-c", INTERRUPTED_IMPORT]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_hidden_package_is_named_without_a_traceback(tmp_path):
    (tmp_path / "storage.py").touch()
    done = subprocess.run(PARLOUR, cwd=tmp_path, capture_output=True, text=True)
    (said,) = done.stderr.splitlines()
    assert "storage.py hides" in said


def test_a_crash_names_its_report_and_shows_no_traceback(cli, monkeypatch):
    monkeypatch.setattr(GameStore, "games", failing(ZeroDivisionError("boom")))
    said = cli("list", status=1).err
    assert "saved" in said
    assert "Traceback" not in said
    report = Path(said.split(" is in ")[1].strip()).read_text("utf-8")
    assert "ZeroDivisionError: boom" in report


def test_a_terminal_without_suits_gets_letters(cli, log):
    save(log, "poker", 1, seed="friday")
    cli.is_terminal, cli.encoding = True, "ascii"
    assert "9H 6S 10S 2S AD" in cli("show", "last").out


def test_list_is_utf_8_in_any_locale_and_spares_the_heavy_imports(log):
    save(log, players=["Иво"])
    done = subprocess.run(
        [sys.executable, "-Ximporttime", *PARLOUR[1:], "list"],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        encoding="utf-8",
    )
    imported = {line.split("|")[-1].strip() for line in done.stderr.split("\n")}
    assert "Иво" in done.stdout
    assert "sqlalchemy" in imported
    assert not imported & {"textual", "alembic", "numpy", "rich.console"}


@pytest.mark.parametrize("words", ["export last --open", "--help"])
def test_a_closed_pipe_ends_quietly(log, words):
    save(log)
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        command = [*PARLOUR, *words.split()]
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
