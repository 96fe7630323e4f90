"""What happens in a sitting."""

from domain.cards.card import Cards
from domain.engine.events import Beat, Event


class SatDown(Event, frozen=True, tag="sat-down"):
    credits: int


class HandDealt(Event, frozen=True, tag="hand-dealt"):
    beat = Beat.DEAL
    bet: int
    cards: Cards


class CardsSwapped(Event, frozen=True, tag="cards-swapped"):
    """With no positions, the player stood."""

    positions: tuple[int, ...]
    discarded: Cards
    drawn: Cards


class HandPaid(Event, frozen=True, tag="hand-paid"):
    beat = Beat.TRICK
    cards: Cards
    line: str | None
    points: int


class SittingEnded(Event, frozen=True, tag="sitting-ended"):
    credits: int


PokerEvent = SatDown | HandDealt | CardsSwapped | HandPaid | SittingEnded
