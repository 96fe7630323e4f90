"""What a match adds to the statistics."""

from collections.abc import Sequence

from domain.engine.contracts import Record, SeatStats
from domain.games.santase.events import (
    DealScored,
    MarriageDeclared,
    NineExchanged,
    SantaseEvent,
)
from domain.games.santase.scoring import MOST_GAME_POINTS
from domain.games.santase.values import FORTY


def seat_facts(events: Sequence[SantaseEvent], seat: int) -> SeatStats:
    deals = [event for event in events if isinstance(event, DealScored)]
    own = [event for event in events if event.seat == seat]
    won = [event for event in own if isinstance(event, DealScored)]
    marriages = [e.points for e in own if isinstance(e, MarriageDeclared)]
    counts = {
        "Deals": len(deals),
        "Deals won": len(won),
        "Three-point wins": sum(d.points == MOST_GAME_POINTS for d in won),
        "Closes": sum(deal.closer == seat for deal in deals),
        "Closes won": sum(deal.closer == seat for deal in won),
        "Marriages": len(marriages),
        "Marriages in trumps": marriages.count(FORTY),
        "Exchanges": sum(isinstance(event, NineExchanged) for event in own),
    }
    best = max((deal.totals[seat] for deal in deals), default=0)
    return SeatStats(
        counts, {"Best deal": Record(best, "points")} if best else {}
    )
