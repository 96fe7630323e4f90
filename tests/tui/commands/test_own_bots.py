import json
import re
import runpy
import sys
from pathlib import Path

import pytest

import parlour
from domain.analysis.bradley_terry import ratings
from parlour.net.dialling import ask_club
from tests.logs import entries_of, refused
from tests.remote import eventually, play_out, request

NOTING = """
import json, os, sys
for line in sys.stdin:
    with open(f"{os.getpid()}.turns", "a") as seen:
        seen.write(line)
    print(json.loads(line)["legal"][-1], flush=True)
"""
HANGING = """
import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
for pid in (os.getpid(), child.pid):
    open(f"{pid}.pid", "w").close()
time.sleep(99)
"""


def add(cli, program, name="mine"):
    Path(f"{name}.py").write_text(program)
    cli("bots", "add", name, "--", sys.executable, f"{name}.py")


def contest(game="santase", games=2):
    return "simulate", game, "--games", games, "--player", "bot:mine"


def test_the_manuals_bot_beats_random_as_a_function_and_as_a_program(cli):
    page = (Path(__file__).parents[3] / "docs/bots/own.md").read_text("utf-8")
    add(cli, re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0])
    players = [runpy.run_path("mine.py")["greedy"], "bot:random"]
    result = parlour.simulate("santase", 30, players, seed="x")
    assert result.players == ["bot:greedy", "bot:random"]
    assert result.win_share_intervals[0][0] > 0.5
    more = "--player", "bot:random", "--seed", "x", "--jobs", 1
    assert cli.json(*contest(games=30), *more)["wins"] == result.wins


def test_no_process_has_two_seats_or_one_deal_twice(cli):
    add(cli, NOTING)
    cli(
        *contest("belote", 4),
        "--player",
        "bot:mine",
        "-o",
        "target=1",
        "--jobs",
        1,
    )
    files = list(Path().glob("*.turns"))
    assert len(files) == 8
    for file in files:
        turns = list(map(json.loads, file.read_text().splitlines()))
        assert len({turn["seat"] for turn in turns}) == 1


def test_a_bot_is_told_each_event_once_as_its_seat_saw_it(log):
    turns = []

    def first(turn):
        turns.append(turn)
        return turn.legal[0]

    options = {"target": 1}
    parlour.simulate("santase", 1, [first], "x", options, log=log, save=True)
    told = [event for turn in turns for event in turn.events]
    stored = [event for entry in entries_of(log) for event in entry["events"]]
    assert [e["type"] for e in told] == [e["type"] for e in stored][: len(told)]
    rival = stored[0]["hands"][1]
    assert not [card for card in rival if f'"{card}"' in json.dumps(told[0])]


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("raise KeyError('\\x1b[2J')", r"status 1\..*KeyError"),
        ("input(); print('play 11S', flush=True); input()", '"play 11S"'),
        ("input(); print('take back', flush=True); input()", '"take back"'),
        ("while True: print('x' * 999, end='')", "over 4,096 bytes"),
        (
            "import sys\nwhile True: print('x', file=sys.stderr)",
            "longer than 3 s",
        ),
    ],
)
def test_a_bad_bot_is_named_with_the_cause(cli, program, cause):
    add(cli, program)
    said = cli.refusal(*contest(), "--move-seconds", 3, "--jobs", 1)
    assert re.search(f'"mine" was stopped.*{cause}', said)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_hangs_leaves_no_process(cli, jobs):
    def is_gone(pid):
        status = Path(f"/proc/{pid}/stat")
        return not status.exists() or " Z " in status.read_text()

    add(cli, HANGING)
    cli.refusal(*contest(), "--move-seconds", 3, "--jobs", jobs)
    pids = [file.stem for file in Path().glob("*.pid")]
    assert len(pids) == 2 * jobs
    eventually(lambda: all(map(is_gone, pids)))


def test_bots_that_always_pass_are_stopped():
    with refused("no-progress"):
        parlour.simulate("belote", 1, [lambda turn: "pass"] * 2)


def test_a_function_that_raises_is_stopped():
    with refused("bot-raised"):
        parlour.simulate("santase", 1, [lambda turn: 1 / 0])


def test_in_lines_ours_is_offered_and_no_move_is_lost(cli, log):
    add(cli, "input()")
    words = "play", "santase", "--player", "Ana", "--player", "bot:mine"
    deal = "--seed", "x", "--plain"
    lead = parlour.new_game("santase", seed="x").legal_moves()[0]
    cli(*words, *deal, typed=f"{lead}\n", status=1)
    cli("resume", "--plain", typed="yes\n")
    moves = log.store.read("last").history.entries[1:]
    assert [(e.seat, e.by) for e in moves[:2]] == [(0, None), (1, "bot:medium")]


@pytest.mark.parametrize(
    ("program", "by"), [(NOTING, None), ("", "bot:medium")]
)
def test_it_sits_at_a_hosted_table(cli, evening, program, by):
    add(cli, program)
    evening.host("santase", ["guest", "bot:mine"])
    play_out(evening.join("Ana"))
    moves = entries_of(evening.log_of("Ana"))[1:]
    assert {entry.get("by") for entry in moves if entry["seat"]} == {by}


def test_no_member_makes_a_club_run_a_program(cli, evening):
    add(cli, NOTING)
    with refused("unknown-name"):
        ask_club(evening.club().invitation(), request("santase", ["bot:mine"]))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["Hard", "--", sys.executable], "levels"),
        (["my bot", "--", sys.executable], "Latin letters"),
        (["mine", "--", "no-such-program"], "no program"),
        (["mine", "--move-seconds", "nan", "--", sys.executable], "above 0"),
    ],
)
def test_what_cannot_be_added(cli, words, cause):
    assert cause in cli.refusal("bots", "add", *words)
    assert cli.json("bots", "list") == []


def test_a_tournament_gives_each_pair_the_games_of_simulate(cli):
    levels = ["bot:random", "bot:medium", "bot:easy"]
    result = parlour.tournament("santase", 10, levels, seed="x").to_dict()
    for pair in result["pairs"]:
        alone = parlour.simulate("santase", 10, pair["names"], seed="x")
        assert pair["wins"] == alone.wins
    players = [word for level in levels for word in ("--player", level)]
    words = "tournament", "santase", "--games", 10, "--seed", "x", *players
    assert cli.json(*words) == result
    assert re.search(r"1 bot:medium .* - +\d+:\d+ +10:0", cli(*words).out)


def test_ratings_give_back_the_odds():
    """With the added draw, 75.0 to 25.0 is three to one: 191 points."""
    (first, margin), (second, _) = ratings(2, {(0, 1): 74.5, (1, 0): 24.5})
    assert (first - second, first + second) == pytest.approx(
        (190.8, 3000), 1e-3
    )
    assert margin == pytest.approx(39.3, 1e-2)
