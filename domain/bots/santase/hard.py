"""`hard` tries every move on the same sampled deals."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from domain.bots.card_reasons import told_apart
from domain.bots.chance import from_samples, random_stream
from domain.bots.santase import bits, counting, medium
from domain.bots.santase.bits import Ints
from domain.bots.santase.compact import Deals
from domain.bots.santase.playout import play_out, solve, unfinished
from domain.bots.santase.reasons import purpose
from domain.bots.santase.sampling import Fit, as_medium_would, sample
from domain.engine.contracts import Ranked
from domain.engine.tricks import Play, cards_played
from domain.games.santase.claims import is_manual
from domain.games.santase.legality import LEAST_STOCK
from domain.games.santase.notation import Command, Extra, is_claim
from domain.games.santase.view import View
from domain.message import Message, label

FORCED_SAMPLES = 200
"""The only move needs no more than a rough value."""
SOLVED_HAND = 3
"""After a close, hands this small are solved. Before that, a solver that
sees both hands would count on guesses that no player can make."""

Values = NDArray[Any]
Results = dict[Command, Values]
"""Each move's game points in each deal: the mover's less the opponent's."""


def within_match(view: View, own: Ints) -> Values:
    """Game points past the match's target count for nothing."""
    seat = view.to_move or 0
    needed = [view.target - score for score in view.scores]
    return own.clip(-needed[1 - seat], needed[seat])


class Method(NamedTuple):
    """The parts of the search, which `expert` replaces."""

    samples: int = 2000
    fit: Fit = as_medium_would
    play_out: Callable[[Deals, int], Ints] = play_out
    worth: Callable[[View, Ints], Values] = within_match
    solves_last_draw: bool = True
    """False if the playouts do that by themselves."""


HARD = Method()


def search(
    view: View, moves: Sequence[Command], method: Method = HARD
) -> list[Ranked[Command]]:
    """Equal moves keep their order, unless playouts tell them apart."""
    stream = random_stream(
        view.hand_to_move, view.scores, cards_played(view.tricks, view.trick)
    )
    chance = np.random.default_rng(stream.getrandbits(128))
    samples, worth = method.samples, method.worth
    count = samples if len(moves) > 1 else min(samples, FORCED_SAMPLES)
    deals = sample(view, count if view.stock_size else 1, chance, method.fit)
    trial = Trial(
        view, lambda it: method.play_out(it, view.failed_close), worth
    )
    results = trial.of_moves(deals, moves)
    if _is_ending(view) and (view.strict or method.solves_last_draw):
        moves = sorted(moves, key=lambda move: -results[move].sum())
        results = Trial(view, _solved, worth).of_moves(deals, moves)
    ranked = from_samples({move: results[move].tolist() for move in moves})
    does = told_apart({m: purpose(view, m) for m in moves}, view.hand_to_move)
    return [
        replace(
            it,
            why=_why(view, it.command, does[it.command], results[it.command]),
            oversight=counting.oversight(view, it.command, moves),
        )
        for it in ranked
    ]


class Trial(msgspec.Struct, frozen=True):
    """Makes moves in sampled deals, which `finish` then takes to the end."""

    view: View
    finish: Callable[[Deals], Ints]
    worth: Callable[[View, Ints], Values]

    def of_moves(self, deals: Deals, moves: Sequence[Command]) -> Results:
        """An extra is worth as much as the best way to go on after it."""
        plays = [move for move in moves if type(move) is Play]
        cards = [bits.bits_of([play.card], self.view.trump) for play in plays]
        tried = self._of_cards(deals, cards, not is_manual(self.view))
        results: Results = dict(zip(plays, tried, strict=True))
        for claim in filter(is_claim, moves):
            gain = np.full(len(deals), counting.gain(self.view, claim))
            results[claim] = self.worth(self.view, gain)
        if Extra.CLOSE in moves:
            results[Extra.CLOSE] = self._of_closing(deals)
        if Extra.EXCHANGE in moves:
            results[Extra.EXCHANGE] = self._of_exchanging(deals)
        return results

    def _of_closing(self, deals: Deals) -> Values:
        closed = deals.repeated(1)
        closed.close(self.view.failed_close)
        return self._of_best_lead(closed)

    def _of_exchanging(self, deals: Deals) -> Values:
        after = deals.repeated(1)
        after.exchange()
        return max(self._of_best_lead(after), self._of_closing(after), key=_sum)

    def _of_best_lead(self, deals: Deals) -> Values:
        hand = bits.members(int(deals.hands[0, 0]))
        return max(self._of_cards(deals, hand), key=_sum)

    def _of_cards(
        self, deals: Deals, cards: Sequence[int], may_claim: bool = True
    ) -> list[Values]:
        batch = deals.repeated(len(cards))
        batch.play(np.array(cards, np.int32).repeat(len(deals)), may_claim)
        results = self.finish(batch)
        own = self.worth(self.view, -results if self.view.to_move else results)
        return list(own.reshape(len(cards), len(deals)))


def _sum(results: Values) -> float:
    return float(results.sum())


def _is_ending(view: View) -> bool:
    if view.close is not None:
        return max(view.hand_sizes) <= SOLVED_HAND
    return view.stock_size < LEAST_STOCK


def _solved(deals: Deals) -> Ints:
    """Until the last draw, the opponent replies without seeing our hand."""
    results = np.zeros(len(deals), np.int32)
    if deals.stock_size:
        deals = unfinished(deals, results)
        deals.play(medium.choose(deals.sight()))
    results[deals.number] = solve(deals)
    return results


def _why(view: View, move: Command, does: Message, results: Values) -> Message:
    if is_claim(move):
        return does
    if view.stock_size:
        form = label("{does}; wins {share:.0%} of sampled deals")
    elif results[0] > 0:
        form = label("{does}; wins with best play")
    elif results[0] < 0:
        form = label("{does}; loses with best play")
    else:
        form = label("{does}; draws with best play")
    share = float(np.mean(results > 0))
    return form.using(does=does, share=share)
