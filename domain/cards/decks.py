"""The four decks, which differ only in their ranks and their hands."""

from collections import Counter
from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

from domain.cards.card import Card, Cards
from domain.cards.hands import BeloteHand, Hand, Pile, SixtySixHand, WarHand
from domain.cards.orders import (
    BELOTE_ORDER,
    FULL_ORDER,
    SIXTY_SIX_ORDER,
    full_deck,
    in_deck_order,
)
from domain.cards.shuffle import fresh_seed, shuffled
from domain.errors import BadValue
from domain.message import Message

Dealt = TypeVar("Dealt", bound=Hand)
_REPEATED = Message("repeated-card", "The {card} is in the deck {n} times.")


class BaseDeck(Pile, Generic[Dealt]):
    """A deck of one game's cards: the given ones, top first, or all."""

    SORTED: ClassVar[Cards]
    HAND_SIZE: ClassVar[int]
    _hand_type: type[Dealt]

    def __init__(self, cards: Iterable[Card] | None = None) -> None:
        super().__init__(self.SORTED if cards is None else cards)
        for card, count in Counter(self).items():
            self._check(card, count)

    def __str__(self) -> str:
        return "\n".join(map(str, self))

    @property
    def top_card(self) -> Card:
        return self._cards[self._place(0)]

    @property
    def bottom_card(self) -> Card:
        return self._cards[self._place(-1)]

    def draw_top_card(self) -> Card:
        return self._cards.pop(self._place(0))

    def draw_bottom_card(self) -> Card:
        return self._cards.pop(self._place(-1))

    def shuffle(self, seed: object = None) -> None:
        text = fresh_seed() if seed is None else str(seed)
        self._cards = shuffled(self, text, 0)

    def sort(self) -> None:
        self._cards = list(in_deck_order(self, self.SORTED))

    def deal(self) -> Dealt:
        """Takes a hand from the top, or what is left if that is less."""
        hand = self._hand_type(self._cards[: self.HAND_SIZE])
        del self._cards[: self.HAND_SIZE]
        return hand

    def _check(self, card: Card, count: int) -> None:
        args = {"deck": type(self).__name__, "card": str(card), "n": count}
        if card not in self.SORTED:
            raise BadValue("not-in-deck", "A {deck} has no {card}.", **args)
        if count > 1:
            raise BadValue(_REPEATED.using(**args))


class Deck(BaseDeck[Hand]):
    SORTED = full_deck(FULL_ORDER)
    HAND_SIZE = 5
    _hand_type = Hand


class WarDeck(BaseDeck[WarHand]):
    SORTED = full_deck(FULL_ORDER)
    HAND_SIZE = 26
    _hand_type = WarHand


class BeloteDeck(BaseDeck[BeloteHand]):
    SORTED = full_deck(BELOTE_ORDER)
    HAND_SIZE = 8
    _hand_type = BeloteHand


class SixtySixDeck(BaseDeck[SixtySixHand]):
    SORTED = full_deck(SIXTY_SIX_ORDER)
    HAND_SIZE = 6
    _hand_type = SixtySixHand
