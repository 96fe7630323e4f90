"""Dealing the unseen cards as the view allows, and weighing each such deal.

A deal is likelier the better it explains how the others bid and played. Nobody
is trusted to be predictable: any call or card keeps some likelihood.
"""

from collections.abc import Callable, Sequence
from itertools import combinations, groupby

import numpy as np

from domain.bots.belote.knowledge import Knowledge
from domain.bots.belote.masks import BIT, CARDS, NUMBER, cards_in, mask_of
from domain.bots.belote.search.auctions import FORBIDDEN, Auctions, strengths
from domain.bots.belote.search.deals import Deals, Stakes
from domain.bots.belote.search.declarations import signature, signatures
from domain.bots.belote.search.playouts import Options, learnt_weights
from domain.bots.belote.search.tables import Array, each_card, integers
from domain.games.belote.announcing import is_manual
from domain.games.belote.contracts import LADDER, TRICKS, Contract
from domain.games.belote.declarations import (
    CARRE_ORDER,
    KINDS,
    BeloteCall,
    Declaration,
)
from domain.games.belote.notation import CALLS
from domain.games.belote.scoring import Stake
from domain.games.belote.seats import SEATS
from domain.games.belote.view import View

Chance = np.random.Generator
CardFit = Callable[[Deals, int], Array]
"""How likely the seat to move was to play that card, in each deal."""
FORGETS = 0.05
"""How often a player who must announce for themselves is taken not to."""


def deal_unseen(view: View, count: int, chance: Chance) -> tuple[Array, Array]:
    """Up to `count` deals, as each seat's eight cards, and their weights.

    Dealing round what is known favours some deals. The weights undo that.
    """
    dealer = _Dealer(Knowledge.of(view), count, chance)
    for declared in view.declarations:
        if declared.seat != view.to_move:
            dealer.lay(declared)
    dealer.deal_the_rest()
    fit = _fit_to_announcements(dealer.hands, view, dealer.known)
    rows = np.flatnonzero(weights := dealer.weights * fit)
    return dealer.hands.take(rows, axis=1), weights.take(rows)


def silent_seats(view: View) -> set[int]:
    """Those that have played to the first trick, and declared nothing."""
    return _seats_heard(view) - {own.seat for own in view.declarations}


def _seats_heard(view: View) -> set[int]:
    return {*(*view.tricks, view.trick)[0].by_seat(4)}


def _fit_to_announcements(hands: Array, view: View, known: Knowledge) -> Array:
    """How likely each seat was to announce just what it did, and no more."""
    fit = np.ones(hands.shape[1])
    if view.stake is None or view.contract is Contract.NO_TRUMPS:
        return fit
    for seat in _seats_heard(view):
        said = signature(own for own in view.declarations if own.seat == seat)
        otherwise = FORGETS if is_manual(view.house) and not said else 0
        fit[signatures(hands[seat], view.house) != said] *= otherwise
        fit[hands[seat] & known.uncalled[seat] != 0] *= FORGETS
    return fit


def _shapes(declared: Declaration) -> list[int]:
    """The fewest cards that could make a declaration of that kind."""
    if declared.kind == "carre":
        return [mask_of(c for c in CARDS if c.rank is r) for r in CARRE_ORDER]
    length = KINDS.index(declared.kind) + 3
    suits = (list(suit) for _, suit in groupby(CARDS, lambda card: card.suit))
    return [
        mask_of(suit[low : low + length])
        for suit in suits
        for low in range(len(suit) - length + 1)
    ]


class _Dealer:
    def __init__(self, known: Knowledge, count: int, chance: Chance) -> None:
        self.known, self.chance = known, chance
        self.hands = integers(known.dealt)[:, np.newaxis].repeat(count, axis=1)
        self.weights = np.ones(count)

    def lay(self, declared: Declaration) -> None:
        """Gives the seat a run or carre, since chance seldom would."""
        seat, hand = declared.seat, self.hands[declared.seat]
        within = self.known.dealt[seat] | self.known.may_hold(seat)
        fitting = [shape for shape in _shapes(declared) if not shape & ~within]
        shapes = integers(fitting or [0])[:, np.newaxis]
        is_free = shapes & (self.hands.sum(axis=0) - hand) == 0
        fits = np.bitwise_count(shapes | hand) <= TRICKS
        needed = np.bitwise_count(shapes & self.known.unplaced)
        hand |= shapes.take(self._choose(is_free * fits * 0.3**needed))

    def deal_the_rest(self) -> None:
        """The cards that the fewest seats can hold go first."""
        cards = cards_in(self.known.unplaced)
        offers = [(self._takers(BIT[card]), BIT[card]) for card in cards]
        room = TRICKS - np.bitwise_count(self.hands).astype(np.int8)
        laid = self.hands.sum(axis=0)
        for seats, bit in sorted(offers, key=lambda offer: len(offer[0])):
            self._give(bit, seats, room, is_free=laid & bit == 0)
        self.weights *= (room == 0).all(axis=0)

    def _takers(self, bit: int) -> list[int]:
        known = self.known
        return [
            seat
            for seat in SEATS
            if known.may_hold(seat) & bit
            and known.dealt[seat].bit_count() < TRICKS
        ]

    def _give(
        self, bit: int, seats: list[int], room: Array, is_free: Array
    ) -> None:
        """To one of the seats, each as likely as it has room."""
        total = room[seats].sum(axis=0, dtype=np.int8)
        draw = (self.chance.random(len(total)) * total).astype(np.int8)
        chosen = np.zeros_like(total)
        for seat in seats:
            gets = (draw >= 0) & (draw < room[seat]) & is_free
            draw -= room[seat]
            chosen += room[seat] * gets
            room[seat] -= gets
            self.hands[seat] |= gets * bit
        self.weights *= np.where(chosen, total / np.maximum(chosen, 1), 1)

    def _choose(self, odds: Array) -> Array:
        """A row for each deal, by its odds."""
        steps = odds.cumsum(axis=0)
        draw = self.chance.random(steps.shape[1]) * steps[-1]
        rows = np.minimum((steps <= draw).sum(axis=0), len(odds) - 1)
        chosen = np.take_along_axis(odds, rows[np.newaxis], axis=0)[0]
        self.weights *= steps[-1] / np.where(chosen, chosen, 1)
        return np.asarray(rows)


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


def first_fives(view: View, hands: Array, chance: Chance) -> Array:
    """The five of its eight cards that each seat may have bid on."""
    fives = np.array([_five_of(hands[seat], chance) for seat in SEATS])
    if view.stake is None:
        fives[view.to_move or 0] = mask_of(view.hand)
    return fives


def auction_so_far(view: View, count: int) -> Auctions:
    auctions = Auctions.opened(count, view.opener, view.hanging, view.house)
    for called in view.calls:
        auctions.call(CALLS.index(called.call))
    return auctions


def try_calls(view: View, calls: Sequence[int], fives: Array) -> Stakes:
    """Where each call leads in each deal, call by call."""
    auctions = auction_so_far(view, fives.shape[1] * len(calls))
    auctions.call(integers(calls).repeat(fives.shape[1]))
    return auctions.finish([np.tile(strengths(it), len(calls)) for it in fives])


def fit_to_auction(view: View, fives: Array) -> Array:
    """How likely each other seat's calls were, in each deal."""
    fit, by_seat = np.ones(fives.shape), list(map(strengths, fives))
    auction = Auctions.opened(1, view.opener)
    for called in view.calls:
        call = CALLS.index(called.call)
        if called.seat != view.to_move:
            spare = auction.to_spare(by_seat[called.seat])
            odds = np.exp(spare[spare[:, 0] > FORBIDDEN] / BIDDING_TEMPERATURE)
            own = np.exp(spare[call] / BIDDING_TEMPERATURE) / odds.sum(axis=0)
            fit[called.seat] *= ODD_CALLS / len(odds) + (1 - ODD_CALLS) * own
        auction.call(call)
    return fit


def fit_to_card(deals: Deals, card: int) -> Array:
    options = Options.of(deals, learnt_weights())
    own = options.chances(PLAYING_TEMPERATURE)[options.cards == card]
    any_card = 1 / np.bincount(options.rows)
    return np.asarray(ODD_CARDS * any_card + (1 - ODD_CARDS) * own)


def replayed(
    view: View, stake: Stake, hands: Array, fit_of: CardFit = fit_to_card
) -> tuple[Deals, Array]:
    """The deals as they stand now, and how likely the others' cards were."""
    terms = LADDER.index(stake.contract), stake.declarer, stake.multiplier
    contract, declarer, multiplier = (np.full_like(hands[0], t) for t in terms)
    stakes = Stakes(contract, declarer, multiplier, stake.hanging, view.house)
    stakes.bids = auction_so_far(view, 1).stakes.bids
    deals = Deals.dealt(hands, stakes, view.opener, silent_seats(view))
    fit = np.ones(len(contract))
    for trick in (*view.tricks, view.trick):
        for seat, card in trick.by_seat(4).items():
            if seat != view.to_move:
                fit *= fit_of(deals, NUMBER[card])
            cards = np.full_like(contract, NUMBER[card])
            deals.watch(cards)
            deals.note_discards(cards)
            deals.play(cards, BeloteCall(seat, card.suit) in view.belotes)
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


def _five_of(hands: Array, chance: Chance) -> Array:
    cards, _, starts = each_card(hands)
    last = _LAST_THREE[chance.integers(len(_LAST_THREE), size=len(hands))]
    return np.asarray(hands ^ (1 << cards.take(last.T + starts)).sum(axis=0))
