"""Ratings on Elo's scale that best explain a table of results."""

import math
from collections.abc import Mapping

import numpy as np

from domain.analysis.estimates import Z_95

MEAN_RATING = 1500
_POINTS = 400 / math.log(10)
_STEPS = 50


def ratings(
    players: int, points: Mapping[tuple[int, int], float]
) -> list[tuple[float, float]]:
    """Each player's rating and its 95% margin, from what A scored against B.

    Every pair is given one more game, drawn, so that a clean sweep is finite.
    """
    won = (1 - np.eye(players)) / 2
    for pair, scored in points.items():
        won[pair] += scored
    games, strength = won + won.T, np.zeros(players)
    for _ in range(_STEPS):
        chance = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        weight = games * chance * (1 - chance)
        spread = np.linalg.pinv(np.diag(weight.sum(1)) - weight, 1e-9)
        strength += np.clip(spread @ (won - games * chance).sum(1), -1, 1)
    rated = MEAN_RATING + _POINTS * (strength - strength.mean())
    margins = Z_95 * _POINTS * np.sqrt(np.diag(spread))
    return list(zip(rated.tolist(), margins.tolist(), strict=True))
