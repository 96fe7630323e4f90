"""Playing deals out by the network, and solving them once the stock is gone."""

from typing import Any

import numpy as np

from domain.bots.compiler import Array, Record, compiled, kernel, recursive
from domain.bots.network import choose, odds_of
from domain.bots.santase import bits
from domain.bots.santase.fast.deal import (
    allows_extras,
    exchange,
    game_points,
    is_over,
    mover_of,
    play,
    playable,
)
from domain.bots.santase.fast.features import describe
from domain.games.santase.values import HALFWAY, HAND_SIZE, MOST_GAME_POINTS

LINE = 2 * HAND_SIZE + 1
"""The deals that a search needs room for."""
TEMPERATURE, WHIM = 1.7, 0.03
"""How loosely an opponent is taken to play as the network does."""


@compiled
def next_choice(deal: Record, offer: Record) -> bool:
    """Plays on until a player has to guess, and describes the choice."""
    while not is_over(deal):
        if not (deal.stock_size or deal.at_stake[0] or deal.at_stake[1]):
            break
        if allows_extras(deal):
            exchange(deal)
        move = playable(deal)
        if move & move - 1:
            describe(deal, offer)
            return True
        play(deal, move)
    return False


@compiled
def solved(line: Array) -> int:
    """Player 0's gain from `line[0]`, with open cards."""
    most: Any = np.int64(MOST_GAME_POINTS)  # A literal would compile it twice.
    return _solve(line, most * 0, -most, most)


@recursive
def _solve(line: Array, depth: int, low: int, high: int) -> int:
    """Alpha-beta. Player 0's gain, held between `low` and `high`."""
    deal = line[depth]
    if is_over(deal):
        return game_points(deal)
    least, most = -_most_lost(deal, 0), _most_lost(deal, 1)
    if most <= low or least >= high:
        return low if most <= low else high
    low, high = max(low, least), min(high, most)
    cards, is_first = playable(deal), mover_of(deal) == 0
    while cards and low < high:
        card = _likeliest(deal, cards)
        line[depth + 1], cards = deal, cards ^ card
        play(line[depth + 1], card)
        value = _solve(line, depth + 1, low, high)
        low, high = (
            (max(low, value), high) if is_first else (low, min(high, value))
        )
    return low if is_first else high


@compiled
def _most_lost(deal: Record, seat: int) -> int:
    return int(1 + (deal.points[seat] < HALFWAY) + (deal.tricks[seat] == 0))


@compiled
def _likeliest(deal: Record, cards: int) -> int:
    """Trying the best card first cuts the search short."""
    if deal.lead and not cards & bits.takers(int(deal.lead)):
        cards = cards & ~bits.BIG or cards
        return cards & -cards
    if not deal.lead:
        theirs = int(deal.hands[1 - deal.leader])
        followed = bits.suits_of(theirs) | bits.TRUMPS
        cards = cards & followed & ~bits.below(theirs) or cards
    cards = cards & bits.ACES or cards & bits.TENS or cards
    return cards & -cards


@kernel
def play_all_out(
    table: Array, deals: Array, line: Array, offer: Record, gains: Array
) -> None:
    for n in range(len(deals)):
        line[0] = deals[n]
        while next_choice(line[0], offer):
            play(line[0], choose(table, offer))
        gains[n] = solved(line)


@kernel
def weigh_move(
    table: Array, deals: Array, offer: Record, move: int, odds: Array
) -> None:
    """Multiplies each deal's odds by those of the move being made in it."""
    for n in range(len(deals)):
        describe(deals[n], offer)
        choose(table, offer)
        odds[n] *= odds_of(offer, move, TEMPERATURE, WHIM)
