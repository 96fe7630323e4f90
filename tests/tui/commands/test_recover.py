from pathlib import Path

from tests.logs import as_text, entries_of, run_sql, save, tamper


def test_audit_finds_a_damaged_database_and_recover_mends_it(cli, log):
    game = save(log)
    log.close()
    run_sql(
        log.path,
        "PRAGMA writable_schema=ON; UPDATE sqlite_master SET sql = replace("
        "sql, 'finished', 'game') WHERE name = 'games_by_status'",
    )
    assert "parlour recover" in cli("audit", "--all", status=1).err
    assert "games.db.before-recover" in cli("recover").out
    assert cli.json("audit", "--all")[0]["id"] == game.id
    assert "is sound" in cli("recover").out


def test_recover_names_what_was_lost_and_puts_back_a_backup(cli, log):
    game = save(log)
    log.backup("copy.db")
    log.close()
    tamper(log, "DELETE FROM entries WHERE seq = 4")
    assert game.id[:8] in cli("recover", status=1).err
    assert cli.json("list")[0]["moves"] == 3
    cli("recover", "copy.db")
    assert cli.json("list")[0]["receipt"] == game.receipt


def test_audit_tells_a_cut_file_from_the_game_in_the_log(cli, log):
    save(log).play("resign")
    Path("cut.jsonl").write_text(as_text(entries_of(log)[:4]))
    said = cli("audit", "cut.jsonl").out
    assert "3 moves, unfinished. Receipt 3:" in said
    assert "longer copy, of 9 moves" in said
