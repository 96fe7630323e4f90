"""Each of these hosts cheats in one way, and its guest says which."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from domain.engine.fair import setup_under
from domain.engine.history import History
from parlour.net import room, room_game, wire
from parlour.net.room_game import RoomGame
from parlour.net.seating import Seating
from parlour.net.tables import join_table
from tests.logs import refused
from tests.playing import stacked
from tests.remote import eventually, play_out


def with_setup(change):
    def cheat(patch):
        patch.setattr(room, "setup_under", change)

    return cheat


@with_setup
def changes_a_share(terms, shares):
    return setup_under(terms, (shares[0], "0" * 64))


@with_setup
def changes_the_terms(terms, shares):
    return setup_under(replace(terms, hints=True), shares)


@with_setup
def changes_the_seed(terms, shares):
    return replace(setup_under(terms, shares), seed="a" * 64)


@with_setup
def sets_a_deal(terms, shares):
    deal = tuple(stacked("santase", "AH AS AD"))
    return replace(setup_under(terms, shares), deals=(deal,))


def changes_a_card(patch):
    """It deals from a seed of its own, and writes down the shared one."""
    begin = History.begin

    def dealt_otherwise(table, setup):
        other = begin(table, replace(setup, seed="a" * 64))
        return History(table, setup, other.entries)

    patch.setattr(room, "History", SimpleNamespace(begin=dealt_otherwise))


def changes_a_move(patch):
    answer = RoomGame.answer

    def play_another(game, after, move, seat, **notes):
        history = game._history
        if seat == 0 and history.last_seq < 2:
            legal = history.rules.legal(history.view(0))
            moves = map(history.table.notation.format, legal)
            move = next(other for other in moves if other != move)
        return answer(game, after, move, seat, **notes)

    patch.setattr(RoomGame, "answer", play_another)


def shows_another_receipt(patch):
    update_for = room_game.update_for

    def shown(history, seq, viewer, receipt):
        return update_for(history, seq, viewer, f"{seq}:{'0' * 32}")

    patch.setattr(room_game, "update_for", shown)


CAUGHT = {
    "share-changed": changes_a_share,
    "terms-changed": changes_the_terms,
    "seed-changed": changes_the_seed,
    "deal-set": sets_a_deal,
    "differs": changes_a_card,
    "move-changed": changes_a_move,
    "shown-otherwise": shows_another_receipt,
}


@pytest.mark.parametrize("code", CAUGHT)
def test_the_record_is_kept_as_evidence_and_not_as_a_game(
    evening, monkeypatch, code
):
    CAUGHT[code](monkeypatch)
    evening.host("santase", ["guest", "bot:easy"])
    with refused(code):
        play_out(evening.join("Ana"))
    assert evening.log_of("Ana").games() == []
    assert len(list(evening.path("Ana").parent.glob("*/evidence-*.jsonl"))) == 1


def test_terms_that_leave_out_a_guests_share_get_no_share(evening, monkeypatch):
    draw_up = Seating.draw_up_terms

    def without_guests(seating, lists):
        draw_up(seating, lists)
        promised = seating.terms.commitments[0], "0" * 64
        seating.terms = replace(seating.terms, commitments=promised)

    monkeypatch.setattr(Seating, "draw_up_terms", without_guests)
    hosting = evening.host("santase", ["guest", "bot:easy"])
    with refused("left-out"):
        evening.join("Ana").wait(60)
    assert not hosting.guest.room.places[0].has_agreed


def test_a_guest_counts_the_starts_that_a_host_abandons(evening):
    hosting = evening.host("santase", ["guest", "guest"])
    ana = evening.join("Ana")
    store = evening.log_of("Bo").store
    evening.enter_context(
        join_table(store, evening.invitation, "Bo").connect(False)
    )
    shares = set()
    for _ in range(2):
        eventually(lambda: any(p.has_agreed for p in hosting.guest.room.places))
        shares.add(ana._guest.witness.ticket.share)
        before = hosting.guest.room.game_id
        hosting.guest.send(wire.Swap(0, 1))
        eventually(lambda before=before: hosting.guest.room.game_id != before)
    assert len(shares) == 2
    assert ana._guest.witness.abandoned_starts >= 2
