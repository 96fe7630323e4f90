"""What a match adds to one seat's statistics."""

from collections.abc import Sequence

from domain.engine.contracts import Record, SeatStats
from domain.games.belote.auction import contract_name
from domain.games.belote.events import (
    BeloteCalled,
    BeloteEvent,
    DealScored,
    DeclarationShown,
    Doubled,
)
from domain.games.belote.scoring import ScoreSheet
from domain.games.belote.seats import team_of


def match_facts(events: Sequence[BeloteEvent], seat: int) -> SeatStats:
    """Declarations count once they are shown, since until then they hide."""
    sheets = [event.sheet for event in events if isinstance(event, DealScored)]
    counts = _deal_counts(sheets, seat) | _own_counts(events, seat)
    return SeatStats(counts, _best_deal(sheets, team_of(seat)))


def _deal_counts(sheets: Sequence[ScoreSheet], seat: int) -> dict[str, int]:
    outcomes = [
        sheet.outcome
        for sheet in sheets
        if sheet.stake and sheet.stake.declarer == seat
    ]
    tallies = [sheet.tallies[team_of(seat)] for sheet in sheets]
    return {
        "Deals played": len(sheets),
        "Contracts declared": len(outcomes),
        "Contracts made": outcomes.count("made"),
        "Contracts inside": outcomes.count("inside"),
        "Capots": sum(tally.capot > 0 for tally in tallies),
    }


def _own_counts(events: Sequence[BeloteEvent], seat: int) -> dict[str, int]:
    kinds = Doubled | BeloteCalled | DeclarationShown
    own = [e for e in events if isinstance(e, kinds) and e.seat == seat]
    shown = [e.points for e in own if isinstance(e, DeclarationShown)]
    return {
        "Doubles": sum(isinstance(event, Doubled) for event in own),
        "Belotes": sum(isinstance(event, BeloteCalled) for event in own),
        "Declarations": len(shown),
        "Declarations that scored": sum(map(bool, shown)),
    }


def _best_deal(sheets: Sequence[ScoreSheet], team: int) -> dict[str, Record]:
    deals = [
        Record(
            sheet.written[team],
            contract_name(sheet.stake.contract, sheet.stake.multiplier),
        )
        for sheet in sheets
        if sheet.stake and sheet.written[team]
    ]
    best = max(deals, key=lambda deal: deal.value, default=None)
    return {"Best deal": best} if best else {}
