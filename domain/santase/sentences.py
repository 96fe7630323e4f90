"""A sentence for each event."""

from typing import assert_never

from domain.play.tricks import CardPlayed, TrickTaken, describe_play
from domain.play.wording import Names, counted, faces
from domain.santase.events import (
    CardDrawn,
    CardsDealt,
    DealScored,
    MarriageDeclared,
    NineExchanged,
    Reason,
    SantaseEvent,
    StockClosed,
)
from domain.santase.values import in_hand_order

_UNDER_66 = "{loser} closed and made only {low} of the 66 needed"
_WHY = {
    Reason.LOSER_REACHED_33: "{loser} had 33 or more",
    Reason.LOSER_UNDER_33: "{loser} had a trick but under 33",
    Reason.LOSER_NO_TRICK: "{loser} took no trick",
    Reason.FAILED_CLOSE: _UNDER_66,
    Reason.FAILED_CLOSE_NO_TRICK: _UNDER_66
    + ", and {winner} had no trick at the close",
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
    if result.seat is None or result.reason is Reason.DRAW:
        return f"The deal was drawn at {result.totals[0]} each: nobody scored."
    winner, loser = names[result.seat], names[1 - result.seat]
    high, low = result.totals[result.seat], result.totals[1 - result.seat]
    why = _WHY[result.reason].format(winner=winner, loser=loser, low=low)
    gain = counted(result.points, "game point")
    if result.closer == 1 - result.seat:
        return f"{winner} scored {gain}, because {why}."
    return f"{winner} won {high} to {low} and scored {gain}, because {why}."


def _tell_deal(deal: CardsDealt, names: Names) -> str:
    trump = deal.card.suit
    parts = [
        f"The deal turned up {deal.card.short}, making {trump.value} trumps"
    ]
    parts += [
        f"{name} got {faces(in_hand_order(hand, trump))}"
        for name, hand in zip(names, deal.hands, strict=True)
        if hand
    ]
    return "; ".join(parts) + "."
