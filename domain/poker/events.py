"""What happens in a sitting, and a sentence for each."""

from typing import assert_never

from domain.cards.card import Cards
from domain.play.events import Beat, Event
from domain.play.wording import counted, faces
from domain.poker.lines import name_of
from domain.poker.paytables import Paytable, title_of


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


def describe(event: PokerEvent, name: str, table: Paytable) -> str:
    match event:
        case SatDown(credits):
            return f"{name} sat down with {counted(credits, 'credit')}."
        case HandDealt(bet, cards):
            return f"{name} bet {bet} and got {faces(cards)}."
        case CardsSwapped(_, discarded, drawn):
            if not drawn:
                return f"{name} stood."
            return f"{name} swapped {faces(discarded)} for {faces(drawn)}."
        case HandPaid(cards, line, points):
            if line is None:
                return f"{name_of(cards, table)}."
            return f"{title_of(line)} paid {counted(points, 'credit')}."
        case SittingEnded(credits):
            if not credits:
                return f"{name} ran out of credits."
            return f"{name} cashed out {counted(credits, 'credit')}."
    assert_never(event)
