"""The manual's sixth game gets everything, with no change to shared code."""

import asyncio
import io
import sys
import types

import pytest

# Imported first during a test here, it would keep a sixth key for later tests.
import tui.app.lobby.screen  # noqa: F401
from domain import catalogue
from parlour import open_log
from parlour.__main__ import main
from parlour.services.audit import audit_game
from parlour.services.importing import import_files
from tests.conformance import CHECKS
from tests.manual import ROOT, blocks
from tests.playing import play_at_random
from tests.tui.app.driving import moves, visiting
from tui.app.tables import catalogue as tables


@pytest.fixture(autouse=True)
def sixth_game(monkeypatch):
    page = ROOT / "docs" / "adding-a-game.md"
    for source in blocks(page, "python"):
        name = source.split()[1].removesuffix(".py").replace("/", ".")
        monkeypatch.setitem(sys.modules, name, types.ModuleType(name))
        exec(source, vars(sys.modules[name]))
    spec, table = blocks(page, "text")
    exec(spec, names := dict(vars(catalogue)))
    monkeypatch.setitem(catalogue.GAMES, "higher", names["HIGHER"])
    listed = eval(f"{{{table}}}", vars(tables))
    monkeypatch.setitem(tables.TABLES, "higher", listed["higher"])


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_it_conforms(check):
    check("higher")


def test_it_is_stored_exported_imported_and_audited(tmp_path):
    with open_log() as log, open_log(tmp_path / "other.db") as other:
        game = play_at_random(log.new_game("higher"), 4)
        (tmp_path / "game.jsonl").write_bytes(
            b"".join(log.lines(game.id, open=True))
        )
        (outcome,) = import_files(other.store, [tmp_path / "game.jsonl"])
        assert outcome.status == "added"
        assert other.open(game.id).view(0) == game.view(0)
        assert audit_game(other.store, game.id).ok


def test_each_move_is_a_deal_without_a_scorekeeper(log):
    game = play_at_random(log.new_game("higher", players=["Ana"]))
    assert [deal.first for deal in log.deals(game.id)] == [*range(1, 11)]
    assert log.find("ana") == log.deals(game.id)[::-1]
    assert "\nTurn 3\n" in log.export(game.id, "text", deal=3)
    first = game.history.entries[0].events[0].card
    assert log.audit(game.id, deal=3).deal.deck[0] == first.code


def test_it_is_played_in_lines_and_reviewed(monkeypatch, capfd):
    typed = io.BufferedReader(io.BytesIO(b"hint\n" + b"higher\n" * 10))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(typed))
    assert main(["play", "higher", "--plain", "--seed", "friday"]) == 0
    assert "left the table with" in capfd.readouterr().out
    assert main(["review", "last"]) == 0
    assert "Better was lower" in " ".join(capfd.readouterr().out.split())


def test_it_is_started_from_the_lobby_and_replayed():
    async def visit(log):
        async with visiting(log) as visitor:
            await visitor.press("up", "left", "enter", "up", "down")
            await visitor.press("ctrl+r", "end")
            assert "2/2" in visitor.lines[0]

    with open_log() as log:
        asyncio.run(visit(log))
        assert moves(log) == ["higher", "lower"]
