"""Who stops a deal at 66, and when they may."""

from domain.cards.card import Card, Cards
from domain.cards.orders import spouse
from domain.engine.tricks import AnnouncedPlay
from domain.errors import IllegalMove
from domain.games.santase.notation import Command, Extra
from domain.games.santase.values import GOAL
from domain.games.santase.view import View


def is_manual(table: View) -> bool:
    """The option `claim`: do the players count to 66 themselves?"""
    return table.claim == "manual"


def stops_by_itself(table: View) -> bool:
    return not is_manual(table) and max(table.points) >= GOAL


def shows_count(table: View) -> bool:
    return not is_manual(table) or table.result is not None


def on_offer(table: View, hand: Cards) -> list[Command]:
    """True or false, or the offer would do the counting."""
    if not is_manual(table) or table.trick.cards or not hand:
        return []
    halves = (card for card in hand if marries(table, hand, card))
    word = Extra.CLAIM.value
    return [Extra.CLAIM, *(AnnouncedPlay(card, word) for card in halves)]


def marries(table: View, hand: Cards, lead: Card) -> bool:
    return bool(table.tricks) and spouse(lead) in hand


def check(table: View, hand: Cards, claim: Command) -> None:
    if not is_manual(table):
        raise IllegalMove(
            "claimed-for-you",
            "At this table nobody claims: the deal stops by itself at 66.",
        )
    if table.trick.cards:
        raise IllegalMove(
            "not-on-lead", "You can claim only when it is your lead."
        )
    if claim not in on_offer(table, hand):
        raise IllegalMove(
            "no-marriage",
            "To claim with a card, lead a king or a queen while you hold the "
            "other, after the first trick.",
        )
