"""Telling when the player on lead must take every trick that is left."""

from collections.abc import Collection

from domain.cards.card import Card, Cards, Suit
from domain.engine.tricks import Strength


def winning_order(
    hand: Cards, out: Collection[Card], trump: Suit | None, strength: Strength
) -> Cards:
    """An order of leads that takes every trick, or none if there is none.

    `out` is all that the others may hold. They must follow suit, and any one
    of them may have the whole of what is out in a suit.
    """
    order = sorted(hand, key=lambda c: (c.suit is not trump, -strength[c]))
    for suit in Suit:
        own = [strength[card] for card in order if card.suit is suit]
        theirs = [strength[card] for card in out if card.suit is suit]
        is_beaten = any(height < max(theirs) for height in own[: len(theirs)])
        is_ruffed = suit is trump and len(own) < min(len(theirs), len(hand))
        if is_beaten or is_ruffed:
            return ()
    return tuple(order)
