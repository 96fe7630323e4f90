"""What the host sends while a game runs, judged on the bytes."""

import json
import re
from collections import defaultdict

import pytest

from domain.engine.events import OPEN, as_data
from parlour.net import server, wire
from tests.logs import entries_of
from tests.remote import SHORT, eventually, side_by_side

CARD = re.compile(r"\b(?:10|[2-9JQKA])[CDHS]\b")
ENDINGS = "deal-scored", "deal-thrown-in"


@pytest.fixture
def sent(monkeypatch):
    """Each connection's messages, as they went out."""
    found, broadcast = defaultdict(list), server.broadcast

    def noting(sockets, text):
        found[sockets[0]].append(text)
        broadcast(sockets, text)

    monkeypatch.setattr(server, "broadcast", noting)
    return found


def played(evening, sent, game):
    """Each seat, or None for a watcher, with all it got before the record."""
    evening.host(
        game, ["guest", "guest", *["bot:easy"] * 2 * (game == "belote")]
    )
    watcher = evening.join("Cy", watch=True)
    side_by_side([evening.join("Ana"), evening.join("Bo")])
    eventually(lambda: watcher._guest.is_over)
    for texts in list(sent.values()):
        kinds = [json.loads(text)["type"] for text in texts]
        end = kinds.index("record") if "record" in kinds else len(texts)
        yield json.loads(texts[0])["you"], texts[:end]


def updates(texts):
    for text in texts:
        if (message := json.loads(text))["type"] == "update":
            yield message["update"]["entry"]["seq"], text


def cards_in(value):
    return set(CARD.findall(json.dumps(as_data(value))))


@pytest.mark.parametrize("game", SHORT)
def test_no_seed_share_token_or_whole_hash_is_sent(evening, log, sent, game):
    got = list(played(evening, sent, game))
    entries = entries_of(log)
    hashes = [entry["hash"] for entry in entries]
    secrets = entries[0]["seed"], *entries[0]["fair"]["shares"], *hashes
    assert {seat for seat, _ in got} == {0, 1, None}
    for seat, texts in got:
        whole = "".join(texts)
        assert hashes[1][: wire.RECEIPT_DIGITS] in whole
        assert not [s for s in secrets if s[: wire.RECEIPT_DIGITS + 1] in whole]
        assert '"token"' not in whole, seat


@pytest.mark.parametrize("game", ["santase", "belote", "war"])
def test_no_card_is_sent_before_the_rules_show_it(evening, log, sent, game):
    """In the first deal, up to the move that scores it."""
    for seat, texts in list(played(evening, sent, game)):
        history = log.store.read("last").history
        known, checked = set(), 0
        for seq, text in updates(texts):
            events = as_data(history.entries[seq].events)
            if any(event["type"] in ENDINGS for event in events):
                break
            known |= SHOWN[game](history, seq, seat, events)
            assert set(CARD.findall(text)) <= known, (seat, seq)
            checked += 1
        assert checked > 2


def own_and_played(history, seq, seat, events):
    own = history.view(seat, seq).hands[seat] if seat is not None else ()
    return cards_in([own, history.entries[seq].move])


def in_santase(history, seq, seat, events):
    """Also the turned trump, the nine that replaces it, and a marriage."""
    shown = own_and_played(history, seq, seat, events)
    view = as_data(history.view(OPEN, seq))
    shown |= cards_in(view["trump_card"])
    if any("marriage" in event["type"] for event in events):
        suit = history.entries[seq].move.split()[1][-1]
        shown |= {f"K{suit}", f"Q{suit}"}
    return shown


def in_belote(history, seq, seat, events):
    """Also the declarations that are laid down."""
    laid = [event for event in events if event["type"] == "declaration-shown"]
    return own_and_played(history, seq, seat, events) | cards_in(laid)


def in_war(history, seq, seat, events):
    battle = history.view(OPEN, seq).last
    rounds = battle.rounds if battle else ()
    return cards_in([side.up for both in rounds for side in both])


SHOWN = {"santase": in_santase, "belote": in_belote, "war": in_war}


def test_no_other_players_rack_is_sent(evening, log, sent):
    for seat, texts in list(played(evening, sent, "scrabble")):
        history = log.store.read("last").history
        for seq, text in list(updates(texts))[:8]:
            spellings = {
                "".join(sorted(s)) for s in re.findall(r'"([A-Z?]{7})"', text)
            }
            racks = [
                "".join(sorted(history.view(n, seq).racks[n])) for n in (0, 1)
            ]
            assert [rack in spellings for rack in racks] == [
                seat == 0,
                seat == 1,
            ]
