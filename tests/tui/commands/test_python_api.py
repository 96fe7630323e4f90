"""Whatever a command does, Python can, and with the same result."""

import shutil
from pathlib import Path

import pytest

import parlour
from tests.logs import (
    as_text,
    doctored,
    entries_of,
    refused,
    run_sql,
    save,
    tamper,
)

SHEET = "#player1 a A\n#player2 b B\n>a: 8G OX +19 19"
EYES = [
    ({}, []),
    ({"viewer": "Ivo"}, ["--as", "Ivo"]),
    ({"open": True}, ["--open"]),
]


@pytest.fixture
def game(log):
    return save(log, moves=2, players=["Ana", "Ivo"])


def test_audit(cli, log, game):
    assert log.audit("last", game.receipt).ok
    wrong = "0:" + "0" * 16
    report = log.audit("last", wrong)
    assert [report.to_dict()] == cli.json(
        "audit", "last", "--receipt", wrong, status=1
    )
    assert report.faults[0].seq == 0
    Path("a.jsonl").write_text(as_text(doctored(entries_of(log), 2, events=[])))
    assert log.audit_file("a.jsonl") == cli.json("audit", "a.jsonl", status=1)


def test_stats(cli, log, game):
    save(log, "poker", 4, seed=None)
    assert log.stats().to_dict() == cli.json("stats")
    assert log.stats("poker").to_dict() == cli.json("stats", "--game", "poker")
    assert log.stats().games[0].players[0].counts["Hands played"] == 2
    assert not hasattr(log.stats(), "colour")


@pytest.mark.parametrize(("named", "flags"), EYES)
def test_review(cli, log, game, named, flags):
    review = log.review("last", **named)
    assert [review.to_dict()] == cli.json("review", "last", *flags)
    assert bool(review.moves) is bool(named)


def test_simulate(cli, log):
    bots = ["bot:easy", "bot:random"]
    result = parlour.simulate("santase", 3, bots, "x", {"target": 2}, log=log)
    flags = "--games 3 --seed x -o target=2 --jobs 1"
    flags += f" --player {bots[0]} --player {bots[1]}"
    printed = cli.json("simulate", "santase", *flags.split())
    assert result.to_dict() | {"seconds": 0} == printed | {"seconds": 0}
    assert (sum(result.wins), log.games()) == (3, [])
    parlour.simulate("santase", 1, bots, log=log, save=True)
    assert [summary.simulated for summary in log.games()] == [True]
    with refused("no-log"):
        parlour.simulate("santase", 1, save=True)


@pytest.mark.parametrize("form", ["text", "csv", "html"])
@pytest.mark.parametrize(("named", "flags"), EYES)
def test_export(cli, log, game, form, named, flags):
    printed = cli("export", "last", "--format", form, *flags).out
    assert log.export("last", form, **named) == printed


def test_an_export_is_whole_or_refused(cli, log, game):
    assert log.export("last", open=True) == cli("export", "last", "--open").out
    with refused("needs-open"):
        log.export("last")
    tamper(log, "DELETE FROM entries WHERE seq = 2")
    with refused("written-in-part"):
        log.export("last", "text")
    cli("export", "last", "--format", "text", status=1)


def test_import_file(cli, log, other_log, game):
    cli("export", "last", "--open", "--output", "a.jsonl")
    Path("b.gcg").write_text(SHEET)
    assert other_log.import_file("a.jsonl") == [game.id]
    with pytest.warns(UserWarning, match="line 3") as warned:
        other_log.import_file("b.gcg")
    assert cli("import", "b.gcg").err == f"Warning: {warned[0].message}\n"
    assert other_log.games() == log.games()
    with refused("unreadable-file") as refusal:
        log.import_file("c.gcg")
    assert cli.refusal("import", "c.gcg") == f"{refusal.value}\n"


@pytest.mark.parametrize(("named", "flags"), EYES)
def test_show(cli, log, game, named, flags):
    printed = cli("show", "last", "--move", 1, *flags).out
    assert printed.split("\n", 2)[2] == log.show("last", 1, **named) + "\n"


def test_words(cli, log):
    Path("list.txt").write_text("tea\ncoffee\n")
    log.add_words("club", "list.txt")
    assert log.word_lists() == cli.json("words", "list")
    for word, status in [("Tea", 0), ("milk", 1)]:
        cli("words", "check", "--words", "club", word, status=status)
        assert log.has_word(word, "club") is (status == 0)


def test_recover(cli, log, game):
    log.backup("copy.db")
    log.close()
    assert parlour.recover(log.path) is None
    tamper(log, "DELETE FROM entries WHERE seq = 2")
    twin = shutil.copy(log.path, "twin.db")
    done = parlour.recover(twin)
    assert done.lost == cli("recover", status=1).err.splitlines()
    assert (done.games, Path(done.old_log).name) == (
        1,
        "twin.db.before-recover",
    )
    assert cli.json("list", "--db", twin) == cli.json("list")
    parlour.recover(twin, "copy.db")
    assert cli.json("list", "--db", twin)[0]["receipt"] == game.receipt


def test_rebuild(cli, log, game):
    hurt, before = save(log), cli.json("list")
    run_sql(
        log.path,
        "UPDATE games SET summary = json_set(summary, '$.scores[0]', 9) WHERE "
        "number = 1",
    )
    tamper(log, "DELETE FROM entries WHERE seq = 5")
    assert log.rebuild() == [hurt.id]
    assert cli.json("list") == before
    assert hurt.id[:8] in cli("rebuild", status=1).err
