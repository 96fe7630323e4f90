"""Poker hands as strings such as "10♥", and the one hand evaluator."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache, cmp_to_key
from typing import TypeVar

from domain.cards.card import NAMES, RANKS, SUITS, Card, Rank
from domain.cards.orders import stretches
from domain.errors import BadValue, quoted

AnyCard = str | Card
AnyHand = Collection[AnyCard]
Sortable = TypeVar("Sortable", bound=AnyCard)

HAND_SIZE = 5
ACE_LOW_ORDER = (Rank.ACE, *RANKS)
ROYAL_NAMES = frozenset(NAMES[-HAND_SIZE:])
_SUIT_SIGNS = frozenset(SUITS)
_BY_REPEATS = {
    (5,): "four-of-a-kind",  # Only a hand with a repeated card has five.
    (4, 1): "four-of-a-kind",
    (3, 2): "full-house",
    (3, 1, 1): "three-of-a-kind",
    (2, 2, 1): "two-pair",
    (2, 1, 1, 1): "one-pair",
    (1, 1, 1, 1, 1): "high-card",
}
CATEGORIES = (
    "high-card",
    "one-pair",
    "two-pair",
    "three-of-a-kind",
    "straight",
    "flush",
    "full-house",
    "four-of-a-kind",
    "straight-flush",
    "royal-flush",
)


def to_name(card: AnyCard) -> str:
    return (card.short if isinstance(card, Card) else card)[:-1]


def to_suit(card: AnyCard) -> str:
    return (card.short if isinstance(card, Card) else card)[-1:]


def is_valid_card(card: object) -> bool:
    if not isinstance(card, str | Card):
        return False
    return to_name(card) in NAMES and to_suit(card) in _SUIT_SIGNS


def is_valid_hand(hand: object) -> bool:
    """Exactly five valid cards. Repeats are not checked."""
    if not isinstance(hand, Collection):
        return False
    return len(hand) == HAND_SIZE and all(map(is_valid_card, hand))


def compare_cards(a: AnyCard, b: AnyCard) -> int:
    return _place(a) - _place(b)


def sort_hand(hand: Iterable[Sortable]) -> list[Sortable]:
    return sorted(hand, key=cmp_to_key(compare_cards))


def is_flush(hand: AnyHand) -> bool:
    return is_valid_hand(hand) and _is_suited(hand)


def is_straight(hand: AnyHand, ace_low: bool = False) -> bool:
    return is_valid_hand(hand) and _is_run(map(to_name, hand), ace_low)


def is_straight_flush(hand: AnyHand, ace_low: bool = False) -> bool:
    return is_flush(hand) and is_straight(hand, ace_low)


def is_royal_flush(hand: AnyHand) -> bool:
    return is_straight_flush(hand) and {*map(to_name, hand)} == ROYAL_NAMES


def classify_hand(hand: AnyHand) -> str:
    """The strongest of `CATEGORIES` that the hand makes. A 2 3 4 5 counts."""
    if not is_valid_hand(hand):
        raise BadValue(
            "not-a-hand", "{it} is not a hand of five cards.", it=quoted(hand)
        )
    return classify_names(tuple(sorted(map(to_name, hand))), _is_suited(hand))


@cache
def classify_names(names: tuple[str, ...], suited: bool) -> str:
    """A hand's category depends on no more than this."""
    repeats = tuple(sorted(Counter(names).values(), reverse=True))
    made = [_BY_REPEATS[repeats], "flush" if suited else "high-card"]
    if _is_run(names, ace_low=True):
        made.append(_straight_category(names, suited))
    return max(made, key=CATEGORIES.index)


def _straight_category(names: Iterable[str], suited: bool) -> str:
    if not suited:
        return "straight"
    return "royal-flush" if {*names} == ROYAL_NAMES else "straight-flush"


def _place(card: AnyCard) -> int:
    if not is_valid_card(card):
        raise BadValue(
            "not-a-card", "{it} is not a card such as 10♥.", it=quoted(card)
        )
    return len(SUITS) * NAMES.index(to_name(card)) + SUITS.index(to_suit(card))


def _is_suited(hand: AnyHand) -> bool:
    return len({*map(to_suit, hand)}) == 1


def _is_run(names: Iterable[str], ace_low: bool) -> bool:
    order = ACE_LOW_ORDER if ace_low else RANKS
    found = stretches({*map(Rank, names)}, order)
    return any(len(stretch) == HAND_SIZE for stretch in found)
