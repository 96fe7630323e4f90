"""What the network is told of a position: only what the mover knows."""

from typing import NamedTuple

import numpy as np

from domain.bots.compiler import Record, compiled, count_bits, lowest_bit
from domain.bots.network import Rows, row
from domain.bots.santase import bits
from domain.bots.santase.bits import TRUMPS
from domain.bots.santase.fast.deal import (
    CLOSE,
    allows_extras,
    mover_of,
    playable,
    points_of,
)
from domain.games.santase.values import GOAL

# A suit's pattern has a ternary digit a card: gone, held, or perhaps theirs.
_TERNARY = np.array([int(f"{cards:b}", 3) for cards in range(64)])
_SUIT_POINTS = bits.points_of(np.arange(64))
_PHASES, _PATTERNS, _RANKS, _STEPS, _COUNTS = 4, 3**6, 6, 24, 7
_SCORES = GOAL + 1

ROWS = Rows()
_TRUMP_SUIT = ROWS.take(_PHASES, _PATTERNS)
_PLAIN_SUIT = ROWS.take(_PHASES, _PATTERNS)
_OWN_POINTS = ROWS.take(_PHASES, _SCORES)
_THEIR_POINTS = ROWS.take(_PHASES, _SCORES)
_STOCK = ROWS.take(_PHASES, _COUNTS, _RANKS)
_LEAD = ROWS.take(_PHASES, 2, _RANKS)
_TRUMPS_SHOWN = ROWS.take(_PHASES, 64)
_CLOSER = ROWS.take(_PHASES, 3, _COUNTS, 2)
_TOPS = ROWS.take(_PHASES, _STEPS, _COUNTS)
_TOP_TRUMPS = ROWS.take(_PHASES, _STEPS, _COUNTS)

_KINDS = _PHASES * 2
"""A card's kind is the phase, and whether it is a trump."""
_IN_SUIT = ROWS.take(_KINDS, _RANKS, _PATTERNS // 3)
_BY_STOCK = ROWS.take(_KINDS, _RANKS, _COUNTS)
_BY_LEAD = ROWS.take(_KINDS, _RANKS, 2, 2, _RANKS)
_BY_RESULT = ROWS.take(_PHASES, 2, _SCORES)
_BY_SHOWN = ROWS.take(_KINDS, _RANKS, 3, 2)
_BY_TRUMPS = ROWS.take(_KINDS, 2, _COUNTS, _COUNTS)
_BY_TOPS = ROWS.take(_KINDS, 2, 2, _STEPS)
_BY_TOP_TRUMPS = ROWS.take(_KINDS, 2, 2, _STEPS)
_BY_THEIR_POINTS = ROWS.take(_KINDS, 2, 2, _SCORES // 4 + 1)
_BY_FACE_UP = ROWS.take(_KINDS, 2, _RANKS, 2, 2)

_CLOSE_SUITS = ROWS.take(2, _PATTERNS)
_CLOSE_POINTS = ROWS.take(2, _SCORES)
_CLOSE_TOPS = ROWS.take(2, _STEPS, _COUNTS)
_CLOSE_STOCK = ROWS.take(_COUNTS, 2)
_CLOSE_SHOWN = ROWS.take(64)


class _Sight(NamedTuple):
    phase: int
    """Twice whether play is strict, plus whether a card has been led."""
    hand: int
    theirs: int
    shown: int
    points: int
    their_points: int
    tops: int
    after_tops: int
    """Steps of three points that the top cards and a marriage leave to make."""
    after_top_trumps: int


@compiled
def describe(deal: Record, offer: Record) -> None:
    sight, cards, offer.count = _sight_of(deal), playable(deal), 0
    _describe_position(deal, sight, offer)
    while cards:
        _describe_card(deal, sight, cards & -cards, offer)
        cards &= cards - 1
    if allows_extras(deal):
        _describe_close(deal, sight, offer)


@compiled
def _sight_of(deal: Record) -> _Sight:
    seat = mover_of(deal)
    hand, points = int(deal.hands[seat]), min(int(deal.points[seat]), GOAL)
    theirs = deal.possible[1 - seat] & ~hand
    tops = hand & ~bits.below(theirs)
    needed = GOAL - points - bits.marriage_worth(hand & bits.spouses(hand))
    return _Sight(
        2 * (deal.stock_size == 0) + (deal.lead != 0),
        hand,
        theirs,
        int(deal.shown[1 - seat]),
        points,
        min(int(deal.points[1 - seat]), GOAL),
        tops,
        _steps_left(needed, tops),
        _steps_left(needed, tops & TRUMPS),
    )


@compiled
def _steps_left(needed: int, cards: int) -> int:
    for shift in range(0, 32, 8):
        needed -= _SUIT_POINTS[cards >> shift & TRUMPS]
    return min(max(needed + 11, 0) // 3, _STEPS - 1)


@compiled
def _pattern(sight: _Sight, suit: int) -> int:
    hand, theirs = sight.hand >> 8 * suit, sight.theirs >> 8 * suit
    return int(_TERNARY[hand & TRUMPS] + 2 * _TERNARY[theirs & TRUMPS])


@compiled
def _rank(card: int) -> int:
    return lowest_bit(card) & 7


@compiled
def _describe_position(deal: Record, sight: _Sight, offer: Record) -> None:
    rows, phase, seat = offer.shared, sight.phase, mover_of(deal)
    rows[0] = row(_TRUMP_SUIT, (phase, _pattern(sight, 0)))
    for suit in range(1, 4):
        rows[suit] = row(_PLAIN_SUIT, (phase, _pattern(sight, suit)))
    rows[4] = row(_OWN_POINTS, (phase, sight.points))
    rows[5] = row(_THEIR_POINTS, (phase, sight.their_points))
    face_up = _rank(int(deal.stock[0])) if deal.stock_size else 0
    rows[6] = row(_STOCK, (phase, deal.stock_size // 2, face_up))
    rows[7] = row(
        _LEAD, (phase, deal.lead & TRUMPS != 0, _rank(int(deal.lead)))
    )
    rows[8] = row(_TRUMPS_SHOWN, (phase, sight.shown & TRUMPS))
    closer = (deal.at_stake[seat] > 0) + 2 * (deal.at_stake[1 - seat] > 0)
    is_known = count_bits(sight.theirs) <= count_bits(sight.hand) + 2
    rows[9] = row(_CLOSER, (phase, closer, count_bits(sight.hand), is_known))
    rows[10] = row(_TOPS, (phase, sight.after_tops, count_bits(sight.tops)))
    out = count_bits(sight.theirs & TRUMPS)
    rows[11] = row(_TOP_TRUMPS, (phase, sight.after_top_trumps, out))


@compiled
def _describe_card(
    deal: Record, sight: _Sight, card: int, offer: Record
) -> None:
    rows, rank, lead = offer.own[offer.count], _rank(card), int(deal.lead)
    offer.moves[offer.count] = card
    offer.count += 1
    kind, suit = 2 * sight.phase + (card & TRUMPS != 0), bits.suits_of(card)
    is_top = card & sight.tops != 0
    takes = card & bits.takers(lead) != 0 if lead else is_top
    rows[0] = row(_IN_SUIT, (kind, rank, _pattern_round(sight, card)))
    rows[1] = row(_BY_STOCK, (kind, rank, deal.stock_size // 2))
    led = kind, rank, lead & suit != 0, lead & TRUMPS != 0, _rank(lead)
    rows[2] = row(_BY_LEAD, led)
    result = min(_takers_points(deal, sight, card, takes), GOAL)
    rows[3] = row(_BY_RESULT, (sight.phase, takes, result))
    shown, is_under = sight.shown & suit, card & bits.below(sight.shown) != 0
    rows[4] = row(_BY_SHOWN, (kind, rank, min(count_bits(shown), 2), is_under))
    held, out = (
        count_bits(sight.hand & TRUMPS),
        count_bits(sight.theirs & TRUMPS),
    )
    rows[5] = row(_BY_TRUMPS, (kind, takes, held, out))
    rows[6] = row(_BY_TOPS, (kind, is_top, takes, sight.after_tops))
    rows[7] = row(_BY_TOP_TRUMPS, (kind, is_top, takes, sight.after_top_trumps))
    rows[8] = row(
        _BY_THEIR_POINTS, (kind, is_top, takes, sight.their_points // 4)
    )
    face_up = _rank(int(deal.stock[0])) if deal.stock_size else 0
    has_nine = sight.hand & ~card & bits.TRUMP_NINE != 0
    rows[9] = row(
        _BY_FACE_UP, (kind, takes, face_up, deal.stock_size == 2, has_nine)
    )


@compiled
def _pattern_round(sight: _Sight, card: int) -> int:
    """That of the suit's five other cards."""
    shift, lower = lowest_bit(card) & 24, (1 << _rank(card)) - 1
    hand, theirs = sight.hand >> shift & TRUMPS, sight.theirs >> shift & TRUMPS
    hand = hand & lower | hand >> 1 & ~lower
    theirs = theirs & lower | theirs >> 1 & ~lower
    return int(_TERNARY[hand] + 2 * _TERNARY[theirs])


@compiled
def _takers_points(deal: Record, sight: _Sight, card: int, takes: bool) -> int:
    """With a marriage that the mover declares now, or could next."""
    if not deal.lead:
        married = bits.marriage_worth(sight.hand & bits.spouses(card))
        return sight.points + married + points_of(card) * takes
    trick, rest = points_of(card) + points_of(int(deal.lead)), sight.hand ^ card
    if takes:
        return (
            sight.points
            + trick
            + bits.marriage_worth(rest & bits.spouses(rest))
        )
    return sight.their_points + trick


@compiled
def _describe_close(deal: Record, sight: _Sight, offer: Record) -> None:
    rows, offer.moves[offer.count] = offer.own[offer.count], CLOSE
    offer.count += 1
    for suit in range(4):
        rows[suit] = row(_CLOSE_SUITS, (suit > 0, _pattern(sight, suit)))
    rows[4] = row(_CLOSE_POINTS, (0, sight.points))
    rows[5] = row(_CLOSE_POINTS, (1, sight.their_points))
    rows[6] = row(_CLOSE_TOPS, (0, sight.after_tops, count_bits(sight.tops)))
    out = count_bits(sight.theirs & TRUMPS)
    rows[7] = row(_CLOSE_TOPS, (1, sight.after_top_trumps, out))
    is_cheap = deal.failed_close < 3 and sight.their_points > 0
    rows[8] = row(_CLOSE_STOCK, (deal.stock_size // 2, is_cheap))
    rows[9] = row(_CLOSE_SHOWN, (sight.shown & TRUMPS,))
