"""What a game adds to the statistics."""

from collections.abc import Sequence

from domain.engine.contracts import Record, SeatStats
from domain.games.scrabble.events import (
    PlayWithdrawn,
    ScrabbleEvent,
    TilesExchanged,
    WordPlayed,
)


def seat_facts(events: Sequence[ScrabbleEvent], seat: int) -> SeatStats:
    plays = [play for play in _plays_that_stood(events) if play.seat == seat]
    best = max(plays, key=lambda play: play.points, default=None)
    exchanges = (e for e in events if isinstance(e, TilesExchanged))
    return SeatStats(
        counts={
            "Words played": len(plays),
            "Bingos": sum(play.bonus > 0 for play in plays),
            "Points from words": sum(play.points for play in plays),
            "Exchanges": sum(event.seat == seat for event in exchanges),
        },
        records={"Best word": Record(best.points, best.word)} if best else {},
    )


def _plays_that_stood(events: Sequence[ScrabbleEvent]) -> list[WordPlayed]:
    plays = []
    for event in events:
        if isinstance(event, WordPlayed):
            plays.append(event)
        elif isinstance(event, PlayWithdrawn):
            plays.pop()
    return plays
