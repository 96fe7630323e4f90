"""Dealing the unseen cards in ways that fit all that a seat has seen."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from domain.bots.santase import bits, medium
from domain.bots.santase.bits import TRUMP_NINE, Ints
from domain.bots.santase.compact import Deals
from domain.bots.santase.medium import ODDS_UNIT, POINT_UNIT
from domain.bots.santase.memory import Moment, closing_trick, moments
from domain.games.santase.claims import is_manual
from domain.games.santase.legality import LEAST_STOCK
from domain.games.santase.rules import failed_close_cost
from domain.games.santase.values import TRICKS
from domain.games.santase.view import View

Odds = NDArray[np.floating]
Fit = Callable[[View, Moment, Ints], Odds]
"""How likely each hand was to do what was done at that moment."""

CANDIDATES = 6
"""The hands that are weighed, for each that is kept."""
CARD_DOUBT = 2.0 * ODDS_UNIT
CLOSE_DOUBT = 0.4 * POINT_UNIT
SURPRISE = 0.1
"""How often an opponent is taken to do what `medium` would never think of."""


def as_medium_would(view: View, moment: Moment, hands: Ints) -> Odds:
    return _odds_of_card(moment, hands) * _odds_of_close(view, moment, hands)


def sample(
    view: View, count: int, chance: Generator, fit: Fit = as_medium_would
) -> Deals:
    *past, now = moments(view)
    own = bits.bits_of(view.hand_to_move, view.trump)
    if view.stock_size:
        hands = _hands(view, now, own, count * CANDIDATES, chance)
        odds = _plausibility(view, [*past, now], hands, chance, fit)
        theirs = chance.choice(hands, count, p=odds / odds.sum())
    else:
        theirs = _hands(view, now, own, count, chance)
    unseen = now.possible[1 - now.seat] & ~own
    stock = _shuffled(unseen if now.stock else 0, count, chance)
    return deals_at(view, theirs, _without(stock, theirs))


def deals_at(view: View, theirs: Ints, stock: Ints) -> Deals:
    """The present position, once for each of the opponent's hands."""
    now, leader = moments(view)[-1], view.trick.leader
    own = np.full_like(theirs, bits.bits_of(view.hand_to_move, view.trump))

    def rows(*numbers: int) -> Ints:
        return np.outer(numbers, np.ones_like(theirs)).astype(np.int32)

    def leader_first(pair: tuple[int, ...]) -> Ints:
        return rows(pair[leader], pair[1 - leader])

    return Deals(
        number=np.arange(len(theirs)),
        leader=np.full_like(theirs, leader),
        hands=np.array([theirs, own] if now.lead else [own, theirs]),
        possible=leader_first(now.possible),
        shown=leader_first(now.shown),
        points=leader_first(view.points),
        tricks=leader_first(view.tricks_won),
        at_stake=leader_first(_at_stake(view)),
        face_up=np.full_like(theirs, now.face_up),
        stock=stock,
        lead=rows(now.lead)[: len(view.trick.cards)],
        is_unclaimed=is_manual(view) and bool(now.lead),
    )


def _at_stake(view: View) -> tuple[int, int]:
    if view.close is None:
        return 0, 0
    cost = failed_close_cost(view.close, view.failed_close)
    return (0, cost) if view.close.seat else (cost, 0)


def _hands(
    view: View, now: Moment, own: int, count: int, chance: Generator
) -> Ints:
    """Every hand that the opponent could hold is as likely as any other."""
    other = 1 - now.seat
    shown = now.shown[other]
    pool = _shuffled(now.possible[other] & ~own & ~shown, count, chance)
    unknown = pool[: view.hand_sizes[other] - shown.bit_count()]
    hands: Ints = np.bitwise_or.reduce(unknown) | shown
    return hands


def _shuffled(cards: int, count: int, chance: Generator) -> Ints:
    column = np.array(bits.members(cards), np.int32)[:, np.newaxis]
    return chance.permuted(column.repeat(count, axis=1), axis=0)


def _without(rows: Ints, hands: Ints) -> Ints:
    kept: Ints = rows.T[(rows & hands == 0).T]
    return kept.reshape(len(hands), len(kept) // len(hands)).T


def _plausibility(
    view: View, story: list[Moment], hands: Ints, chance: Generator, fit: Fit
) -> Odds:
    """How well each hand explains the opponent's choices so far.

    It walks back through the deal, giving back the cards that were played,
    and taking away one unshown card for each draw.
    """
    odds, other = np.ones(len(hands)), 1 - story[-1].seat
    for moment, after in zip(story[-2::-1], story[:0:-1], strict=True):
        if moment.lead and moment.stock:
            hands = _before_draw(hands, moment, after, other, chance)
        if moment.seat == other:
            hands = hands | moment.played
            odds *= fit(view, moment, hands)
            if stock_to_close(view, moment):
                odds *= np.where(hands & TRUMP_NINE, SURPRISE / 2, 1)
    return odds


def _before_draw(
    hands: Ints, before: Moment, after: Moment, seat: int, chance: Generator
) -> Ints:
    if exchanged := after.shown[seat] & before.face_up:
        hands = hands & ~exchanged | after.face_up
    if exchanged and not after.face_up:
        return hands
    cards = bits.spread(hands & ~before.shown[seat])
    drawn = (chance.random(cards.shape, np.float32) * (cards != 0)).argmax(0)
    earlier: Ints = hands ^ cards[drawn, np.arange(len(hands))]
    return earlier


def _odds_of_card(moment: Moment, hands: Ints) -> Odds:
    cards, liking = medium.appeal(moment.sight(hands))
    odds = np.exp((liking - liking.max(axis=0)) / np.float32(CARD_DOUBT))
    share = (odds * (cards == moment.played)).sum(axis=0) / odds.sum(axis=0)
    softened: Odds = share + SURPRISE / (cards != 0).sum(axis=0)
    return softened


def stock_to_close(view: View, moment: Moment) -> int:
    """The stock's size if extras were allowed before that card, and else 0."""
    closed = closing_trick(view) == moment.trick
    stock = TRICKS - 2 * moment.trick if closed else moment.stock
    return stock if not moment.lead and LEAST_STOCK <= stock < TRICKS else 0


def _odds_of_close(view: View, moment: Moment, hands: Ints) -> Odds | float:
    if not (stock := stock_to_close(view, moment)):
        return 1.0
    urge = medium.urge_to_close(replace(moment.sight(hands), stock=stock))
    closes = 1 / (1 + np.exp(-urge / CLOSE_DOUBT))
    odds: Odds = (1 - closes if moment.stock else closes) + SURPRISE / 5
    return odds
