import json
import re

import pytest

from domain.catalogue import GAMES
from domain.engine.marks import MARKS
from domain.errors import BadValue
from parlour.services.audit import audit_file, audit_game, audit_games
from storage.log import chain
from tests.logs import (
    as_file,
    audited,
    doctored,
    entries_of,
    raise_the_rules,
    refused,
    rehashed,
    run_sql,
    save,
    says,
    tamper,
)
from tests.playing import stacked


@pytest.fixture
def sitting(log):
    game = log.new_game("poker", seed="friday")
    for move in ("bet 1", "swap 1 4 5", "bet 5", "stand", "cash out"):
        game.play(move)
    return entries_of(log)


@pytest.mark.parametrize("name", GAMES)
def test_an_honest_game_passes(log, name):
    game = save(log, name, seed=None)
    game.play("resign")
    report = audit_game(log.store, "last", game.receipt)
    assert (report.id, report.ok) == (game.id, True)
    assert report.marks == report.faults == ()
    assert "follows from the seed" in str(report.verdict)


def test_a_word_game_must_name_its_list(log, tmp_path):
    log.new_game("scrabble")
    (report,) = audited(tmp_path, doctored(entries_of(log), 0, word_list=None))
    assert "names no word list" in str(report.faults[0].message)


def test_marks_are_not_faults(log):
    game = save(log, "poker", 2, deals=[stacked("poker", "AS")])
    log.fork(game.id, 2, open=True).play("take back")
    report = audit_game(log.store, "last")
    assert report.ok
    assert report.marks == ("chosen-seed", "set-deal", "fork", "taken-back")
    assert set(report.marks) < set(MARKS)


@pytest.mark.parametrize(
    ("seq", "change", "at_fault", "code"),
    [
        (0, {"seed": "monday"}, 1, "differs"),
        (0, {"chosen_seed": False}, 0, "bad-setup"),
        (0, {"headers": [["first move", "You"]]}, 0, "bad-setup"),
        (0, {"options": {"credits": "200"}}, 0, "bad-setup"),
        (0, {"events": [{"type": "sat-down", "credits": 900}]}, 0, "differs"),
        (0, {"rules": 99}, 0, "newer-rules"),
        (0, {"rules": 0}, 0, "impossible-rules"),
        (2, {"rules": 0}, 2, "impossible-rules"),
        (2, {"rules": -1}, 2, "unreadable-entry"),
        (0, {"rules": -1}, 0, "unreadable-entry"),
        (0, {"move": "bet 1"}, 0, "early-move"),
        (0, {"parent": {"id": "x", "receipt": "y"}}, 0, "not-a-receipt"),
        (1, {"move": "bet 5"}, 1, "differs"),
        (1, {"move": "bet 9"}, 1, "illegal"),
        (2, {"move": "hold 2 3"}, 2, "misspelt"),
        (2, {"move": None}, 2, "no-move"),
        (2, {"events": []}, 2, "differs"),
        (2, {"events": [{"type": "taken-back", "to": 0}]}, 2, "differs"),
        (
            2,
            {"events": [{"type": "taken-back", "to": 7}]},
            2,
            "entry-does-not-fit",
        ),
        (3, {"seat": 1}, 3, "bad-seat"),
        (3, {"at": "2026-13-01T00:00:00Z"}, 3, "bad-time"),
        (3, {"at": None}, 3, "bad-time"),
    ],
)
def test_a_rewritten_chain_hides_no_doctoring(
    sitting, tmp_path, seq, change, at_fault, code
):
    (report,) = audited(tmp_path, doctored(sitting, seq, **change))
    (fault,) = report.faults
    assert (report.ok, fault.seq) == (False, at_fault)
    assert says(fault.message, code, line=at_fault + 1)
    assert report.verdict.args["seq"] == at_fault


@pytest.mark.parametrize(
    ("seq", "change", "said"),
    [
        (0, {"seed": "monday"}, "seed and the rules do not give"),
        (0, {"chosen_seed": False}, "as a random one"),
        (0, {"headers": [["first move", "You"]]}, "from elsewhere"),
        (0, {"events": [{"type": "sat-down", "credits": 900}]}, "opening"),
        (0, {"options": {"credits": "200"}}, "each option"),
        (1, {"move": "bet 9"}, "A bet is 1 to 5"),
    ],
)
def test_a_fault_says_why(sitting, tmp_path, seq, change, said):
    (report,) = audited(tmp_path, doctored(sitting, seq, **change))
    assert said in str(report.faults[0].message)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_cannot_pass_for_transcribed(log, tmp_path, name):
    save(log, name, 2)
    undated = [entry | {"at": None} for entry in entries_of(log)[:1]]
    (report,) = audited(tmp_path, doctored(undated, 0, seed=None))
    assert not report.ok


def test_a_change_without_new_hashes_breaks_the_chain(sitting, tmp_path):
    sitting[3]["note"] = "added later"
    (report,) = audited(tmp_path, sitting)
    assert [fault.seq for fault in report.faults] == [3]


def test_a_receipt_pins_all_that_came_before_it(sitting, tmp_path):
    receipt = f"4:{sitting[4]['hash']}"
    redated = doctored(sitting, 2, at="2001-01-01T00:00:00Z")
    for spelling in (receipt, f" {receipt[:18].upper()} "):
        assert audited(tmp_path, sitting, spelling)[0].ok
    for forged, code in (
        (sitting[:4], "receipt-too-far"),
        (redated, "receipt-differs"),
    ):
        assert audited(tmp_path, forged)[0].ok
        assert (
            audited(tmp_path, forged, receipt)[0].faults[0].message.code == code
        )


def test_one_game_of_several_must_match_a_receipt(log):
    receipt, _ = (save(log, "poker", 2).receipt for _ in range(2))
    assert all(
        report.ok for report in audit_games(log.store, log.store.ids(), receipt)
    )
    wrong = "2:" + "0" * 16
    assert not any(
        report.ok for report in audit_games(log.store, log.store.ids(), wrong)
    )


def test_a_true_copy_does_not_vouch_for_a_rewritten_one(sitting, tmp_path):
    redated = doctored(sitting, 2, at="2001-01-01T00:00:00Z")
    receipt = f"4:{sitting[4]['hash']}"
    reports = audited(tmp_path, [*sitting, *redated], receipt)
    assert [report.ok for report in reports] == [True, False]


@pytest.mark.parametrize("spoilt", ["'-7'", "x'ff00'"])
def test_a_spoilt_id_does_not_end_an_audit_of_all(log, spoilt):
    save(log), save(log)
    run_sql(log.path, f"UPDATE games SET id = {spoilt} WHERE number = 1")
    reports = audit_games(log.store, log.store.ids())
    assert [report.ok for report in reports] == [False, True]


@pytest.mark.parametrize("receipt", ["", "5", "5:abc", "-1:" + "a" * 16])
def test_a_receipt_too_short_to_prove_anything_is_refused(log, receipt):
    with refused("not-a-receipt", BadValue):
        audit_game(log.store, log.new_game("poker").id, receipt)


def test_a_fault_in_an_unfinished_game_tells_no_secret(log, tmp_path):
    save(log, "santase", 2)
    for card in GAMES["santase"].pack({}):
        forged = doctored(entries_of(log), 2, move=f"play {card}")
        for fault in audited(tmp_path, forged)[0].faults:
            said = str(fault.message).partition("line 3:")[2]
            assert not re.search("[♠♥♦♣]|[0-9JQKA][SHDC]", said)


def test_older_rules_are_named_and_every_difference_is_found(
    sitting, tmp_path, monkeypatch
):
    raise_the_rules(monkeypatch, "poker")
    (report,) = audited(tmp_path, sitting)
    assert (report.ok, report.marks) == (True, ("chosen-seed", "older-rules"))
    for seq in (2, 4):
        sitting[seq]["events"][1]["points"] += 1
    (report,) = audited(tmp_path, rehashed(sitting))
    assert [fault.seq for fault in report.faults] == [2, 4, 5]
    assert says(report.faults[0].message, "differs", version=1, today=2)


def test_rules_never_go_backwards(log, tmp_path, monkeypatch):
    raise_the_rules(monkeypatch, "poker")
    save(log, "poker", 2)
    (report,) = audited(tmp_path, doctored(entries_of(log), 2, rules=1))
    assert report.faults[0].message.code == "impossible-rules"


def test_a_report_says_how_far_the_game_goes(log, sitting, tmp_path):
    whole, cut = audit_file(
        log.store, as_file(tmp_path, [*sitting, *sitting[:3]])
    )
    assert (whole.moves, whole.finished) == (5, True)
    assert str(whole.extent).startswith("5 moves. You left the table with")
    assert (str(cut.extent), cut.finished) == ("2 moves, unfinished.", False)
    assert cut.receipt == f"2:{sitting[2]['hash'][:16]}"
    assert cut.moves_in_log == 5
    assert whole.moves_in_log is None


def test_a_move_under_newer_rules_says_so_in_its_entry(log, monkeypatch):
    save(log, "poker", 1)
    with monkeypatch.context() as patch:
        raise_the_rules(patch, "poker")
        log.open("last").play("stand")
        assert audit_game(log.store, "last").ok
    assert [entry.get("rules") for entry in entries_of(log)] == [1, None, 2]
    with refused("newer-rules"):
        log.open("last")


def test_a_summary_that_flatters_is_a_fault(log):
    log.new_game("poker").play("cash out")
    run_sql(log.path, "UPDATE games SET summary=replace(summary,'[200','[900')")
    assert log.games()[0].scores == (900,)
    assert (
        audit_game(log.store, "last").faults[0].message.code == "list-differs"
    )


def test_a_stored_line_must_be_canonical(log):
    log.new_game("poker")
    body = json.dumps(
        json.loads(chain.body_of(log.store.stored("last").lines[0]))
    )
    digest = chain.link(chain.GENESIS, body.encode())
    line = chain.line_of(body.encode(), digest).decode()
    tamper(log, f"UPDATE entries SET line = '{line}'")
    assert (
        audit_game(log.store, "last").faults[0].message.code == "not-canonical"
    )


def test_many_games_are_shared_out_and_reported_in_order(log, monkeypatch):
    monkeypatch.setattr("parlour.services.audit._BATCH", 2)
    games = [log.new_game("poker").id for _ in range(9)]
    tamper(log, "DELETE FROM entries WHERE game = 6")
    reports = list(audit_games(log.store, games, jobs=2))
    assert [report.id for report in reports] == games
    assert [report.id for report in reports if not report.ok] == [games[5]]
