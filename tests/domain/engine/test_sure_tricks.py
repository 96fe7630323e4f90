import random
from itertools import combinations

import pytest

from domain.cards.card import Suit
from domain.engine.sure_tricks import winning_order
from domain.engine.tricks import beats
from domain.games.belote import play_out as belote
from domain.games.belote.contracts import LADDER
from domain.games.santase import play_out as santase
from domain.games.santase.values import DECK, STRENGTH
from tests.domain.games.santase.santase_games import dealt, play
from tests.domain.helpers import mover_view
from tests.fast_forms import auctioned
from tests.playing import cards, mixed_options, new_game, play_at_random

TRUMP = Suit.HEARTS


@pytest.mark.parametrize(
    ("hand", "out", "order"),
    [
        ("9S AS 10S", "KS QS 9C", "AS 10S 9S"),
        ("9S AS 10S", "KS QS JS", ""),
        ("AS AH", "9H 9S", "AH AS"),
        ("AS AH", "9H JH", ""),
        ("AH", "9H JH", "AH"),
        ("9C", "AS AD", "9C"),
        ("9C", "9H", ""),
    ],
)
def test_winners_are_led_from_the_top(hand, out, order):
    assert winning_order(cards(hand), cards(out), TRUMP, STRENGTH) == cards(
        order
    )


def holds_up(hand, theirs):
    """By trying every lead against every reply that follows suit."""
    return not hand or any(
        all(
            not beats(reply, lead, TRUMP, STRENGTH)
            and holds_up(hand - {lead}, theirs - {reply})
            for reply in {c for c in theirs if c.suit is lead.suit} or theirs
        )
        for lead in hand
    )


def test_it_is_just_when_no_holding_can_take_a_trick():
    chance, answers = random.Random(0), set()
    for _ in range(400):
        some = chance.sample(DECK, 8)
        hand, out = some[:3], some[3:]
        is_sure = all(holds_up({*hand}, {*it}) for it in combinations(out, 3))
        assert bool(winning_order(hand, out, TRUMP, STRENGTH)) == is_sure
        answers.add(is_sure)
    assert answers == {True, False}


def sure_deals(name):
    """Each game at the moment when a leader with two cards or more is sure."""
    for seed in range(150):
        options = mixed_options(name, seed)
        game = new_game(name, str(seed), options)
        if name == "belote":
            game = auctioned(seed, LADDER[seed % 6], options, is_rich=True)
        for number in range(32):
            view = mover_view(game)
            if SURE[name](view) and view.hands[game.to_move][1:]:
                yield game
                break
            play_at_random(game, 1, seed + number)


SURE = {"belote": belote.sure_move, "santase": santase.sure_move}


@pytest.mark.parametrize("name", SURE)
def test_a_sure_leader_takes_every_trick_with_ordinary_moves(name):
    games = list(sure_deals(name))
    assert len(games) > 5
    for game in games:
        leader, events = game.to_move, []
        while not any(event["type"] == "deal-scored" for event in events):
            moves = [m for m in game.legal_moves() if "claim" not in m]
            own = game.to_move == leader and SURE[name](mover_view(game))
            assert own or game.to_move != leader
            events += game.play(str(own or moves[-1]))
        takers = {e["seat"] for e in events if e["type"] == "trick-taken"}
        assert takers <= {leader}


def test_after_a_close_a_void_shows_that_the_rest_is_in_the_stock():
    game = dealt("AS 10D 9D JD KD 10S", "9S 9H JH QH KH 10H", "QD AC 9C")
    play(game, "AS 9S close")
    assert santase.sure_move(mover_view(game)) is None
    play(game, "10S 9H")
    assert str(santase.sure_move(mover_view(game))) == "play 10D"
