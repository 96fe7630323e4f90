"""The hands that the decks deal."""

from collections.abc import Iterable, Iterator, Sized

from domain.cards.card import AnyRank, AnySuit, Card, Rank, Suit
from domain.cards.orders import (
    BELOTE_ORDER,
    has_carre,
    marriages,
    order_of,
    runs,
)
from domain.errors import BadValue, quoted

WAR_CARDS_DOWN = 3
AnyOrder = Iterable[AnyRank] | None


def allows_face_up(pile: Sized) -> bool:
    """Is the pile too short to lay a war's full share of cards down?"""
    return len(pile) <= WAR_CARDS_DOWN


def _checked(card: object) -> Card:
    if not isinstance(card, Card):
        raise BadValue(
            "not-a-card",
            "{given} is not a Card: Card.parse makes one.",
            given=quoted(card),
        )
    return card


class Pile:
    """Cards in an order, the first on top."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._cards = list(map(_checked, cards))

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __contains__(self, card: object) -> bool:
        return card in self._cards

    def __repr__(self) -> str:
        faces = " ".join(card.short for card in self)
        return f"<{type(self).__name__} {faces}>"

    @property
    def size(self) -> int:
        return len(self._cards)

    def _place(self, end: int) -> int:
        if not self._cards:
            raise IndexError(f"This {type(self).__name__} has no cards left.")
        return end


class Hand(Pile):
    """The cards that one player holds."""

    def add(self, card: Card) -> None:
        self._cards.append(_checked(card))

    def replace(self, position: int, card: Card) -> None:
        if not 0 <= position < len(self):
            raise IndexError(f"This hand has no position {position}.")
        self._cards[position] = _checked(card)

    def display(self, start: int = 0) -> str:
        """Two aligned lines: the positions over the cards."""
        numbers = [str(start + position) for position in range(len(self))]
        rows = numbers, [card.short for card in self]
        lines = (" | ".join(cell.ljust(3) for cell in row) for row in rows)
        return "\n".join(line.rstrip() for line in lines)


class WarHand(Hand):
    def play_card(self) -> Card:
        return self._cards.pop(self._place(0))

    def allows_face_up(self) -> bool:
        return allows_face_up(self)


class BeloteHand(Hand):
    """Runs follow the deck's order, unless another `order` is given."""

    def highest_of_suit(self, suit: AnySuit) -> Card | None:
        wanted = Suit(suit)
        held = (card for card in self if card.suit is wanted)
        return max(held, key=lambda c: BELOTE_ORDER.index(c.rank), default=None)

    def has_belote(self) -> bool:
        return bool(marriages(self._cards))

    def has_tierce(self, order: AnyOrder = None) -> bool:
        return self._has_run(3, order)

    def has_quarte(self, order: AnyOrder = None) -> bool:
        return self._has_run(4, order)

    def has_quint(self, order: AnyOrder = None) -> bool:
        return self._has_run(5, order)

    def has_carre_of_jacks(self) -> bool:
        return has_carre(self, Rank.JACK)

    def has_carre_of_nines(self) -> bool:
        return has_carre(self, Rank.NINE)

    def has_carre_of_aces(self) -> bool:
        return has_carre(self, Rank.ACE)

    def _has_run(self, length: int, order: AnyOrder) -> bool:
        ranks = BELOTE_ORDER if order is None else order_of(order)
        return bool(runs(self._cards, ranks, least=length))


class SixtySixHand(Hand):
    def has_twenty(self, trump: AnySuit) -> bool:
        return bool({*marriages(self._cards)} - {Suit(trump)})

    def has_forty(self, trump: AnySuit) -> bool:
        return Suit(trump) in marriages(self._cards)
