from parlour.services.audit import audit_game
from parlour.services.library import rebuild
from parlour.services.statistics import collect
from storage.db import rows
from tests.logs import run_sql, save, tamper


def test_all_that_is_derived_is_rebuilt_from_the_entries(log):
    games = [save(log).id for _ in range(3)]
    log.delete(games[1])

    def shown():
        in_the_bin = log.games(binned=True, search="santase")
        return (
            log.games("santase", finished=False),
            in_the_bin,
            collect(log.store),
        )

    before = shown()
    run_sql(
        log.path,
        "UPDATE games SET summary = 'x', keywords = '', game = 'chess', "
        "finished = 1, written = -number, facts = '[{}, {}]';"
        "UPDATE games SET binned = 'x' WHERE number = 1",
    )
    assert (
        audit_game(log.store, "last").faults[0].message.code == "list-differs"
    )
    assert dict(rebuild(log.store)) == dict.fromkeys(games, True)
    assert shown() == before
    assert audit_game(log.store, "last").ok


def test_rebuilding_does_not_hide_that_moves_were_lost(log):
    cut, ruined, whole = (save(log).id for _ in range(3))
    tamper(log, "DELETE FROM entries WHERE game = 1 AND seq > 3 OR game = 2")
    assert dict(rebuild(log.store)) == {cut: False, ruined: False, whole: True}
    assert not audit_game(log.store, cut).ok


def test_a_move_made_meanwhile_is_not_left_out(log, monkeypatch):
    game, loaded = log.new_game("poker"), rows.StoredGame.loaded

    def loaded_slowly(stored, lists):
        game.play("bet 1")
        return loaded(stored, lists)

    monkeypatch.setattr(rows.StoredGame, "loaded", loaded_slowly)
    assert dict(rebuild(log.store)) == {game.id: True}
    assert log.games()[0].receipt == game.receipt
