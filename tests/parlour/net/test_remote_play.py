import os
import stat

import pytest

import parlour
from parlour.net import wire
from parlour.net.dialling import ask_club
from parlour.net.tables import invitation_to
from parlour.services import play
from parlour.services.words import add_word_list
from tests.logs import entries_of, refused
from tests.remote import SHORT, eventually, play_out, request, side_by_side


def marks(log):
    report = log.audit("last")
    assert report.ok
    return list(report.marks)


@pytest.mark.parametrize("game", SHORT)
def test_each_guest_ends_with_the_hosts_own_record(evening, log, game):
    bots = ["bot:easy"] * 2 * (game == "belote")
    evening.host(game, ["guest", "guest", *bots])
    side_by_side([evening.join("Ana"), evening.join("Bo")])
    for name in ("Ana", "Bo"):
        assert entries_of(evening.log_of(name)) == entries_of(log)
        assert marks(evening.log_of(name)) == ["shared-seed"]
    assert "Ana" in str(log.stats().to_dict())
    (kind,) = log.stats().to_dict()["games"]
    assert bool(kind["players"][0]["rating"]) == (game != "war")


def test_a_guest_without_the_word_list_plays_and_is_told_so(
    evening, log, tmp_path
):
    (tmp_path / "words.txt").write_text("aa\nab\nat\nbe\nit\nto\n")
    add_word_list(log.store, "club", tmp_path / "words.txt")
    evening.host("scrabble", ["guest", "bot:easy"], {"words": "club"})
    table = evening.join("Ana")
    while table.wait(60):
        rack = table.view().to_dict()["hand"]
        with pytest.raises(parlour.IllegalMove):
            table.play(f"8D {''.join(rack).replace('?', 'q')}")
        table.play("resign")
    assert marks(evening.log_of("Ana")) == ["shared-seed", "words-unchecked"]


def test_a_watcher_sees_the_public_game_and_cannot_move(evening):
    first, _ = evening.pair()
    watcher = evening.join("Cy", watch=True)
    eventually(lambda: watcher._guest.updates)
    assert watcher.seat is None
    assert not watcher.view().to_dict()["hand"]
    with refused("watching"):
        watcher.play(first.legal_moves()[0])
    first.play("resign")
    assert not watcher.wait(60)
    assert evening.log_of("Cy").games() == []


def test_chat_stays_text_and_reaches_everybody(evening):
    first, second = evening.pair()
    first.chat("[b]{who}\x1b[2J\nhi")
    (said,) = eventually(second.messages)
    assert said.endswith(": [b]{who}\\x1b[2J hi")


def test_a_take_back_needs_the_terms(evening):
    first, _ = evening.pair()
    first.play(first.legal_moves()[0])
    with refused("not-in-terms"):
        first.play("take back")


@pytest.mark.parametrize("agrees", [True, False])
def test_a_take_back_needs_the_other_players_consent(evening, log, agrees):
    first, second = evening.pair(take_backs=True)
    first.play(first.legal_moves()[0])
    with refused("consent-asked"):
        first.play("take back")
    assert eventually(lambda: second.proposal) == "take-back"
    second.vote(agrees)
    eventually(lambda: not second.proposal)
    assert (first if agrees else second).wait(60)
    side_by_side([first, second])
    assert ("taken-back" in marks(evening.log_of("Ana"))) is agrees


def test_a_lone_guest_takes_back_at_once(evening):
    evening.host("santase", ["guest", "bot:easy"], take_backs=True)
    table = evening.join("Ana")
    play_out(table, 1)
    assert table.wait(60)
    assert table.play("take back")[0]["type"] == "taken-back"


def test_a_bot_stands_in_for_a_guest_who_is_away(evening, log):
    first, second = evening.pair()
    name, seat = ["Ana", "Bo"][second.seat], second.seat
    second.close()
    eventually(lambda: first._sitting.away)
    first._sitting.send(wire.Propose("stand-in", seat))
    play_out(first)
    moves = entries_of(log)[1:]
    assert {e.get("by") for e in moves if e["seat"] == seat} == {"bot:medium"}
    assert {e.get("by") for e in moves if e["seat"] != seat} == {None}
    assert not evening.join(name).wait(60)
    assert entries_of(evening.log_of(name)) == entries_of(log)


def test_no_bot_takes_the_seat_of_a_guest_who_is_here(evening):
    first, second = evening.pair()
    first._sitting.send(wire.Propose("stand-in", second.seat))
    (notice,) = eventually(first._sitting.take_notices)
    assert notice.code == "not-now"


def test_a_rematch_has_the_same_people_and_fresh_shares(evening, log):
    both = evening.pair()
    old = both[0].id
    both[0].play("resign")
    for table in both:
        assert not table.wait(60)
    for table in both:
        table._guest.agrees = False
        table._sitting.send(wire.Propose("rematch"))
    eventually(lambda: all(t.id != old for t in both))
    side_by_side(both)
    before, after = (entries_of(log, id)[0] for id in (old, both[0].id))
    assert before["players"] == after["players"]
    assert not {*before["fair"]["shares"]} & {*after["fair"]["shares"]}
    assert len(evening.log_of("Bo").games()) == 2


def test_the_host_arranges_the_seats_and_nobody_else_does(evening):
    hosting = evening.host("belote", ["Host"], arranges=True)
    ana = evening.join("Ana")
    ana._sitting.send(wire.Swap(0, 1))
    assert eventually(ana._sitting.take_notices)[0].code == "not-yours"
    for packet in (wire.Swap(1, 2), wire.Fill(1, "easy"), wire.Fill(3, "hard")):
        hosting.send(packet)
    hosting.send(wire.Begin())
    assert hosting.wait_for_start(60)
    players = hosting.guest.table.players
    assert [p.spec for p in players] == ["Host", "bot:easy", "Ana", "bot:hard"]


def test_a_guest_who_leaves_before_the_terms_frees_the_seat(evening):
    hosting = evening.host()
    evening.join("Ana").close()
    eventually(lambda: hosting.guest.room.places[0].is_open)
    assert evening.join("Bo").seat == 0


def test_an_abandoned_game_opens_and_stays_out_of_statistics(evening, log):
    first, _ = evening.pair()
    with pytest.raises(parlour.ParlourError):
        log.open(first.id).view(0)
    play.abandon(log.store, first.id)
    assert log.open(first.id).view(0).to_dict()["hand"]
    eventually(lambda: not first.wait(60))
    assert first.winners == []
    assert marks(log) == ["abandoned", "shared-seed"]
    assert "Ana" not in str(log.stats().to_dict())


def test_a_club_keeps_its_tables_and_invitations_over_a_restart(evening):
    server = evening.club()
    club = server.invitation()
    (listed,) = ask_club(club, request())
    both = [evening.join(n, invitation_to(club, listed)) for n in ("Ana", "Bo")]
    side_by_side(both[:1], lambda table: play_out(table, 1))
    server.stop()
    assert evening.club(port=None).invitation() == club
    assert [table.started for table in ask_club(club)] == [True]
    side_by_side(both)
    eventually(lambda: not ask_club(club))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_their_owner_reads_keys_and_tokens(evening, log):
    evening.pair()
    for path in (log.store.path, evening.path("Ana")):
        folder = path.with_name("games.db.tables")
        modes = {stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()}
        assert (stat.S_IMODE(folder.stat().st_mode), modes) == (0o700, {0o600})
