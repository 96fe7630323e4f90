"""A sentence for each event."""

from typing import assert_never

from domain.games.poker.events import (
    CardsSwapped,
    HandDealt,
    HandPaid,
    PokerEvent,
    SatDown,
    SittingEnded,
)
from domain.games.poker.lines import name_of
from domain.games.poker.paytables import Paytable, title_of
from domain.play.wording import counted, faces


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
