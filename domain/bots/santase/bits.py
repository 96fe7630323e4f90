"""Sets of cards as integers, for many deals at once.

Each suit has a byte, with trumps in the lowest. Its six low bits run from the
nine up to the ace. One card is a set with one bit.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from domain.cards.card import Card, Suit
from domain.games.santase.values import (
    DECK,
    FORTY,
    RANK_POINTS,
    STRENGTH,
    TWENTY,
    suits_from,
)

Ints = NDArray[np.signedinteger[Any]]
"""Its last axis has one item a deal."""
Flags = NDArray[np.bool_]
Sets = TypeVar("Sets", int, Ints)

NINES, JACKS, QUEENS, KINGS, TENS, ACES = (0x01010101 << n for n in range(6))
BIG = TENS | ACES
EVERY_CARD = 0x3F3F3F3F
TRUMPS = 0x3F
PLAIN = EVERY_CARD ^ TRUMPS
TRUMP_NINE = TRUMPS & NINES

_SPARE_BITS = 0x40404040
_BITS = {
    trump: {
        card: 1 << 8 * suits_from(trump).index(card.suit) + STRENGTH[card]
        for card in DECK
    }
    for trump in Suit
}
_SUIT_POINTS = np.array(
    [
        sum(points for n, points in enumerate(RANK_POINTS) if byte >> n & 1)
        for byte in range(256)
    ],
    np.int32,
)
_TWO_SUIT_POINTS = np.add.outer(_SUIT_POINTS[:64], _SUIT_POINTS).ravel()
_WORTH_AT_LEAST = np.array(
    [
        sum(NINES << n for n, got in enumerate(RANK_POINTS) if got >= wanted)
        for wanted in range(max(RANK_POINTS) + 2)
    ],
    np.int32,
)


def bits_of(cards: Iterable[Card | None], trump: Suit) -> int:
    return sum(_BITS[trump][card] for card in cards if card is not None)


def members(cards: int) -> list[int]:
    return [1 << n for n in range(cards.bit_length()) if cards >> n & 1]


def below(cards: Sets) -> Sets:
    """Every card that one of these outranks in its own suit."""
    found = (cards >> 1 | cards >> 2) & EVERY_CARD
    found |= found >> 2 & EVERY_CARD
    return found | found >> 2 & EVERY_CARD


def suits_of(cards: Sets) -> Sets:
    """Every card of each suit that these have a card in."""
    carried = (cards + EVERY_CARD) & _SPARE_BITS
    return carried - (carried >> 6)


def spouses(cards: Sets) -> Sets:
    return (cards & QUEENS) << 1 | (cards & KINGS) >> 1


def but_the_best(cards: Sets) -> Sets:
    """These without the highest of each suit."""
    return cards & below(cards)


def takers(lead: Sets) -> Sets:
    """The cards that would take the trick."""
    suit = suits_of(lead)
    return (suit & -(lead << 1)) | (TRUMPS & ~suit)


def strict_replies(hand: Sets, lead: Sets) -> Sets:
    suited = hand & suits_of(lead)
    pool = suited | hand * (suited == 0)
    taking = pool & takers(lead)
    replies: Sets = taking | pool * (taking == 0)
    return replies


def ruled_out(lead: Sets, reply: Sets) -> Sets:
    """The cards that a strict reply shows its player not to hold."""
    suit, taking = suits_of(lead), takers(lead)
    owed = suit | TRUMPS * (reply & (suit | TRUMPS) == 0)
    ducked = suit & taking * (reply & taking == 0)
    lacked: Sets = ducked | owed * (reply & suit == 0)
    return lacked


def marriage_worth(married: Sets) -> Sets:
    """What the best of these halves would score if it were led."""
    in_trumps = married & TRUMPS != 0
    worth: Sets = TWENTY * (married != 0) + (FORTY - TWENTY) * in_trumps
    return worth


def points_of_card(card: int) -> int:
    return RANK_POINTS[(card.bit_length() - 1) % 8]


def count(cards: Ints) -> Ints:
    return np.bitwise_count(cards).astype(np.int32)


def points_of(cards: Ints) -> Ints:
    low, high = cards & 0xFFFF, cards >> 16
    return _TWO_SUIT_POINTS.take(low) + _TWO_SUIT_POINTS.take(high)


def worth_at_least(points: Ints) -> Ints:
    return _WORTH_AT_LEAST.take(points, mode="clip")


def spread(hand: Ints) -> Ints:
    """A row for each card of the hand. A shorter hand is padded with 0."""
    longest = np.bitwise_count(hand).max(initial=1)
    rows = np.empty((longest, len(hand)), np.int32)
    for row in rows:
        row[:] = hand & -hand
        hand = hand ^ row
    return rows
