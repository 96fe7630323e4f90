"""A sentence for each event."""

from typing import assert_never

from domain.engine.tricks import (
    CardPlayed,
    TrickTaken,
    describe_dealing,
    describe_play,
    whose_deal,
)
from domain.games.belote.auction import contract_name
from domain.games.belote.declarations import Declaration
from domain.games.belote.events import (
    AuctionWon,
    BeloteCalled,
    BeloteEvent,
    BidMade,
    CallMade,
    CardsDealt,
    DealScored,
    DealThrownIn,
    DeclarationShown,
    Declared,
    Doubled,
    HandsFilled,
    Passed,
    Redoubled,
)
from domain.games.belote.sheet import conclusions
from domain.message import Names
from domain.play.wording import counted


def describe(event: BeloteEvent, names: Names) -> str:
    match event:
        case CardPlayed() | TrickTaken():
            return describe_play(event, names)
        case CardsDealt(opener, hands):
            return describe_dealing(whose_deal(names[opener - 1]), hands, names)
        case HandsFilled(hands):
            return describe_dealing("Three more cards were dealt", hands, names)
        case DealScored(sheet) | DealThrownIn(sheet):
            return " ".join(conclusions(sheet, names))
    return f"{names[event.seat]} {_deed(event)}."


def _deed(
    event: CallMade | AuctionWon | Declared | BeloteCalled | DeclarationShown,
) -> str:
    match event:
        case Passed():
            return "passed"
        case BidMade(_, contract):
            return f"bid {contract}"
        case Doubled():
            return "doubled"
        case Redoubled():
            return "redoubled"
        case AuctionWon(_, contract, multiplier):
            return f"won the auction with {contract_name(contract, multiplier)}"
        case Declared(seat, kind, cards):
            return f"declared a {Declaration(seat, kind, cards)}"
        case BeloteCalled(_, suit):
            return f"called belote in {suit.value}"
        case DeclarationShown(seat, kind, cards, points):
            scored = counted(points, "point") if points else "nothing"
            shown = Declaration(seat, kind, cards)
            return f"showed a {shown}, which scored {scored}"
    assert_never(event)
