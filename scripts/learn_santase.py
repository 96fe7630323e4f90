"""Learns the weights of Santase's `medium` by self-play, from nothing.

    python -m scripts.learn_santase

rewrites domain/bots/santase/weights.json. Two lessons take turns.

- Cards. Both players choose by lot, with odds that the weights set. Each deal
  is played several times, and the weights move toward the choices of its
  better games (REINFORCE, with Adam).
- Closing. Wherever a close is allowed, the deal is played out both ways, and
  the weights are fitted to the difference by least squares.
"""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from domain.bots.santase import bits, medium
from domain.bots.santase.bits import Flags, Ints
from domain.bots.santase.compact import Deals
from domain.bots.santase.features import features_of, signs_for_closing
from domain.bots.santase.playout import Medium, play_out
from domain.games.santase.values import HAND_SIZE

Floats = NDArray[np.floating]
Key = tuple[str, str]
"""A kind of decision, and a feature."""

RATES = (0.15, 0.15, 0.12, 0.1, 0.08, 0.05, 0.03)
STEPS = 120
DEALS = 1500
REPEATS = 6
CLOSING_DEALS = 150_000
FAILED_CLOSE = 3
FIRST_URGE = -30
WHIM = 20
"""Closes by whim teach the play that follows a doubtful one."""


class Learner:
    """A policy that remembers how each weight bore on each of its cards."""

    def __init__(self, chance: np.random.Generator) -> None:
        self.chance = chance
        self.weights: dict[Key, float] = defaultdict(float)
        self._drift: dict[Key, float] = defaultdict(float)
        self._noise: dict[Key, float] = {}
        self._traces: list[tuple[list[Key], Ints, Floats]] = []

    def card(self, deals: Deals) -> Ints:
        sight = deals.sight()
        cards, (kind, features) = (
            bits.spread(sight.playable),
            features_of(sight),
        )
        keys = [(kind, name) for name in features]
        applies = np.array([cards & h != 0 for h in features.values()], "f")
        own = np.array([self.weights[key] for key in keys], "f")
        chosen, odds = self._draw(np.tensordot(own, applies, 1), cards != 0)
        pull = np.einsum("hcd,cd->hd", applies, chosen - odds)
        sign = 1 - 2 * (deals.leader ^ len(deals.lead))
        self._traces.append((keys, deals.number, pull * sign.astype("f")))
        card: Ints = (cards * chosen).max(axis=0)
        return card

    def closes(self, deals: Deals) -> Flags:
        whim = self.chance.logistic(0, WHIM, len(deals))
        return medium.urge_to_close(deals.sight()) + whim > 0

    def practise(self, rate: float) -> None:
        deals = fresh_deals(self.chance, DEALS).repeated(REPEATS)
        results = play_out(deals, FAILED_CLOSE, self).reshape(REPEATS, -1)
        luck = (results - results.mean(axis=0)).ravel().astype("f")
        for key, slope in self._slopes(luck).items():
            noise = 0.97 * self._noise.get(key, slope**2) + 0.03 * slope**2
            drift = 0.8 * self._drift[key] + 0.2 * slope
            self._drift[key], self._noise[key] = drift, noise
            self.weights[key] += rate * drift / (noise**0.5 + 1)

    def _draw(self, liking: Floats, allowed: Flags) -> tuple[Flags, Floats]:
        odds = np.exp(liking - liking.max(axis=0)) * allowed
        odds /= odds.sum(axis=0)
        lots = odds / self.chance.standard_exponential(odds.shape)
        return np.arange(len(odds))[:, np.newaxis] == lots.argmax(axis=0), odds

    def _slopes(self, luck: Floats) -> dict[Key, float]:
        """`luck` is how much better than usual each game went for seat 0."""
        slopes: dict[Key, float] = defaultdict(float)
        while self._traces:
            keys, numbers, pull = self._traces.pop()
            for key, slope in zip(keys, pull @ luck[numbers], strict=True):
                slopes[key] += float(slope)
        return slopes


class Trier(Medium):
    """Plays on as `medium` does, but tries each chance to close both ways."""

    def __init__(self) -> None:
        self.signs: list[Ints] = []
        self.gains: list[Ints] = []

    def closes(self, deals: Deals) -> Flags:
        closed, left_open = deals.repeated(1), deals.repeated(1)
        closed.close(FAILED_CLOSE)
        left_open.play(self.card(left_open))
        gain = play_out(closed, FAILED_CLOSE) - play_out(
            left_open, FAILED_CLOSE
        )
        signs = signs_for_closing(deals.sight()).values()
        self.signs.append(np.array(np.broadcast_arrays(*signs), np.int8))
        self.gains.append(gain * (1 - 2 * deals.leader))
        return super().closes(deals)


def fresh_deals(chance: np.random.Generator, count: int) -> Deals:
    deck = np.array(bits.members(bits.EVERY_CARD), np.int32)
    face_up = chance.choice(deck[deck <= bits.TRUMPS], count)
    rest = np.where(deck[1:] == face_up[:, np.newaxis], deck[0], deck[1:])
    cards = chance.permuted(rest, axis=1).T
    hands = cards[: 2 * HAND_SIZE].reshape(2, HAND_SIZE, count)
    shown, points, tricks, at_stake = np.zeros((4, 2, count), np.int32)
    return Deals(
        np.arange(count),
        np.zeros(count, np.int32),
        np.bitwise_or.reduce(hands, axis=1),
        np.array([bits.EVERY_CARD ^ face_up] * 2),
        *(shown, points, tricks, at_stake, face_up),
        stock=cards[2 * HAND_SIZE :],
        lead=cards[:0],
    )


def fit_closing(chance: np.random.Generator) -> list[float]:
    """Each pass leans further toward the close calls, which are what count."""
    trier = Trier()
    for _ in range(CLOSING_DEALS // 10_000):
        play_out(fresh_deals(chance, 10_000), FAILED_CLOSE, trier)
    signs, gains = np.hstack(trier.signs), np.hstack(trier.gains)
    fitted: Floats = np.zeros(len(signs))
    for _ in range(5):
        leaning = signs / (1 + (fitted @ signs / 0.4) ** 2) ** 2
        ridge = np.eye(len(signs))
        fitted = np.linalg.solve(leaning @ signs.T + ridge, leaning @ gains)
    return list(fitted)


def learn() -> None:
    """`medium` plays by the weights of the moment, so they change in place."""
    learner, table = Learner(np.random.default_rng(66)), medium.WEIGHTS
    signs = signs_for_closing(fresh_deals(learner.chance, 1).sight())
    table.clear()
    table["close"] = dict.fromkeys(signs, 0) | {"always": FIRST_URGE}
    for rate in RATES:
        for _ in range(STEPS):
            learner.practise(rate)
        for (kind, name), weight in learner.weights.items():
            table.setdefault(kind, {})[name] = round(weight * medium.ODDS_UNIT)
        for name, gain in zip(signs, fit_closing(learner.chance), strict=True):
            table["close"][name] = round(gain * medium.POINT_UNIT)


if __name__ == "__main__":
    learn()
    path = Path(medium.__file__).with_name("weights.json")
    path.write_text(json.dumps(medium.WEIGHTS, indent=2) + "\n", "utf-8")
