"""Scrabble's secrets, and proof that the checks for secrets can fail."""

import random

import pytest
from msgspec.structs import replace

from domain.cards.decks import Deck
from domain.engine.events import PUBLIC
from domain.games.belote import events as belote
from domain.games.santase import events as santase
from domain.games.scrabble import events as scrabble
from domain.games.war import events as war
from domain.message import label
from tests.conformance import (
    cards_in,
    everything_shown,
    no_viewer_is_shown_a_hidden_card,
)
from tests.domain.games.scrabble.scrabble_games import dealt, played
from tests.domain.helpers import ranked
from tests.playing import new_game, play_at_random, random_moves
from tests.whereabouts import hidden_cards, with_other_tiles


def no_viewer_learns_a_hidden_tile():
    """Games that differ only in secrets must look alike in every way."""
    twins = [
        played(dealt(f"HALO{kept} EEEEIII {drawn}"), "8G HALO", "pass", swap)
        for kept, drawn, swap in [
            ("QZX", "BBCCFF", "exchange QB"),
            ("JKV", "MMPPWW", "exchange KM"),
        ]
    ]
    for viewer in (1, PUBLIC):
        for seq in range(4):
            one, two = (everything_shown(game, seq, viewer) for game in twins)
            assert one == two
    game = play_at_random(new_game("scrabble", seed="s", players=[*"abc"]), 12)
    view, chance = game.history.rules.view, random.Random(0)
    for state in (position.state for position in game.history.positions):
        for viewer in (0, 1, 2, PUBLIC):
            other = with_other_tiles(state, viewer, chance)
            assert view(other, viewer) == view(state, viewer)


def check(name):
    if name == "scrabble":
        no_viewer_learns_a_hidden_tile()
    no_viewer_is_shown_a_hidden_card(name)


def plant(monkeypatch, name, part, method, leak):
    """`leak` gets the true method, and then its arguments."""
    owner = getattr(new_game(name).history.table, part)
    true = getattr(owner, method)
    monkeypatch.setattr(type(owner), method, lambda _, *args: leak(true, *args))


def test_scrabble_keeps_its_secrets():
    no_viewer_learns_a_hidden_tile()


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("war", war.PilesDealt),
        ("war", war.BattleFought),
        ("santase", santase.CardsDealt),
        ("santase", santase.CardDrawn),
        ("belote", belote.CardsDealt),
        ("belote", belote.HandsFilled),
        ("belote", belote.Declared),
        ("scrabble", scrabble.BagShuffled),
        ("scrabble", scrabble.TilesDrawn),
        ("scrabble", scrabble.TilesExchanged),
    ],
)
def test_an_event_that_is_not_redacted_is_caught(monkeypatch, name, kind):
    def leak(redact, event, viewer):
        return event if isinstance(event, kind) else redact(event, viewer)

    plant(monkeypatch, name, "rules", "redact", leak)
    with pytest.raises(AssertionError):
        check(name)


def _next_cards(state):
    return state.dealer.deal_cards(Deck.SORTED, max(state.shuffles - 1, 0))[5:]


@pytest.mark.parametrize(
    ("name", "field", "secret"),
    [
        ("poker", "discarded", _next_cards),
        ("war", "piles", lambda state: state.piles),
        ("santase", "stock", lambda state: state.stock),
        ("santase", "shown", lambda state: state.hands),
        ("belote", "hands", lambda state: state.hands),
        ("belote", "declarations", lambda state: state.declarations),
        ("scrabble", "racks", lambda state: state.racks),
        ("scrabble", "unseen", lambda state: "".join(sorted(state.bag))),
    ],
)
def test_a_view_that_holds_a_secret_is_caught(monkeypatch, name, field, secret):
    def leak(view, state, viewer):
        return replace(view(state, viewer), **{field: secret(state)})

    plant(monkeypatch, name, "rules", "view", leak)
    with pytest.raises(AssertionError):
        check(name)


def test_a_move_that_is_not_redacted_is_caught(monkeypatch):
    plant(monkeypatch, "scrabble", "notation", "redact", lambda _, move: move)
    with pytest.raises(AssertionError):
        check("scrabble")


@pytest.mark.parametrize("name", ["poker", "war", "santase", "belote"])
def test_a_sentence_that_names_a_hidden_card_is_caught(monkeypatch, name):
    plant(monkeypatch, name, "presenter", "describe", lambda *_: label("A♠."))
    with pytest.raises(AssertionError):
        check(name)


@pytest.mark.parametrize("name", ["santase", "belote"])
def test_no_hint_names_a_hidden_card(name):
    game = new_game(name, seed="hints")
    history, table = game.history, game.history.table
    for _ in random_moves(game, 20):
        state, seat = history.positions[-1].state, game.to_move
        hidden = hidden_cards(table, state, history.standing_events(), seat)
        assert not cards_in(ranked(game)) & hidden
