"""Fits the numbers of Belote's `medium`, and keeps them if they are stronger.

    python -m scripts.learn_belote_medium

- Bidding. Deals are played out in every contract, once. Each number is then
  nudged in turn, and kept where it wins more against the numbers before.
- Play. The heuristics' weights are fitted, by least squares, to the values
  that the search gives each card in `medium`'s own games.

The new numbers then play matches against the old, and domain/bots/belote/
weights.json is rewritten only if they win by more than luck explains.
"""

import json
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import reduce
from itertools import count, islice, product
from pathlib import Path

import numpy as np

from domain.analysis.estimates import share_interval
from domain.bots.belote import bidding, hard
from domain.bots.belote.bidding import WEIGHTS, Weights
from domain.bots.belote.heuristics import heuristics, rank_by_heuristics
from domain.bots.belote.knowledge import Reading
from domain.bots.belote.search.auctions import Auctions, PointCount
from domain.bots.belote.search.deals import Deals, Stakes
from domain.bots.belote.search.playouts import play_out
from domain.bots.belote.search.tables import Array
from domain.engine.setup import Dealer
from domain.engine.tricks import Play
from domain.games.belote.contracts import LADDER
from domain.games.belote.rules import BeloteRules
from domain.games.belote.seats import SEATS
from domain.games.belote.state import Match, State
from domain.games.belote.view import View

SEED = 162
DEALS = 6000
NUDGES = (6, -6, 3, -3)
POSITIONS, EFFORT = 4000, 100
MATCHES = 400
MULTIPLIERS = (1, 2, 4)
RULES = BeloteRules({"target": 151}, 4)


class Trials:
    """Deals, and what team 0 gains in each under every possible stake."""

    def __init__(self, size: int) -> None:
        order = np.tile(np.arange(32), (size, 1))
        decks = np.random.default_rng(SEED).permuted(order, axis=1)
        bits = 1 << decks.T.astype(np.int64).reshape(4, 8, size)
        self.size, self.fives = size, bits[:, :5].sum(axis=1)
        self.margins = np.zeros(
            (len(LADDER) + 1, 2, max(MULTIPLIERS) + 1, size)
        )
        """The last row, for `NO_BID`, stays nil."""
        for terms in product(range(len(LADDER)), (0, 1), MULTIPLIERS):
            contract, team, times = (np.full(size, n, np.int64) for n in terms)
            stakes = Stakes(contract, team, times, 0)
            dealt = Deals.dealt(bits.sum(axis=1), stakes, opener=0)
            self.margins[terms] = play_out(dealt)

    def gains(self, ours: PointCount, theirs: PointCount) -> Array:
        """In each deal, bid twice with the teams swapped."""
        return self._margins(ours, theirs) - self._margins(theirs, ours)

    def _margins(self, *by_team: PointCount) -> Array:
        held = [by_team[n % 2].strengths(self.fives[n]) for n in SEATS]
        auctions = Auctions.opened(self.size, opener=0)
        while (auctions.passes_left > 0).any():
            seat = auctions.to_move
            spare = auctions.to_spare(held[seat], by_team[seat % 2])
            auctions.call(spare.argmax(axis=0))
        won = auctions.stakes
        terms = won.contract, won.declarer % 2, won.multiplier
        return np.asarray(self.margins[*terms, np.arange(self.size)])


def fit_bidding(deals: int) -> None:
    """A nudge must gain two standard errors, or it would only fit the luck."""
    trials, best = Trials(deals), PointCount()
    for table in (WEIGHTS[kind] for kind in WEIGHTS if kind != "play"):
        for name, nudge in product(table, NUDGES):
            table[name] += nudge
            gains = trials.gains(tried := PointCount(), best)
            if gains.mean() > 2 * gains.std() / deals**0.5:
                best = tried
            else:
                table[name] -= nudge


def fit_play(positions: int) -> None:
    """Only the differences between one position's cards are fitted."""
    rows, values = [], []
    for view in islice(_choices_of_card(), positions):
        ranked = hard.rank(view, hard.Method(EFFORT))
        amounts = np.array([_amounts(move.command, view) for move in ranked])
        worths = np.array([10 * float(move.value) for move in ranked])
        rows.append(amounts - amounts.mean(axis=0))
        values.append(worths - worths.mean())
    known, wanted = np.vstack(rows), np.hstack(values)
    ridge = np.eye(known.shape[1])
    fitted = np.linalg.solve(known.T @ known + ridge, known.T @ wanted)
    names = list(WEIGHTS["play"])
    WEIGHTS["play"] = dict(zip(names, fitted.round(2).tolist(), strict=True))


def _amounts(move: object, view: View) -> list[float]:
    assert isinstance(move, Play)
    assert view.stake
    table = Reading(view, view.stake.contract)
    chance = table.chance_of_trick(move.card)
    applied = dict(heuristics(move.card, table, chance))
    return [applied.get(name, 0) for name in WEIGHTS["play"]]


def _choices_of_card() -> Iterator[View]:
    for number in count():
        for state in _match(f"fit {number}", [dict(WEIGHTS)] * 2):
            view = RULES.view(state, state.to_move or 0)
            if view.stake and len(RULES.legal(view)) > 1:
                yield view


def _match(seed: str, by_team: Sequence[Weights]) -> Iterator[State]:
    """`medium` reads `WEIGHTS` at each move, so the teams take turns in it."""
    state = State(Dealer(seed), Match(151))
    state = reduce(RULES.evolve, RULES.start(state), state)
    while (seat := state.to_move) is not None:
        WEIGHTS.update(by_team[seat % 2])
        move = rank_by_heuristics(RULES.view(state, seat))[0].command
        state = reduce(RULES.evolve, RULES.decide(state, seat, move), state)
        yield state


def wins(new: Weights, old: Weights, matches: int) -> int:
    """Each match is played twice, with the teams swapped."""
    won = 0
    for number in range(matches):
        team = number % 2
        *_, end = _match(
            f"duel {number // 2}", (old, new) if team else (new, old)
        )
        won += team in RULES.standing(end).winners
    return won


def main() -> None:
    old = deepcopy(WEIGHTS)
    fit_bidding(DEALS)
    fit_play(POSITIONS)
    new = deepcopy(WEIGHTS)
    won = wins(new, old, MATCHES)
    print(f"The new numbers won {won} of {MATCHES} matches against the old.")
    if share_interval(won, MATCHES)[0] > 0.5:
        path = Path(bidding.__file__).with_name("weights.json")
        path.write_text(json.dumps(new, indent=2) + "\n", "utf-8")
        print(f"They are now in {path.name}.")


if __name__ == "__main__":
    main()
