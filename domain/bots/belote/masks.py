"""Sets of cards as 32 bits: a byte a suit, each from the seven to the ace."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache

from domain.cards.card import Card, Cards, Suit
from domain.engine.tricks import beats
from domain.games.belote.contracts import RUN_ORDER, Contract
from domain.games.belote.duties import must_undertrump
from domain.games.belote.house_rules import HouseRules

CARDS = tuple(Card(rank, suit) for suit in Suit for rank in RUN_ORDER)
NUMBER = {card: number for number, card in enumerate(CARDS)}
BIT = {card: 1 << number for card, number in NUMBER.items()}
SUIT_MASK = {suit: 0xFF << 8 * place for place, suit in enumerate(Suit)}
ALL = (1 << len(CARDS)) - 1


class Role(IntEnum):
    """What a suit is under a contract."""

    SIDE = 0
    TRUMP = 1
    NO_TRUMPS = 2
    ALL_TRUMPS = 3


def role_of(suit: Suit, contract: Contract) -> Role:
    if contract.trump is not None:
        return Role.TRUMP if suit is contract.trump else Role.SIDE
    return Role.ALL_TRUMPS if contract.in_trump_order else Role.NO_TRUMPS


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def cards_in(mask: int) -> Cards:
    return tuple(card for card in CARDS if mask & BIT[card])


def trumps(contract: Contract) -> int:
    return SUIT_MASK[contract.trump] if contract.trump else 0


@cache
def beating(best: Card, contract: Contract) -> int:
    """The cards that would take a trick from that one."""
    trump, strength = contract.trump, contract.strength
    return mask_of(c for c in CARDS if beats(c, best, trump, strength))


@cache
def above(card: Card, contract: Contract) -> int:
    """The higher cards of its own suit."""
    return beating(card, contract) & SUIT_MASK[card.suit]


def demands(
    contract: Contract,
    led: Suit,
    best: Card,
    is_partners: bool,
    house: HouseRules,
) -> tuple[int, ...]:
    """A follower must play from the first of these that the hand can meet."""
    winners, suit = beating(best, contract), SUIT_MASK[led]
    raises = winners & suit if led in contract.in_trump_order else 0
    ruffs = [winners, trumps(contract)] if must_undertrump(house) else [winners]
    return raises, suit, *(0 if is_partners else cards for cards in ruffs)
