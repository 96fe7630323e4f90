"""A sentence for each event."""

from typing import assert_never

from domain.engine.tricks import (
    CardPlayed,
    TrickTaken,
    describe_dealing,
    describe_play,
    whose_deal,
)
from domain.games.santase.events import (
    CardDrawn,
    CardsDealt,
    DealScored,
    MarriageDeclared,
    NineExchanged,
    Reason,
    SantaseEvent,
    StockClosed,
)
from domain.games.santase.values import GOAL, in_hand_order
from domain.message import Names
from domain.play.wording import counted

_THE_LOSER = {
    Reason.LOSER_REACHED_33: "had 33 or more",
    Reason.LOSER_UNDER_33: "had a trick but under 33",
    Reason.LOSER_NO_TRICK: "took no trick",
}


def describe(event: SantaseEvent, names: Names) -> str:
    match event:
        case CardPlayed() | TrickTaken():
            return describe_play(event, names)
        case CardsDealt():
            return _tell_deal(event, names)
        case CardDrawn(seat, card, face_up):
            drawn = card.short if card else "a card"
            return f"{names[seat]} drew {'the face-up ' * face_up}{drawn}."
        case NineExchanged(seat, card, nine):
            return f"{names[seat]} exchanged {nine.short} for {card.short}."
        case StockClosed(seat):
            return f"{names[seat]} closed the stock."
        case MarriageDeclared(seat, card, points):
            marriage = f"a marriage in {card.suit.value}, worth {points}"
            return f"{names[seat]} showed {card.short} for {marriage}."
        case DealScored():
            return explain(event, names)
    assert_never(event)


def explain(result: DealScored, names: Names) -> str:
    """Why the deal scored what it did."""
    bonus = sum(result.last_trick)
    counting = f", counting {bonus} for the last trick," * bool(bonus)
    if result.seat is None:
        drawn = f"The deal was drawn at {result.totals[0]} each{counting}"
        return f"{drawn} and nobody scored."
    winner, loser = names[result.seat], names[1 - result.seat]
    high, low = result.totals[result.seat], result.totals[1 - result.seat]
    gain = counted(result.points, "game point")
    if why := _THE_LOSER.get(result.reason):
        won = f"{winner} won {high} to {low}{counting} and scored {gain}"
        return f"{won}, because the loser {why}."
    early = result.reason is Reason.FAILED_CLOSE_NO_TRICK
    closed = f"{loser} closed" + " against a player with no trick" * early
    return f"{closed} and made only {low} of {GOAL}, which gave away {gain}."


def _tell_deal(deal: CardsDealt, names: Names) -> str:
    trump, dealer = deal.card.suit, names[1 - deal.seat]
    hands = (hand and in_hand_order(hand, trump) for hand in deal.hands)
    opening = f"{whose_deal(dealer)}, with {deal.card.short} up for trumps"
    return describe_dealing(opening, hands, names)
