"""What a game of War adds to the statistics."""

from collections.abc import Sequence

from domain.engine.contracts import Record, SeatStats
from domain.games.war.events import BattleFought, WarEvent


def seat_facts(events: Sequence[WarEvent], seat: int) -> SeatStats:
    battles = [event for event in events if isinstance(event, BattleFought)]
    won = [battle for battle in battles if battle.seat == seat]
    counts = {
        "Battles": len(battles),
        "Battles won": len(won),
        "Wars": sum(bool(battle.wars) for battle in battles),
        "Wars won": sum(bool(battle.wars) for battle in won),
    }
    bests = {
        "Longest game": (len(battles), "battle"),
        "Longest war": (max((len(b.wars) for b in battles), default=0), "tie"),
        "Biggest haul": (max((b.taken for b in won), default=0), "card"),
    }
    records = {
        name: Record(value, unit + "s" * (value > 1))
        for name, (value, unit) in bests.items()
        if value
    }
    return SeatStats(counts, records)
