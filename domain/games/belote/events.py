"""What happens in a match."""

from domain.cards.card import Cards, Suit
from domain.engine.events import Beat, Event
from domain.engine.tricks import CardPlayed, TrickTaken
from domain.games.belote.contracts import Contract
from domain.games.belote.declarations import Kind
from domain.games.belote.notation import Bid, Call, Double, Pass, Redouble
from domain.games.belote.scoring import ScoreSheet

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
