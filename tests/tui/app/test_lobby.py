import sqlite3
from contextlib import closing

from parlour import open_log
from parlour.services.settings import load_settings
from storage.local.paths import settings_path
from tests.playing import play_at_random
from tests.tui.app.driving import MEDIUM, app_for, moves, visiting
from tui.app.app import ParlourApp


async def test_enter_continues_the_last_game_and_esc_comes_back(log):
    play_at_random(log.new_game("poker"), 1)
    async with visiting(log) as visitor:
        await visitor.press("enter", "enter", "escape")
        assert "move 2" in visitor.text
    assert moves(log)[1:] == ["swap 1 2 3 4 5"]


async def test_a_number_or_a_click_starts_a_game(log):
    async with visiting(log) as visitor:
        await visitor.press("2", "escape")
        await visitor.click("Santase")
    assert [game.game for game in log.games()] == ["santase", "war"]


async def test_the_new_game_dialog_is_checked_and_remembered(log):
    async with visiting(log) as visitor:
        await visitor.press("n", "right", "right")
        await visitor.press(
            "down", "down", "down", "right", "down", *"x", "enter"
        )
        assert "whole number" in visitor.text
        await visitor.press(
            "backspace", *"7", *["down"] * 5, *"friday", "enter"
        )
        await visitor.press("escape", "3")
    quick, chosen = (
        log.store.read(game.id).history.setup for game in log.games()
    )
    assert (chosen.seed, chosen.options["target"]) == ("friday", 7)
    assert chosen.players[1].bot == "hard"
    assert (quick.players, quick.options) == (chosen.players, chosen.options)
    assert not quick.chosen_seed


async def test_the_library_searches_filters_bins_and_restores(log):
    log.new_game("war", players=["Иво"])
    log.new_game("poker", players=["[/x][b]"])
    async with visiting(log) as visitor:
        assert "[/x][b]" in visitor.text
        await visitor.press("slash", *"иво", "enter")
        assert "Library: 1 game " in visitor.text
        await visitor.sees("Иво to move")
        await visitor.press("delete")
        assert [game.game for game in log.games()] == ["poker"]
        await visitor.press("u", "u", "u", "enter")
        assert log.store.count() == 2
        await visitor.press("escape", "f", "delete", "ctrl+z")
        assert "Library: 1 game " in visitor.text
    assert log.store.count() == 2


async def test_a_long_library_is_paged(log):
    game = log.new_game("poker", players=["First"]).history
    later = log.new_game("poker").history
    for _ in range(80):
        log.store.add(later)
    async with visiting(log, size=MEDIUM) as visitor:
        assert "82 games" in visitor.text
        await visitor.press("down", "down", "end")
        assert game.table.names[0] in visitor.text


async def test_an_audit_leads_to_the_move_at_fault(log):
    play_at_random(log.new_game("poker", seed="friday"), 4)
    with closing(sqlite3.connect(log.path)) as db:
        db.execute("pragma wal_checkpoint(truncate)")
    log.close()
    log.path.write_bytes(log.path.read_bytes().replace(b'"seq":3', b'"seq":9'))
    with open_log(log.path) as doctored:
        async with visiting(doctored) as visitor:
            await visitor.press("down", "down", "a")
            await visitor.sees("Audit failed")
            await visitor.press("enter")
            assert "Entry 3" in visitor.prompt


async def test_import_tells_what_came_in_and_what_did_not(log, tmp_path):
    folder = tmp_path / "club night"
    folder.mkdir()
    with open_log(tmp_path / "other.db") as other:
        (folder / "a").write_bytes(
            b"".join(other.lines(other.new_game("war").id, open=True))
        )
    (folder / "notes.txt").write_text("a shopping list")
    async with visiting(log) as visitor:
        await visitor.press("i")
        visitor.app.screen.query_one("Input").value = f"'{folder}'"
        await visitor.press("enter")
        await visitor.sees("Done: 1 added, 1 refused.")
        await visitor.press("escape")
        assert "Continue War" in visitor.text


async def test_settings_show_at_once_and_are_kept_only_when_saved(log):
    async with visiting(log) as visitor:
        await visitor.press("f2", "down", "down", "right")
        assert visitor.app.theme == "parlour-light"
        await visitor.press("escape")
        assert visitor.app.theme == "parlour-dark"
        await visitor.press("f2", *"Ana", *["down"] * 6, "right", "enter")
        assert "QS" in visitor.text
        await visitor.press("1")
    settings, _ = load_settings()
    assert (settings.name, settings.ascii_suits) == ("Ana", True)
    assert log.games()[0].names == ("Ana",)


async def test_a_warning_about_the_settings_is_shown_as_text(log):
    settings_path().write_text("[/x]")
    plain = app_for(log)
    app = ParlourApp(plain.context, plain._first, load_settings()[1])
    async with app.run_test(notifications=True) as pilot:
        await pilot.pause()
        (warning,) = app._notifications
    assert "defaults are in use" in warning.message
    assert not warning.markup


async def test_statistics_keep_marked_games_apart(log):
    play_at_random(log.new_game("santase", players=["Ana", "Ivo"]))
    play_at_random(log.new_game("war", seed="x", players=["Eva"]))
    async with visiting(log) as visitor:
        await visitor.press("s")
        await visitor.sees("v. Ivo")
        assert "War" not in visitor.text
        await visitor.press("enter")
        assert "Eva" in visitor.text
