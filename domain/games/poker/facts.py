"""What a sitting adds to the statistics."""

import math
from collections import Counter
from collections.abc import Sequence

from domain.cards.poker_hands import CATEGORIES, classify_hand
from domain.engine.contracts import Record, SeatStats
from domain.games.poker.events import HandDealt, HandPaid, PokerEvent
from domain.games.poker.paytables import title_of

_DEALS_OF = (1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4)

EXPECTED_HANDS = {
    title_of(category): deals / math.comb(52, 5)
    for category, deals in zip(CATEGORIES, _DEALS_OF, strict=True)
}


def settled_hands(
    events: Sequence[PokerEvent],
) -> list[tuple[HandDealt, HandPaid]]:
    deals = (event for event in events if isinstance(event, HandDealt))
    pays = (event for event in events if isinstance(event, HandPaid))
    return list(zip(deals, pays, strict=False))


def sitting_facts(events: Sequence[PokerEvent]) -> SeatStats:
    hands = settled_hands(events)
    wins = [Record(p.points, title_of(p.line)) for _, p in hands if p.line]
    best = max(wins, key=lambda win: win.value, default=None)
    return SeatStats(
        counts={
            "Hands played": len(hands),
            "Hands that paid": len(wins),
            "Credits bet": sum(dealt.bet for dealt, _ in hands),
            "Credits paid": sum(win.value for win in wins),
        },
        records={"Biggest win": best} if best else {},
        trend=tuple(paid.points - dealt.bet for dealt, paid in hands),
        hands=dict(Counter(title_of(classify_hand(d.cards)) for d, _ in hands)),
    )
