"""Which of the possible deals are likely, given how the others bid and played.

Nobody is trusted to be predictable: any call or card keeps some likelihood.
"""

from itertools import combinations

import numpy as np

from domain.bots.belote.masks import NUMBER, mask_of
from domain.bots.belote.search.auctions import FORBIDDEN, Auctions, strengths
from domain.bots.belote.search.dealing import Chance, deal_unseen
from domain.bots.belote.search.deals import Deals, Stakes
from domain.bots.belote.search.playouts import Options, learnt_weights
from domain.bots.belote.search.tables import Array, each_card, integers
from domain.games.belote.contracts import LADDER, TRICKS
from domain.games.belote.notation import CALLS
from domain.games.belote.scoring import Stake
from domain.games.belote.seats import SEATS, seat_after
from domain.games.belote.view import View

BIDDING_TEMPERATURE, PLAYING_TEMPERATURE = 6.0, 48.0
ODD_CALLS, ODD_CARDS = 0.02, 0.1
"""The share of moves that are put down to whim."""
_ATTEMPTS = 50
_LAST_THREE = integers(list(combinations(range(TRICKS), 3)))


class NoDealFits(Exception):
    """The view cannot have come from play by the rules."""


def possible_deals(
    view: View, count: int, chance: Chance
) -> tuple[Array, Array]:
    """Deals and their weights, dealt again while few of them fit."""
    hands, weights = deal_unseen(view, count, chance)
    for _ in range(_ATTEMPTS):
        if len(weights) >= count // 8:
            break
        more, their_weights = deal_unseen(view, count, chance)
        hands = np.hstack([hands, more])
        weights = np.hstack([weights, their_weights])
    if not len(weights):
        raise NoDealFits
    return hands, weights


def first_strengths(view: View, hands: Array, chance: Chance) -> list[Array]:
    """Each seat's strength in the auction, from five of its eight cards."""
    fives = [_five_of(hands[seat], chance) for seat in SEATS]
    if view.stake is None:
        fives[view.to_move or 0][:] = mask_of(view.hand)
    return list(map(strengths, fives))


def auction_so_far(view: View, count: int) -> Auctions:
    auctions = Auctions.opened(count, view.opener, view.hanging)
    for called in view.calls:
        auctions.call(CALLS.index(called.call))
    return auctions


def fit_to_auction(view: View, by_seat: list[Array]) -> Array:
    """How likely the other seats' calls were, in each deal."""
    fit = np.ones(by_seat[0].shape[1])
    auction = Auctions.opened(1, view.opener)
    for called in view.calls:
        call = CALLS.index(called.call)
        if called.seat != view.to_move:
            spare = auction.to_spare(by_seat[called.seat])
            odds = np.exp(spare[spare[:, 0] > FORBIDDEN] / BIDDING_TEMPERATURE)
            own = np.exp(spare[call] / BIDDING_TEMPERATURE) / odds.sum(axis=0)
            fit *= ODD_CALLS / len(odds) + (1 - ODD_CALLS) * own
        auction.call(call)
    return fit


def replayed(view: View, stake: Stake, hands: Array) -> tuple[Deals, Array]:
    """The deals as they stand now, and how likely the others' cards were."""
    terms = LADDER.index(stake.contract), stake.declarer, stake.multiplier
    contract, declarer, multiplier = (np.full_like(hands[0], t) for t in terms)
    stakes = Stakes(contract, declarer, multiplier, stake.hanging)
    deals, fit = Deals.dealt(hands, stakes, view.opener), np.ones(len(contract))
    for trick in (*view.tricks, view.trick):
        for place, card in enumerate(trick.cards):
            if seat_after(trick.leader, place) != view.to_move:
                fit *= _fit_to_card(deals, NUMBER[card])
            cards = np.full_like(contract, NUMBER[card])
            deals.watch(cards)
            deals.play(cards)
    return deals, fit


def thinned(weights: Array, count: int) -> tuple[Array, Array]:
    """At most `count` rows that stand for them all, and their new weights.

    Weights are capped first, or one deal could outvote all the others.
    """
    weights = np.minimum(weights, weights.sum() / np.sqrt(len(weights)) / 2)
    marks = (np.arange(count) + 0.5) / count * weights.sum()
    rows = np.searchsorted(weights.cumsum(), marks)
    kept, times = np.unique(rows, return_counts=True)
    return kept, times


def _fit_to_card(deals: Deals, card: int) -> Array:
    options = Options.of(deals, learnt_weights())
    own = options.chances(PLAYING_TEMPERATURE)[options.cards == card]
    any_card = 1 / np.bincount(options.rows)
    return np.asarray(ODD_CARDS * any_card + (1 - ODD_CARDS) * own)


def _five_of(hands: Array, chance: Chance) -> Array:
    cards, _, starts = each_card(hands)
    last = _LAST_THREE[chance.integers(len(_LAST_THREE), size=len(hands))]
    return np.asarray(hands ^ (1 << cards.take(last.T + starts)).sum(axis=0))
