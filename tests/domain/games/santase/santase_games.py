"""Ways to reach a position in Santase."""

import random

import numpy as np
from msgspec.structs import replace

from domain.bots.santase import bits
from domain.bots.santase.counting import is_true
from domain.bots.santase.sampling import deals_at
from domain.engine.tricks import Trick
from domain.games.santase.notation import is_claim
from domain.games.santase.values import DECK, in_hand_order
from tests.domain.helpers import legal, mover_view
from tests.playing import cards, new_game, stacked


def dealt(ours, theirs, rest="AD", **options):
    """Seat 0 leads. `rest` is the face-up card, then the stock's top."""
    a, b = ours.split(), theirs.split()
    deck = stacked("santase", a[:3] + b[:3] + a[3:] + b[3:] + rest.split())
    return new_game("santase", seed="s", deals=[deck], options=options)


def play(game, moves):
    """Returns the last move's events."""
    return [game.play(move) for move in moves.split()][-1]


def ending(ours, theirs, points, options=None, **table):
    """Seat 0 to lead from these hands, with diamonds trumps and no stock.

    The earlier tricks are only counted, so bots cannot play from here.
    """
    game = dealt("AS 10S KS QS JS 9S", "AH 10H KH QH JH 9H", **options or {})
    position = game.history.positions[-1]
    trump = position.state.table.trump
    hands = tuple(in_hand_order(cards(hand), trump) for hand in (ours, theirs))
    done = (6 if "close" in table else 12) - len(hands[0])
    fields = {
        "points": points,
        "stock_size": 0,
        "hand_sizes": tuple(map(len, hands)),
        "tricks": (Trick(0, DECK[:2], 0),) * done,
        "tricks_won": (done - 1, 1),
    }
    table = replace(position.state.table, **fields | table)
    state = replace(position.state, table=table, hands=hands)
    game.history.positions[-1] = replace(position, state=state)
    return game


def first_deal(seed, **options):
    """Yields the game before each move of a deal, with that move.

    No claim is false, and most chances to make a true one are missed.
    """
    game = new_game("santase", seed=str(seed), options=options)
    chance = random.Random(seed)
    closing = chance.choice([0, 0.3])
    while game.to_move is not None and state_of(game).shuffles == 1:
        view = mover_view(game)
        moves = [
            str(move)
            for move in legal(game)
            if not is_claim(move) or is_true(view, move)
        ]
        if "close" in moves and chance.random() >= closing:
            moves.remove("close")
        move = chance.choice(moves)
        yield game, move
        game.play(move)


def state_of(game):
    return game.history.positions[-1].state


def compact(game):
    """The true position, from the real state."""
    state, view = state_of(game), mover_view(game)
    theirs = bits.bits_of(state.hands[1 - game.to_move], view.trump)
    stock = [bits.bits_of([card], view.trump) for card in state.stock]
    stock = np.array([] if view.strict else stock, np.int32).reshape(-1, 1)
    return deals_at(view, np.array([theirs], np.int32), stock)
