"""What happens in a match."""

from enum import Enum

from domain.cards.card import Card, Cards
from domain.engine.events import Beat, Event, Viewer, knows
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
    FALSE_CLAIM = "false-claim"
    FALSE_CLAIM_NO_TRICK = "false-claim-no-trick"
    DRAW = "draw"


class CardsDealt(Event, frozen=True, tag="cards-dealt"):
    """`seat` leads, and `card` lies face up under the stock."""

    beat = Beat.DEAL
    seat: int
    card: Card
    hands: Hands
    stock: Cards | None
    """The face-down cards, top first."""


class CardDrawn(Event, frozen=True, tag="card-drawn"):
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
    claimer: int | None = None
    """Who stopped the deal with a claim, true or false."""
    unclaimed: bool = False
    """It was for the players to claim, and the hands ran out first."""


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
