"""What happens in a match, who sees what of it, and a sentence for each."""

from typing import assert_never

from msgspec.structs import replace

from domain.belote.auction import contract_name
from domain.belote.commands import Bid, Call, Double, Pass, Redouble
from domain.belote.contracts import Contract
from domain.belote.declarations import Declaration, Kind
from domain.belote.scoring import ScoreSheet
from domain.belote.sheet import conclusions
from domain.cards.card import Cards, Suit
from domain.play.events import Beat, Event
from domain.play.tricks import CardPlayed, TrickTaken, describe_play
from domain.play.viewers import Viewer, knows
from domain.play.wording import Names, counted, faces

Hands = tuple[Cards, Cards, Cards, Cards]
"""One a seat. Those that a viewer did not see are empty."""


class CardsDealt(Event, frozen=True, tag="cards-dealt"):
    """Five each. The rest stay in the deck until the auction is over."""

    beat = Beat.DEAL
    opener: int
    hands: Hands


class Passed(Event, frozen=True, tag="passed"):
    seat: int


class BidMade(Event, frozen=True, tag="bid-made"):
    seat: int
    contract: Contract


class Doubled(Event, frozen=True, tag="doubled"):
    seat: int


class Redoubled(Event, frozen=True, tag="redoubled"):
    seat: int


class AuctionWon(Event, frozen=True, tag="auction-won"):
    seat: int
    contract: Contract
    multiplier: int


class HandsFilled(Event, frozen=True, tag="hands-filled"):
    """The last three cards of each seat."""

    hands: Hands


class Declared(Event, frozen=True, tag="declared"):
    seat: int
    kind: Kind
    cards: Cards


class BeloteCalled(Event, frozen=True, tag="belote-called"):
    seat: int
    suit: Suit


class DeclarationShown(Event, frozen=True, tag="declaration-shown"):
    """After the last trick. It has no points if it lost its contest."""

    seat: int
    kind: Kind
    cards: Cards
    points: int


class DealScored(Event, frozen=True, tag="deal-scored"):
    beat = Beat.SCORE
    sheet: ScoreSheet


class DealThrownIn(Event, frozen=True, tag="deal-thrown-in"):
    beat = Beat.SCORE
    sheet: ScoreSheet


CallMade = Passed | BidMade | Doubled | Redoubled
BeloteEvent = (
    CardsDealt
    | CallMade
    | AuctionWon
    | HandsFilled
    | Declared
    | CardPlayed
    | BeloteCalled
    | TrickTaken
    | DeclarationShown
    | DealScored
    | DealThrownIn
)


def call_made(seat: int, call: Call) -> CallMade:
    match call:
        case Pass():
            return Passed(seat)
        case Bid(contract):
            return BidMade(seat, contract)
    return Doubled(seat) if isinstance(call, Double) else Redoubled(seat)


def call_in(event: CallMade) -> Call:
    match event:
        case Passed():
            return Pass()
        case BidMade(_, contract):
            return Bid(contract)
    return Double() if isinstance(event, Doubled) else Redouble()


def seen(event: BeloteEvent, viewer: Viewer) -> BeloteEvent:
    match event:
        case CardsDealt(hands=hands) | HandsFilled(hands=hands):
            known = (h if knows(viewer, n) else () for n, h in enumerate(hands))
            return replace(event, hands=tuple(known))
        case Declared(seat, kind) if not knows(viewer, seat):
            return Declared(seat, kind, ())
    return event


def describe(event: BeloteEvent, names: Names) -> str:
    match event:
        case CardPlayed() | TrickTaken():
            return describe_play(event, names)
        case CardsDealt(opener, hands):
            dealt = f"{names[opener - 1]} dealt five cards each"
            return _with_hands(dealt, hands, names)
        case HandsFilled(hands):
            return _with_hands("Three more cards were dealt", hands, names)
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


def _with_hands(dealt: str, hands: Hands, names: Names) -> str:
    held = zip(names, hands, strict=True)
    got = "; ".join(f"{name} got {faces(hand)}" for name, hand in held if hand)
    return f"{dealt}: {got}." if got else f"{dealt}."
