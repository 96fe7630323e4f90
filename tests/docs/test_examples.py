import re
import shlex
import subprocess
import sys

import pytest

from parlour import open_log
from tests.manual import PAGES, blocks, name_of, pages_with
from tests.playing import play_at_random

SCRIPTED = [p for p in pages_with("python") if p.stem != "adding-a-game"]
"""That page's blocks are modules, which test_adding_a_game.py runs."""


def parlour(line, typed=""):
    command = [sys.executable, "-m", *shlex.split(line, comments=True)]
    done = subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", SCRIPTED, ids=name_of)
def test_python_examples_run(page):
    names = {"__name__": "example"}
    for block in blocks(page, "python"):
        exec(compile(block, str(page), "exec"), names)


@pytest.mark.parametrize("page", pages_with("console"), ids=name_of)
def test_transcripts_show_what_is_printed(page):
    for block in blocks(page, "console"):
        for session in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *lines = session.splitlines()
            typed = [line[2:] + "\n" for line in lines if line.startswith("> ")]
            said = parlour(command, "".join(typed))
            shown = [line for line in lines if not line.startswith(("> ", "…"))]
            assert [line for line in shown if line not in said] == []


def test_shell_examples_of_parlour_run():
    with open_log() as log:
        play_at_random(log.new_game("santase"))
    lines = [
        line.partition(" > ")[0]
        for page in PAGES
        for block in blocks(page, "sh")
        for line in block.splitlines()
        if line.startswith("parlour ")
    ]
    assert lines
    for line in lines:
        parlour(line)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [t for t in targets if not (page.parent / t).exists()] == []
