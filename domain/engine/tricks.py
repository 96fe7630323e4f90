"""What trick games have in common."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

import msgspec

from domain.cards.card import Card, Cards, Suit
from domain.cards.decks import Deck
from domain.engine.events import Beat, Event, told
from domain.engine.picture import Spread
from domain.engine.units import points
from domain.errors import BadValue, IllegalMove, not_a_move
from domain.message import Message, Names, label

Strength = Mapping[Card, int]
"""Orders the cards of each suit."""


class Play(msgspec.Struct, frozen=True):
    """The command to play a card."""

    card: Card

    def __str__(self) -> str:
        return f"play {self.card.code}"


class AnnouncedPlay(Play, frozen=True):
    """A card, and a word that is said as it is played."""

    word: str

    def __str__(self) -> str:
        return f"play {self.card.code} {self.word}"


PLAYS = {card: Play(card) for card in Deck.SORTED}
_SPELT = {str(play): play for play in PLAYS.values()}


class CardPlayed(Event, frozen=True, tag="card-played"):
    seat: int
    card: Card


class TrickTaken(Event, frozen=True, tag="trick-taken"):
    beat = Beat.TRICK
    seat: int
    points: int


class Trick(msgspec.Struct, frozen=True, gc=False):
    """The cards in the order played, from `leader` onwards."""

    leader: int
    cards: Cards = ()
    taker: int | None = None

    def by_seat(self, seats: int) -> dict[int, Card]:
        return {(self.leader + n) % seats: c for n, c in enumerate(self.cards)}


class TrickView(Protocol):
    """What the views of all trick games have."""

    @property
    def to_move(self) -> int | None: ...
    @property
    def hands(self) -> Sequence[Cards | None]: ...
    @property
    def trick(self) -> Trick: ...
    @property
    def tricks(self) -> Sequence[Trick]: ...


def read_play(text: str, how: Message, word: str | None = None) -> Play:
    """`play QH`, or the bare card. The game's `word` may follow either."""
    if play := _SPELT.get(text):
        return play
    words = text.split()
    said = word if words[1:] and words[-1].lower() == word else None
    start = 1 if text.lower().startswith("play ") else 0
    try:
        card = Card.parse(" ".join(words[start : -1 if said else None]))
    except BadValue:
        raise not_a_move(text, how) from None
    return AnnouncedPlay(card, said) if said else Play(card)


def check_held(card: Card, hand: Cards) -> None:
    if card not in hand:
        raise IllegalMove("not-held", "You do not hold {card}.", card=card)


def cards_played(finished: Sequence[Trick], in_play: Trick) -> list[Card]:
    return [card for trick in (*finished, in_play) for card in trick.cards]


def beats(
    card: Card, best: Card, trump: Suit | None, strength: Strength
) -> bool:
    """Does the card take the trick from the one that is winning it?"""
    if card.suit is best.suit:
        return strength[card] > strength[best]
    return card.suit is trump


def winning_place(cards: Cards, trump: Suit | None, strength: Strength) -> int:
    """Which of a trick's cards, from 0, is taking it so far."""
    best = 0
    for place in range(1, len(cards)):
        if beats(cards[place], cards[best], trump, strength):
            best = place
    return best


def describe_play(event: CardPlayed | TrickTaken, names: Names) -> Message:
    if isinstance(event, CardPlayed):
        return told(event, names, label("{who} played {card}."))
    form = label("{who} took the trick, worth {points}.")
    return told(event, names, form, points=points(event.points))


def hands_got(
    hands: Iterable[Cards | None], names: Names
) -> tuple[Message, ...]:
    """A phrase for each hand that the viewer has seen."""
    return tuple(
        label("{who} got {cards}", who=who, cards=hand)
        for who, hand in zip(names, hands, strict=True)
        if hand
    )


def hand_spreads(
    hands: Sequence[Cards | None], sizes: Sequence[int], names: Names
) -> list[Spread]:
    """Each seat's cards, face down where the viewer has not seen them."""
    return [
        Spread(
            label("{who:whose} hand", who=names[seat]),
            hand or (None,) * sizes[seat],
            seat,
        )
        for seat, hand in enumerate(hands)
    ]


def trick_spreads(
    finished: Sequence[Trick], in_play: Trick, names: Names
) -> list[Spread]:
    """The last trick and the one in play, whichever of them has cards."""
    shown = (*finished[-1:], in_play)
    return [_trick_spread(trick, names) for trick in shown if trick.cards]


def _trick_spread(trick: Trick, names: Names) -> Spread:
    if trick.taker is None:
        note = label("{who:mid} led", who=names[trick.leader])
        return Spread(label("Trick"), trick.cards, note=note)
    note = label("{who:mid} took it", who=names[trick.taker])
    return Spread(label("Last trick"), trick.cards, note=note)
