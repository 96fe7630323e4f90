"""A player who tries every move on many likely deals, and plays each out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from domain.bots.belote.announcements import outspoken
from domain.bots.belote.heuristics import rank_by_heuristics
from domain.bots.belote.knowledge import seen_by
from domain.bots.belote.masks import NUMBER
from domain.bots.belote.search import beliefs
from domain.bots.belote.search.auctions import NO_BID
from domain.bots.belote.search.beliefs import CardFit, Chance
from domain.bots.belote.search.deals import PLAYS, Deals, Stakes, Worth, lead
from domain.bots.belote.search.playouts import play_out, solve
from domain.bots.belote.search.tables import Array, integers
from domain.bots.card_reasons import told_apart
from domain.bots.chance import from_samples, no_oversight_first, random_stream
from domain.engine.contracts import Ranked
from domain.engine.tricks import Play
from domain.games.belote.notation import CALLS, Command, Declare
from domain.games.belote.seats import team_of
from domain.games.belote.view import View
from domain.message import Message, label

EXACT_FROM = PLAYS - 12
"""With this many cards gone, each deal is solved rather than played out."""


def _played_or_solved(deals: Deals) -> Array:
    return solve(deals) if deals.played > EXACT_FROM else play_out(deals)


class Method(NamedTuple):
    """The parts of the search, which `expert` replaces."""

    effort: int = 600
    """How many deals a move is tried on. Ten times as many are dealt."""
    fit_to_auction: Callable[[View, Array], Array] = beliefs.fit_to_auction
    try_calls: Callable[[View, list[int], Array], Stakes] = beliefs.try_calls
    fit_to_card: CardFit = beliefs.fit_to_card
    play_out: Callable[[Deals], Array] = _played_or_solved
    worth: Worth = lead
    why: Message = label("{does}; ahead in {share:.0%} of sampled deals")


HARD = Method()


class Trials(NamedTuple):
    margins: Array
    """Team 0's, with a row a move and a column a deal."""
    weights: Array


def rank(view: View, method: Method = HARD) -> Sequence[Ranked[Command]]:
    """Values are the points that the team should write, less the other's."""
    by_heuristics = rank_by_heuristics(view)
    moves = [move.command for move in by_heuristics]
    chance = np.random.default_rng(
        random_stream(*seen_by(view)).getrandbits(128)
    )
    if len(moves) == 1:
        method = method._replace(effort=method.effort // 8)
    try:
        trials = _try(view, moves, method, chance)
    except beliefs.NoDealFits:
        return by_heuristics
    return _ranked(view, by_heuristics, trials, method.why)


def _try(
    view: View, moves: list[Command], method: Method, chance: Chance
) -> Trials:
    effort = method.effort
    hands, weights = beliefs.possible_deals(view, 10 * effort, chance)
    fives = beliefs.first_fives(view, hands, chance)
    weights = weights * method.fit_to_auction(view, fives).prod(axis=0)
    if view.stake is None:
        rows, weights = beliefs.thinned(weights, effort)
        calls = [CALLS.index(call) for call in moves]
        stakes = method.try_calls(view, calls, fives[:, rows])
        margins = _play_stakes(stakes, hands[:, rows], view.opener, method)
        return Trials(margins.reshape(len(moves), -1), weights)
    rows, weights = beliefs.thinned(weights, 2 * effort)
    hands = hands.take(rows, axis=1)
    deals, fit = beliefs.replayed(view, view.stake, hands, method.fit_to_card)
    deals.stakes.worth = method.worth
    rows, weights = beliefs.thinned(weights * fit, effort)
    deals, hands = deals.take(rows), hands.take(rows, axis=1)
    if Declare() in moves:
        return _try_declaring(view, moves[1:], (deals, hands, weights), method)
    return Trials(_try_cards(moves, deals, method), weights)


def _try_declaring(
    view: View,
    cards: list[Command],
    dealt: tuple[Deals, Array, Array],
    method: Method,
) -> Trials:
    """A row for declaring and then playing well, and one a card without it."""
    deals, hands, weights = dealt
    declared = _try_cards(outspoken(cards), deals, method)
    best = declared[(_ours(view, declared) @ weights).argmax()]
    deals.silence({view.to_move or 0, *beliefs.silent_seats(view)}, hands)
    return Trials(np.vstack([best, _try_cards(cards, deals, method)]), weights)


def _try_cards(moves: Sequence[Command], deals: Deals, method: Method) -> Array:
    cards = [NUMBER[move.card] for move in moves if isinstance(move, Play)]
    tried = deals.take(np.tile(np.arange(len(deals)), len(cards)))
    played = integers(cards).repeat(len(deals))
    tried.watch(played)
    tried.note_discards(played)
    is_called = np.array([move in outspoken(moves) for move in moves])
    tried.play(played, is_called.repeat(len(deals)))
    return method.play_out(tried).reshape(len(cards), -1)


def _play_stakes(
    stakes: Stakes, hands: Array, opener: int, method: Method
) -> Array:
    """Calls often end in the same contract, which is played only once."""
    margins, stakes.worth = np.zeros(len(stakes.contract)), method.worth
    bid = np.flatnonzero(stakes.contract != NO_BID)
    if len(bid):
        stakes, deal = stakes.take(bid), bid % hands.shape[1]
        terms = deal, stakes.contract, stakes.declarer, stakes.multiplier
        keys = np.ravel_multi_index(terms, (hands.shape[1], 6, 4, 5))
        _, first, copies = np.unique(
            keys, return_index=True, return_inverse=True
        )
        dealt = Deals.dealt(hands[:, deal[first]], stakes.take(first), opener)
        margins[bid] = method.play_out(dealt)[copies]
    return margins


def _ranked(
    view: View,
    by_heuristics: list[Ranked[Command]],
    trials: Trials,
    why: Message,
) -> list[Ranked[Command]]:
    ours = _ours(view, trials.margins)
    moves = [move.command for move in by_heuristics]
    samples = _as_if_unweighted(ours, trials.weights).tolist()
    ahead = np.average(ours > 0, axis=1, weights=trials.weights)
    does = told_apart({m.command: m.why for m in by_heuristics}, view.hand)
    whys = {
        move: why.using(does=does[move], share=float(share))
        for move, share in zip(moves, ahead, strict=True)
    }
    forgets = {move.command: move.oversight for move in by_heuristics}
    ranked = from_samples(dict(zip(moves, samples, strict=True)))
    return no_oversight_first(
        [
            replace(it, why=whys[it.command], oversight=forgets[it.command])
            for it in ranked
        ]
    )


def _ours(view: View, margins: Array) -> Array:
    return -margins if team_of(view.to_move or 0) else margins


def _as_if_unweighted(values: Array, weights: Array) -> Array:
    """Samples whose plain mean and standard error are the weighted ones."""
    means = np.average(values, axis=1, weights=weights, keepdims=True)
    return np.asarray(means + (values - means) * weights / weights.mean())
