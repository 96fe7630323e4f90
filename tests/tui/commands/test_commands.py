import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from rich.cells import cell_len

from domain.engine.events import OPEN
from storage.local.paths import settings_path
from tests.logs import as_text, doctored, entries_of, save, tamper
from tui.app.openings import GoBack, OpenReplay
from tui.commands import arguments


@pytest.fixture
def screens(cli, monkeypatch):
    """A terminal, in which the app only notes what it was asked to open."""
    cli.is_terminal = True
    monkeypatch.setitem(sys.modules, "tui.app.launch", launch := Mock())
    return launch


def damage(log, seq):
    tamper(log, f"UPDATE entries SET line = '{{' WHERE seq = {seq}")


@pytest.mark.parametrize("words", ["", "play poker", "resume", "replay"])
def test_without_a_terminal_the_full_screen_points_to_plain(cli, words):
    assert "--plain" in cli.refusal(*words.split())
    assert not Path("games.db").exists()


def test_the_full_screen_commands_open_their_screens(cli, log, screens):
    cli()
    [lobby] = screens.run_app.call_args_list
    assert isinstance(lobby.args[1], GoBack)
    cli("play", "santase")
    game_id = log.store.resolve("last")
    cli("resume")
    opened = [
        call.args[1].seats.info.id
        for call in screens.run_app.call_args_list[1:]
    ]
    assert opened == [game_id, game_id]
    for more, viewer in [([], None), (["--as", 1], 1), (["--open"], OPEN)]:
        cli("replay", *more)
        assert screens.run_app.call_args.args[1] == OpenReplay(game_id, viewer)


def test_play_seats_the_players_and_sets_the_options(cli, log):
    seats = ["--player", "Ana", "--player", "bot:easy"]
    cli("play", "Santase", *seats, "-o", "target=7", "--seed", "s", "--plain")
    setup = log.store.read("last").history.setup
    assert (setup.players[0].name, [p.bot for p in setup.players]) == (
        "Ana",
        [None, "easy"],
    )
    assert (setup.options["target"], setup.seed) == (7, "s")


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("chess", "belote"),
        ("poker -o credits", "KEY=VALUE"),
        ("poker -o colour=red", "paytable"),
        ("war --player bot:genius", "medium"),
        ("war --player Ana --player ANA", "Two players"),
    ],
)
def test_a_refused_game_is_not_saved(cli, log, words, named):
    assert named in cli.refusal("play", *words.split(), "--plain")
    assert log.store.count() == 0


def test_the_first_seat_has_the_name_in_the_settings(cli, log):
    settings_path().write_text('{"name": "Ana"}')
    cli("play", "poker", "--plain")
    settings_path().write_text("{")
    assert "settings" in cli("play", "poker", "--plain").err
    assert [game.names for game in log.games()] == [("You",), ("Ana",)]


def test_resume_takes_the_last_unfinished_game(cli, log):
    assert "no unfinished game" in cli.refusal("resume", "--plain")
    waiting = save(log, "poker", 1)
    save(log, "poker", 1).play("resign")
    assert waiting.id in cli("resume", "--plain").out
    assert "is over" in cli.refusal("resume", "last", "--plain")


def test_list_as_json(cli, log):
    save(log, "poker", 0)
    game = save(log, "war", 3, players=["Ana", "Ivo"])
    assert cli.json("list", "--limit", 1) == [
        {
            "id": game.id,
            "game": "war",
            "players": ["Ana", "Ivo"],
            "scores": game.scores,
            "winners": [],
            "moves": 3,
            "finished": False,
            "started": entries_of(log)[0]["at"],
            "receipt": game.receipt,
        }
    ]
    assert [g["game"] for g in cli.json("list", "--game", "poker")] == ["poker"]
    assert cli.json("list", "--limit", 0) == []


def test_list_shows_a_page_but_json_has_all(cli, log):
    assert "parlour play" in cli("list").out
    for _ in range(21):
        save(log, "poker", 0)
    assert cli("list").out.count("poker") == 20
    assert "--limit" in cli("list").out
    assert len(cli.json("list")) == 21


def test_list_lines_up_wide_names_and_reads_no_markup(cli, log):
    for name in ["李明", "[/x][b]"]:
        save(log, "war", 1, players=["Ana", name]).play("resign")
    rows = cli("list").out.splitlines()[1:]
    assert "[/x][b] won" in rows[0]
    assert len({cell_len(row[: row.index("Ana")]) for row in rows}) == 1


def test_show_prints_the_table_after_a_move(cli, log):
    save(log, "poker", 1, seed="friday").play("swap 1 4 5")
    assert "9♥  | 6♠  | 10♠" in cli("show", "last", "--move", 1).out
    assert "8♠  | 6♠  | 10♠" in cli("show", "last").out
    for move in (-1, 3):
        assert "0 to 2" in cli.refusal("show", "last", "--move", move)


def test_show_looks_through_the_eyes_asked_for(cli, log):
    save(log, moves=0, seed="friday", players=["Ana", "Ivo"])

    def seen(*more):
        said = cli("show", "last", *more).out
        return {card for card in ("A♥", "A♦") if card in said}

    assert seen() == set()
    assert seen("--as", "ana") == {"A♥"}
    assert seen("--as", 1) == {"A♦"}
    assert seen("--open") == {"A♥", "A♦"}
    assert "Ivo" in cli.refusal("show", "last", "--as", "Eve")
    assert "--open" in cli.refusal("show", "last", "--as", "Ana", "--open")


def test_a_damaged_game_shows_and_forks_its_sound_part(cli, log):
    save(log)
    damage(log, 5)
    done = cli("show", "last")
    assert "after move 4" in done.out
    assert "Entry 5" in done.err
    assert "--move 4 --open" in cli.refusal("resume", "last", "--plain")
    assert "--open" in cli.refusal("fork", "last", "--move", 4)
    assert "Move 5" in cli("audit", "last", status=1).out
    forked = cli("fork", "last", "--move", 4, "--open")
    assert forked.out.split()[-1] == log.store.ids()[-1]


def test_export_takes_its_format_from_the_ending(cli, log):
    save(log)
    assert cli("export", "last", "--output", "a.HTML") == ("", "")
    assert Path("a.HTML").read_text("utf-8").startswith("<!doctype")
    again = ["export", "last", "--output", "a.HTML", "--format", "text"]
    assert "--force" in cli.refusal(*again)
    assert "folder" in cli.refusal("export", "last", "--output", "new/")
    cli(*again, "--force")
    assert Path("a.HTML").read_text("utf-8").startswith("Santase")


def test_export_gives_the_oldest_first_and_each_game_once(cli, log):
    old, new = (save(log, "poker", 0).id for _ in range(2))
    whole = b"".join(
        [*log.lines(old, open=True), *log.lines(new, open=True)]
    ).decode()
    assert cli("export", "--all").out == whole
    assert cli("export", old, new, "last", "--open").out == whole
    assert "nosuchid" in cli.refusal("export", old, "nosuchid")


def test_import_takes_the_good_and_names_the_rest(cli, log):
    save(log)
    cli("export", "last", "--output", "good.jsonl", "--open")
    Path("bad.txt").write_text("a shopping list\n")
    files = ["bad.txt", "good.jsonl", "lost.gcg"]
    done = cli("import", *files, "--db", "other.db", status=1)
    assert "2 refused, 1 added" in done.out
    assert "bad.txt" in done.err
    assert "lost.gcg" in done.err
    assert "already" in cli("import", "good.jsonl", "--db", "other.db").out
    assert cli.json("list", "--db", "other.db") == cli.json("list")


def test_audit_reports_on_games_and_files(cli, log):
    game = save(log, "poker", 2)
    forged = doctored(entries_of(log), 2, events=[])
    Path("forged").write_text(as_text(forged))
    sound, faulty = cli.json("audit", "last", "forged", status=1)
    assert sound == {
        "deal": None,
        "id": game.id,
        "ok": True,
        "marks": ["chosen-seed"],
        "faults": [],
        "moves": 2,
        "finished": False,
        "result": None,
        "receipt": game.receipt,
        "moves_in_log": None,
    }
    (fault,) = faulty["faults"]
    assert set(fault) == {"seq", "code", "message"}
    assert "lost.jsonl" in cli.refusal("audit", "lost.jsonl")


def test_audit_holds_a_game_to_its_receipt(cli, log):
    wrong = "0:" + "0" * 16
    assert "receipt" in cli.refusal("audit", "--all", "--receipt", wrong)
    game = save(log)
    assert "matches" in cli("audit", "last", "--receipt", game.receipt).out
    assert "FAULTY" in cli("audit", "last", "--receipt", wrong, status=1).out
    assert "not a receipt" in cli.refusal("audit", "last", "--receipt", "x")


def test_a_bar_shows_only_on_a_terminal(cli, log):
    save(log)
    assert cli("audit", "--all").err == ""
    cli.is_terminal = True
    assert "Auditing" in cli("audit", "--all").err


def test_one_wrong_id_keeps_every_game_out_of_the_bin(cli, log):
    kept, binned = save(log, moves=0), save(log, moves=0)
    cli.refusal("delete", binned.id, "nosuchid")
    cli("delete", "last", binned.id[:6])
    assert log.store.ids() == [kept.id]
    assert [game["id"] for game in cli.json("list", "--bin")] == [binned.id]
    cli("restore", binned.id[:6])
    assert log.store.ids() == [kept.id, binned.id]


def test_a_backup_is_a_log(cli, log):
    save(log)
    cli("backup", "copy.db")
    assert cli.json("list", "--db", "copy.db") == cli.json("list")
    assert "--force" in cli.refusal("backup", "copy.db")
    cli("backup", "copy.db", "--force")


def test_rebuild_mends_the_list_and_names_what_it_cannot(cli, log):
    save(log, moves=2)
    tamper(log, "UPDATE games SET summary = ''")
    assert "parlour rebuild" in cli("audit", "last", status=1).out
    assert "1 game" in cli("rebuild").out
    cli("audit", "last")
    hurt = save(log)
    damage(log, 5)
    assert hurt.id[:8] in cli("rebuild", status=1).err


def test_an_unreadable_game_is_not_said_to_come_from_elsewhere(cli, log):
    save(log)
    tamper(log, "UPDATE games SET summary = ''; DELETE FROM entries")
    row = cli("list").out.splitlines()[1]
    assert "(damaged)" in row
    assert "elsewhere" not in row


@pytest.mark.parametrize(
    "words",
    [
        "list --game Santase",
        "stats --game Santase",
        "simulate Santase --games 1",
    ],
)
def test_a_games_name_may_be_in_any_case(cli, log, words):
    save(log)
    assert "santase" in cli(*words.split()).out.lower()


def test_any_text_is_a_seed_and_steers_no_terminal(cli):
    cli("play", "war", "--plain", "--seed", "a\tb\n\u2028\x1b[2J")
    cli("export", "last", "--output", "game.jsonl", "--open")
    cli("--db", "other.db", "import", "game.jsonl")
    assert "\x1b" not in cli("export", "last", "--format", "text").out


def test_a_closed_pipe_does_not_cut_an_import_short(cli, log, monkeypatch):
    Path("good.gcg").write_text("#player1 a A\n#player2 b B\n>a: 8G OX +18 18")
    warn = Mock(side_effect=BrokenPipeError)
    monkeypatch.setattr("tui.commands.files.warn", warn)
    cli("import", "missing.gcg", "good.gcg", status=1)
    assert len(log.store.ids()) == 1


def test_nothing_goes_in_that_could_not_be_exported_and_imported(cli, log):
    text = "#player1 a A\n#player2 b B\n>a: 8G OX +18 18\n#note "
    Path("long.gcg").write_bytes((text + "né " * 300_000).encode("latin-1"))
    assert "long.gcg: Entry 1 is too long" in cli.refusal("import", "long.gcg")
    assert not log.store.ids()


@pytest.mark.parametrize("command", ["import", "audit"])
def test_only_on_windows_is_a_file_pattern_expanded(
    cli, log, monkeypatch, command
):
    for name in ("b.jsonl", "a.jsonl"):
        save(log, "poker", 0)
        cli("export", "last", "--open", "--output", name)
    assert "*.jsonl" in cli.refusal(command, "*.jsonl")
    monkeypatch.setattr(arguments, "sys", SimpleNamespace(platform="win32"))
    said = cli(command, "*.jsonl").out
    second, first = (said.index(id[:8]) for id in log.store.ids())
    assert first < second
    assert "*.gcg" in cli.refusal(command, "*.gcg")


def test_the_shell_names_its_own_ways_out(cli, log):
    save(log)
    assert "--db" in cli.refusal("list", "--db", ".")
    assert "--as" in cli.refusal("export", "last", "--as", "You")
    assert "--format" in cli.refusal("export", "last", "--output", "a.pdf")
