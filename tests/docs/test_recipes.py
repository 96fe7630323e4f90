"""The recipes of docs/formats.md give the totals of `stats`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from parlour import open_log
from tests.manual import ROOT, blocks
from tests.playing import play_at_random

PAGE = ROOT / "docs/formats.md"
TABLES = [["Ana", "bot:easy"], ["ANA", "bot:hard"], ["NA", "bot:easy"]]
BOTS = "--games 2 --player bot:easy --player bot:random --save"


def shell(script, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "PARLOUR_DB": str(folder / "games.db")}
    command = ["sh", "-ec", script]
    return subprocess.check_output(command, cwd=folder, env=env, text=True)


def recipe(start):
    (found,) = (b for b in blocks(PAGE, "sh") if b.startswith(start))
    return found


def play_games(log, name, moves):
    """Unmarked games, and one with a take-back. Gives an unmarked one."""
    for players in TABLES:
        seated = players[:1] if name == "poker" else players
        game = play_at_random(log.new_game(name, players=seated), moves)
    taken_back = play_at_random(log.new_game(name, players=seated), 4)
    taken_back.play("take back", seat=0)
    play_at_random(taken_back, moves)
    return game


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recipes")
    lengths = {"santase": 120, "scrabble": 6, "poker": 30}
    with open_log(folder / "games.db") as log:
        games = [play_games(log, *length) for length in lengths.items()]
    for game in games:
        last = game.history.last_seq - 1
        shell(f"parlour fork {game.id} --move {last} --open", folder)
    for name in ("santase", "scrabble"):
        shell(f"parlour simulate {name} {BOTS}", folder)
    shell(recipe("parlour export --all"), folder)
    return folder


def counts(folder, game):
    stats = json.loads(shell(f"parlour stats --game {game} --json", folder))
    assert stats["marked"][0]["games"] == 2
    return {
        f"bot:{p['bot']}" if p["bot"] else p["name"].lower(): p["counts"]
        for p in stats["games"][0]["players"]
    }


def test_pandas_counts_the_deals_won(folder):
    won = {who: c["Deals won"] for who, c in counts(folder, "santase").items()}
    lines = shell(recipe("python"), folder).split()
    assert lines
    assert set(lines) == {f"{who},{n}" for who, n in won.items() if n}


def test_duckdb_adds_up_the_words(folder, monkeypatch):
    monkeypatch.chdir(folder)
    (query,) = blocks(PAGE, "sql")
    assert set(duckdb.sql(query).fetchall()) == {
        (who, count["Words played"], count["Points from words"])
        for who, count in counts(folder, "scrabble").items()
        if count["Words played"]
    }


def test_jq_adds_up_the_poker_hands(folder):
    players = counts(folder, "poker").values()
    assert json.loads(shell(recipe("jq"), folder)) == {
        "hands": sum(count["Hands played"] for count in players),
        "paid": sum(count["Credits paid"] for count in players),
    }
