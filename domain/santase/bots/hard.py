"""`hard` tries every move on many sampled deals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import msgspec
import numpy as np

from domain.play.ranking import Ranked, from_samples, stream
from domain.play.tricks import Play
from domain.santase.bots import bits
from domain.santase.bots.bits import Ints
from domain.santase.bots.compact import Deals
from domain.santase.bots.playout import play_out
from domain.santase.bots.sampling import sample
from domain.santase.bots.solver import solve
from domain.santase.commands import Command, Extra
from domain.santase.view import View

SAMPLES = 2000
SOLVED_HAND = 4


def search(
    view: View, moves: Sequence[Command], samples: int = SAMPLES
) -> list[Ranked[Command]]:
    chance = np.random.default_rng(stream(view).getrandbits(128))
    deals = sample(view, samples if view.stock_size else 1, chance)
    results = _results(view, deals, moves)
    ranked = from_samples({move: results[move].tolist() for move in moves})
    return ranked


def _results(
    view: View, deals: Deals, moves: Sequence[Command]
) -> dict[Command, Ints]:
    plays = [move for move in moves if isinstance(move, Play)]
    cards = [bits.bits_of([play.card], view.trump) for play in plays]
    results: dict[Command, Ints] = dict(
        zip(plays, _tried(view, deals, cards), strict=True)
    )
    if Extra.CLOSE in moves:
        results[Extra.CLOSE] = _best(_after_close(view, deals))
    if Extra.EXCHANGE in moves:
        deals = deals.repeated(1)
        deals.exchange()
        leads = _tried(view, deals, _hand(deals))
        results[Extra.EXCHANGE] = _best([*leads, *_after_close(view, deals)])
    return results


def _after_close(view: View, deals: Deals) -> list[Ints]:
    deals = deals.repeated(1)
    deals.close(view.failed_close)
    return _tried(view, deals, _hand(deals))


def _hand(deals: Deals) -> list[int]:
    return bits.members(int(deals.hands[0, 0]))


def _best(results: Sequence[Ints]) -> Ints:
    return max(results, key=lambda each: int(each.sum()))


def _tried(view: View, deals: Deals, cards: Sequence[int]) -> list[Ints]:
    batch = deals.repeated(len(cards))
    batch.play(np.repeat(cards, len(deals)).astype(np.int32))
    if _is_solved(view):
        results = np.array(solve(batch))
    else:
        results = play_out(batch, view.failed_close)
    seat = view.trick.leader ^ len(view.trick.cards)
    needed = [view.target - score for score in view.scores]
    own = results.clip(-needed[1], needed[0]) * (1 - 2 * seat)
    return list(own.reshape(len(cards), -1))


def _is_solved(view: View) -> bool:
    if not view.stock_size:
        return True
    return view.strict and max(view.hand_sizes) <= SOLVED_HAND
