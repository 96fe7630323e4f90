"""`expert` plays its best candidates on, against the same random tiles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from domain.bots.chance import POINTS_SHARE, random_stream
from domain.bots.compiler import Array
from domain.bots.scrabble.candidates import LISTED, Candidates, Move, Ranking
from domain.bots.scrabble.equity import Equity
from domain.bots.scrabble.fast.position import Position
from domain.bots.scrabble.fast.style import numbers_of
from domain.bots.scrabble.leaves import TENTHS
from domain.engine.contracts import Ranked
from domain.games.scrabble.notation import Command
from domain.message import label

ROUND = 20
"""The playouts that a round adds to each candidate."""
EFFORT, LATE_EFFORT = 150_000_000, 300_000_000
"""For a move, in anagrams looked up: some 6,000 playouts in mid-game."""
LATE_BAG = 14
"""From here playouts reach the end of the game, and cost more."""
BEATEN = 2.2
"""The standard errors behind the best at which a candidate is dropped."""
TRUST_IN_EQUITY = 40
"""A candidate's equity counts for as much as this many playouts."""
TURN_WORTH = 14
SWING_A_TILE, LAST_TILES = 5.4, 10
"""A lead of `SWING_A_TILE` times the root of the tiles to come wins e to 1."""
CROSSWORD_SWING = 0.2


class Prospect(NamedTuple):
    move: Move
    equity: float
    """The score and the leave's worth, as `hard` counts them."""
    chance: float
    """Of winning the game."""
    value: float
    """In points, as they count toward winning. The best has its equity."""
    error: float
    """The standard error of the value's distance from the best."""
    playouts: int


class _Trial:
    def __init__(self, move: Move, equity: float, position: Position) -> None:
        self.move, self.equity, self.position = move, equity, position
        self.chances, self.values = np.zeros(0), np.zeros(0)

    def behind(self, best: "_Trial") -> tuple[float, float]:
        """The gap and its error, on the playouts that both have had."""
        count = min(len(self.values), len(best.values))
        gaps = best.values[:count] - self.values[:count]
        expected = (best.equity - self.equity) * TRUST_IN_EQUITY
        gap = (gaps.sum() + expected) / (count + TRUST_IN_EQUITY)
        return float(gap), float(gaps.std() / np.sqrt(count))


class Simulation:
    """The `best` few moves by equity, and `also` any others."""

    def __init__(
        self,
        candidates: Candidates,
        also: Sequence[Move] = (),
        best: int = LISTED,
    ) -> None:
        view, equity = candidates.view, Equity(candidates)
        self._candidates, self._also = candidates, also
        self._trials = [
            _Trial(move, equity.value(move), Position(candidates, move))
            for move in dict.fromkeys([*equity.best_moves(best), *also])
        ]
        self._running = list(self._trials)
        stream = random_stream(view.grid, view.rack, view.scores)
        self._chance = np.random.default_rng(stream.getrandbits(128))
        unseen = numbers_of(candidates.unseen, candidates.tiles)
        self._unseen = np.tile(np.array(unseen, np.int8), (ROUND, 1))

    def rounds(self) -> Iterator[list[Prospect]]:
        """Without end: every candidate, best first, after each round."""
        while True:
            self._play_round()
            yield self.prospects()

    def settled(self) -> Self:
        """Spends a move's effort on the candidates that may be the best."""
        is_late = self._candidates.view.bag_count <= LATE_BAG
        effort = LATE_EFFORT if is_late else EFFORT
        while sum(trial.position.effort for trial in self._trials) < effort:
            self._play_round()
            self._drop_the_beaten()
            if len(self._running) == 1:
                break
        return self

    def prospects(self) -> list[Prospect]:
        best = self._best()
        others = (t for t in self._trials if t is not best)
        found = [self._prospect(trial, best) for trial in (best, *others)]
        return sorted(found, key=lambda prospect: -prospect.value)

    def ranking(self) -> Ranking:
        return list(map(_ranked, self.prospects()))

    def ranked(self, move: Move) -> Ranked[Command]:
        return next(_ranked(p) for p in self.prospects() if p.move == move)

    def _play_round(self) -> None:
        orders = self._chance.permuted(self._unseen, axis=1)
        stake = 4 * self._swing(self._candidates.view.bag_count)
        for trial in self._running:
            outcomes = trial.position.outcomes(orders)
            chances, leads = self._chances(outcomes), outcomes["lead"] / TENTHS
            values = POINTS_SHARE * leads + (1 - POINTS_SHARE) * stake * chances
            trial.chances = np.append(trial.chances, chances)
            trial.values = np.append(trial.values, values)

    def _swing(self, bag: Array) -> Array:
        return SWING_A_TILE * np.sqrt(bag + LAST_TILES) * self._scale

    @property
    def _scale(self) -> float:
        return 1 if self._candidates.rules.has_premiums else CROSSWORD_SWING

    def _chances(self, outcomes: Array) -> Array:
        lead = outcomes["lead"] / TENTHS
        odds = (lead - TURN_WORTH * self._scale) / self._swing(outcomes["bag"])
        signed = np.where(outcomes["is_over"], np.sign(lead), np.tanh(odds / 2))
        return (1 + signed) / 2

    def _best(self) -> _Trial:
        first = self._running[0]
        return min(self._running, key=lambda trial: trial.behind(first)[0])

    def _drop_the_beaten(self) -> None:
        best = self._best()
        gaps = ((trial, *trial.behind(best)) for trial in self._running)
        self._running = [
            trial
            for trial, gap, error in gaps
            if trial is best or trial.move in self._also or gap < BEATEN * error
        ]

    def _prospect(self, trial: _Trial, best: _Trial) -> Prospect:
        (gap, error), count = trial.behind(best), len(trial.values)
        lost = (best.chances[:count] - trial.chances).mean()
        chance = float(np.clip(best.chances.mean() - lost, 0, 1))
        value = best.equity - max(gap, 0)
        return Prospect(trial.move, trial.equity, chance, value, error, count)


def _ranked(prospect: Prospect) -> Ranked[Command]:
    move, chance = prospect.move, prospect.chance
    why = label(
        "{does}; wins {share:.0%} of games", does=move.why, share=chance
    )
    return Ranked(move.command, prospect.value, prospect.error, why)
