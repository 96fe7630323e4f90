"""What happens in a match, and how much of it each viewer sees."""

from enum import Enum

from msgspec.structs import replace

from domain.cards.card import Card, Cards
from domain.engine.events import OPEN, Beat, Event, Viewer, knows
from domain.engine.tricks import CardPlayed, TrickTaken

Pair = tuple[int, int]
"""A number for each seat."""
Hands = tuple[Cards | None, Cards | None]
"""None for a hand that the viewer has not seen."""


class Reason(Enum):
    """Why a deal scored what it did."""

    LOSER_REACHED_33 = "loser-reached-33"
    LOSER_UNDER_33 = "loser-under-33"
    LOSER_NO_TRICK = "loser-no-trick"
    FAILED_CLOSE = "failed-close"
    FAILED_CLOSE_NO_TRICK = "failed-close-no-trick"
    """With `failed-close` at 2: the opponent had no trick at the close."""
    DRAW = "draw"


class CardsDealt(Event, frozen=True, tag="cards-dealt"):
    """`seat` leads, and `card` lies face up under the stock."""

    beat = Beat.DEAL
    seat: int
    card: Card
    hands: Hands
    stock: Cards | None
    """The face-down cards, top first."""


class CardDrawn(Event, frozen=True, tag="card-drawn", omit_defaults=True):
    seat: int
    card: Card | None
    face_up: bool = False


class NineExchanged(Event, frozen=True, tag="nine-exchanged"):
    """`card` is the one that was taken."""

    seat: int
    card: Card
    nine: Card


class StockClosed(Event, frozen=True, tag="stock-closed"):
    seat: int


class MarriageDeclared(Event, frozen=True, tag="marriage-declared"):
    """`card` is the half that was shown, and stays in the hand."""

    seat: int
    card: Card
    points: int


class DealScored(Event, frozen=True, tag="deal-scored"):
    """`seat` won `points` game points. Nobody wins a drawn deal."""

    beat = Beat.SCORE
    seat: int | None
    points: int
    reason: Reason
    totals: Pair
    """The sum of the next three."""
    card_points: Pair
    marriages: Pair
    last_trick: Pair
    closer: int | None


SantaseEvent = (
    CardsDealt
    | CardPlayed
    | MarriageDeclared
    | TrickTaken
    | CardDrawn
    | NineExchanged
    | StockClosed
    | DealScored
)


def hands_for(viewer: Viewer, hands: Hands) -> Hands:
    return (
        hands[0] if knows(viewer, 0) else None,
        hands[1] if knows(viewer, 1) else None,
    )


def seen(event: SantaseEvent, viewer: Viewer) -> SantaseEvent:
    match event:
        case CardsDealt(hands=hands) if viewer != OPEN:
            return replace(event, hands=hands_for(viewer, hands), stock=None)
        case CardDrawn(seat, face_up=False) if not knows(viewer, seat):
            return CardDrawn(seat, None)
    return event
