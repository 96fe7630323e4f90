"""A game can grow without breaking the logs that were written before."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIXTURE = ROOT / "tests" / "fixtures" / "release-1.0"
GROWTH = {
    "domain/catalogue.py": (
        "            span=range(1, 10001),\n        ),\n",
        '        Option("passes", "loud", label("Passes"), ("loud", "quiet"), '
        'before="quiet"),\n',
    ),
    "domain/games/belote/events.py": (
        'tag="passed"):\n    seat: int\n',
        "    loud: bool = False\n",
    ),
    "domain/games/belote/rules.py": (
        "        if not isinstance(command, Play | Declare):\n",
        '            if self.options["passes"] == "loud":\n'
        "                return [ev.Passed(seat, loud=True)]\n",
    ),
}
"""After each first text goes the second. The new default changes an event."""


@pytest.fixture(scope="module")
def grown(tmp_path_factory):
    """Runs Python in a copy whose Belote has a new option and a new field."""
    copy = tmp_path_factory.mktemp("grown")
    for package in ("domain", "migrations", "parlour", "storage", "tui"):
        shutil.copytree(ROOT / package, copy / package)
    for name, (anchor, more) in GROWTH.items():
        source = (copy / name).read_text("utf-8")
        assert source.count(anchor) == 1
        (copy / name).write_text(source.replace(anchor, anchor + more), "utf-8")

    def run(*words):
        env = os.environ | {"PYTHONPATH": str(copy)}
        command = [sys.executable, *map(str, words)]
        return subprocess.check_output(command, cwd=copy, env=env)

    return run


def assert_whole(grown):
    audits = json.loads(grown("-m", "parlour", "audit", "--all", "--json"))
    assert [audit["ok"] for audit in audits] == [True] * 11
    exported = grown("-m", "parlour", "export", "--all")
    assert exported == (FIXTURE / "games.jsonl").read_bytes()


def test_a_new_game_has_the_new_option_and_field(grown):
    play = "import parlour; print(parlour.new_game('belote').play('pass'))"
    assert b"'loud': True" in grown("-c", play)


def test_an_old_log_still_audits_and_exports_as_it_was(grown, tmp_path):
    shutil.copy(FIXTURE / "games.db", tmp_path)
    assert_whole(grown)


def test_old_games_import_and_then_import_as_unchanged(grown):
    first, again = (
        grown("-m", "parlour", "import", FIXTURE / "games.jsonl") for _ in "12"
    )
    assert (b"unchanged" in first, b"unchanged" in again) == (False, True)
    assert_whole(grown)
