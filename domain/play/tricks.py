"""What trick games have in common."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec

from domain.cards.card import Card, Cards, Suit
from domain.cards.decks import Deck
from domain.errors import BadValue, IllegalMove, not_a_move
from domain.play.events import Beat, Event
from domain.play.picture import Spread
from domain.play.players import YOU
from domain.play.wording import Names, counted, faces, midway, possessive

Strength = Mapping[Card, int]
"""Orders the cards of each suit."""


class Play(msgspec.Struct, frozen=True):
    """The command to play a card."""

    card: Card

    def __str__(self) -> str:
        return f"play {self.card.code}"


PLAYS = {card: Play(card) for card in Deck.SORTED}


class CardPlayed(Event, frozen=True, tag="card-played"):
    seat: int
    card: Card


class TrickTaken(Event, frozen=True, tag="trick-taken"):
    beat = Beat.TRICK
    seat: int
    points: int


class Trick(msgspec.Struct, frozen=True):
    """The cards in the order played, from `leader` onwards."""

    leader: int
    cards: Cards = ()
    taker: int | None = None

    def by_seat(self, seats: int) -> dict[int, Card]:
        return {(self.leader + n) % seats: c for n, c in enumerate(self.cards)}


def read_play(text: str, notation: str) -> Play:
    """`play QH`, or the bare card."""
    verb, _, rest = text.partition(" ")
    try:
        return Play(Card.parse(rest if verb.lower() == "play" else text))
    except BadValue:
        raise not_a_move(text, notation) from None


def check_held(card: Card, hand: Cards) -> None:
    if card not in hand:
        raise IllegalMove(f"You do not hold {card.short}.")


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


def describe_play(event: CardPlayed | TrickTaken, names: Names) -> str:
    if isinstance(event, CardPlayed):
        return f"{names[event.seat]} played {event.card.short}."
    worth = counted(event.points, "point")
    return f"{names[event.seat]} took the trick, worth {worth}."


def whose_deal(dealer: str) -> str:
    return f"It was {'your' if dealer == YOU else possessive(dealer)} deal"


def describe_dealing(
    opening: str, hands: Iterable[Cards | None], names: Names
) -> str:
    """The opening words, and then each hand that the viewer has seen."""
    held = zip(map(midway, names), hands, strict=True)
    got = [f"{name} got {faces(hand)}" for name, hand in held if hand]
    joint = ": " if len(got) > 1 else ", and " * len(got)
    return f"{opening}{joint}{'; '.join(got)}."


def hand_spreads(
    hands: Sequence[Cards | None], sizes: Sequence[int], names: Names
) -> list[Spread]:
    """Each seat's cards, face down where the viewer has not seen them."""
    return [
        Spread(f"{possessive(name)} hand", hand or (None,) * size, seat)
        for seat, (hand, size, name) in enumerate(
            zip(hands, sizes, names, strict=True)
        )
    ]


def trick_spreads(
    finished: Sequence[Trick], in_play: Trick, names: Names
) -> list[Spread]:
    """The last trick and the one in play, whichever of them has cards."""
    shown = (*finished[-1:], in_play)
    return [_trick_spread(trick, names) for trick in shown if trick.cards]


def _trick_spread(trick: Trick, names: Names) -> Spread:
    if trick.taker is None:
        note = f"{midway(names[trick.leader])} led"
        return Spread("Trick", trick.cards, note=note)
    note = f"{midway(names[trick.taker])} took it"
    return Spread("Last trick", trick.cards, note=note)
