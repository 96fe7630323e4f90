"""Telling apart the cards of a hand that are played for the same reason."""

from collections import Counter
from collections.abc import Mapping

from domain.cards.card import Card, Cards
from domain.engine.contracts import Command
from domain.engine.tricks import Play
from domain.message import Message, label


def told_apart(
    reasons: Mapping[Command, Message], hand: Cards
) -> dict[Command, Message]:
    """Where two cards share a reason, each says what it leaves of its suit."""
    uses = Counter(reasons.values())
    return {
        move: _with_rest(why, move.card, hand)
        if isinstance(move, Play) and uses[why] > 1
        else why
        for move, why in reasons.items()
    }


def _with_rest(why: Message, card: Card, hand: Cards) -> Message:
    if rest := tuple(c for c in hand if c.suit is card.suit and c != card):
        return label("{does}, keeping {cards}", does=why, cards=rest)
    return label("{does}, the last of your {suit}", does=why, suit=card.suit)
