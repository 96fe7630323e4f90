"""Ways to set up and play games that many tests share."""

import random

from domain.catalogue import spec_of
from domain.engine.setup import read_options
from parlour import new_game

__all__ = ["new_game"]

from domain.cards.card import Card


def cards(codes):
    return tuple(map(Card.parse, codes.split()))


def stacked(name, top):
    """A whole pack that begins with these cards or tiles."""
    top = top.split() if isinstance(top, str) else list(top)
    spec = spec_of(name)
    rest = list(spec.pack(read_options(spec.options, {})))
    for piece in top:
        rest.remove(piece)
    return [*top, *rest]


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def sitting(log, *hands, **asked):
    """Stands on each poker hand, and cashes out."""
    deals = [stacked("poker", hand) for hand in hands]
    game = log.new_game("poker", deals=deals, **asked)
    return played(game, *["bet 5", "stand"] * len(hands), "cash out")


def mixed_options(name, seed, is_opposite=False):
    """One value, at random, of each of the game's options that has two."""
    chance = random.Random(seed)
    return {
        option.name: option.choices[chance.getrandbits(1) ^ is_opposite]
        for option in spec_of(name).options
        if len(option.choices) == 2
    }


def random_moves(game, count, seed=0):
    """Yields each move before it is made. None of them cuts a game short."""
    choose = random.Random(seed).choice
    for _ in range(count):
        if game.to_move is None:
            return
        move = choose([m for m in game.legal_moves() if m != "cash out"])
        yield move
        game.play(move)


def play_at_random(game, count=10_000, seed=0):
    for _ in random_moves(game, count, seed):
        pass
    return game
