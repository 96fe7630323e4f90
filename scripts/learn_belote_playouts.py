"""Learns the weights that Belote's playouts choose their cards by.

    python -m scripts.learn_belote_playouts [ROUNDS]

Every seat plays by the same weights, starting from none. Each deal is played
several times, and the cards that did better than its average gain weight
(policy gradient, with Adam).
"""

import sys
from pathlib import Path

import numpy as np

from domain.bots.belote.search import playouts
from domain.bots.belote.search.auctions import NO_BID, Auctions, strengths
from domain.bots.belote.search.deals import PLAYS, Deals
from domain.bots.belote.search.features import WEIGHT_COUNT
from domain.bots.belote.search.playouts import WEIGHT_SCALE, Options, solve
from domain.bots.belote.search.tables import Array

SEED = 151
ROUNDS = 2000
DEALS, REPEATS = 600, 6
STEP = 0.05
DECAY = 0.002
RAW_SHARE = 0.05
"""Raw points count a little too, since they tell more lines of play apart."""

Choice = tuple[Options, Array, Array]
"""The options, each one's gradient, and the sign of its player's team."""


def fresh_hands(count: int, chance: np.random.Generator) -> tuple[Array, Array]:
    """Each seat's first five cards, and all eight."""
    decks = chance.permuted(np.tile(np.arange(32), (count, 1)), axis=1)
    bits = 1 << decks.T.astype(np.int64).reshape(4, 8, count)
    return bits[:, :5].sum(axis=1), bits.sum(axis=1)


def bid_deals(count: int, chance: np.random.Generator) -> Deals:
    """Fresh deals after their auctions, without those thrown in."""
    fives, hands = fresh_hands(count, chance)
    stakes = Auctions.opened(count, opener=0).finish([*map(strengths, fives)])
    rows = np.flatnonzero(stakes.contract != NO_BID)
    stakes.multiplier[:] = 1
    return Deals.dealt(hands[:, rows], stakes.take(rows), opener=0)


def try_card(
    deals: Deals, learnt: Array, chance: np.random.Generator
) -> Choice:
    options = Options.of(deals, learnt)
    chances = options.chances(temperature=1)
    drawn = np.arange(len(deals)) + chance.uniform(1e-6, 1 - 1e-6, len(deals))
    chosen = np.searchsorted(chances.cumsum(), drawn)
    slopes, sign = -chances, 1 - 2 * (deals.to_move & 1)
    slopes[chosen] += 1
    deals.watch(options.cards[chosen])
    deals.play(options.cards[chosen])
    return options, slopes, sign


def gradient(learnt: Array, chance: np.random.Generator) -> Array:
    fresh = bid_deals(DEALS, chance)
    deals = fresh.take(np.arange(len(fresh)).repeat(REPEATS))
    choices = [try_card(deals, learnt, chance) for _ in range(PLAYS - 4)]
    results = solve(deals) + RAW_SHARE * (deals.raw[0] - deals.raw[1])
    by_deal = results.reshape(-1, REPEATS)
    gains = (by_deal - by_deal.mean(axis=1, keepdims=True)).ravel()
    total = np.zeros(WEIGHT_COUNT)
    for options, slopes, sign in choices:
        pushes = slopes * (gains * sign).take(options.rows)
        for numbers in options.features:
            total += np.bincount(numbers, pushes, WEIGHT_COUNT)
    return total


def learn(rounds: int) -> Array:
    chance = np.random.default_rng(SEED)
    learnt, mean, square = np.zeros((3, WEIGHT_COUNT))
    for done in range(rounds):
        slope, step = gradient(learnt, chance), STEP * (1 - done / rounds)
        mean += 0.1 * (slope - mean)
        square += max(0.01, 1 / (done + 1)) * (slope**2 - square)
        learnt += step * (mean / (np.sqrt(square) + 1) - DECAY * learnt)
    return learnt


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else ROUNDS
    stored = np.rint(learn(rounds) * WEIGHT_SCALE).clip(-127, 127)
    path = Path(playouts.__file__).with_name("weights.bin")
    path.write_bytes(stored.astype(np.int8).tobytes())
