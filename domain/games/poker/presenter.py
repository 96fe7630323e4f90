"""Video poker in words, pictures and figures."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from domain.cards.poker_hands import CATEGORIES, classify_hand
from domain.engine import units
from domain.engine.contracts import Presenter, Record, SeatStats, Statistic
from domain.engine.events import told
from domain.engine.picture import Picture, Spread
from domain.games.poker import events as ev
from domain.games.poker.lines import name_of
from domain.games.poker.paytables import title_of
from domain.games.poker.rules import PokerRules, View
from domain.message import Message, Names, label

_DEALS_OF = (1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4)
"""Of all deals, how many fall in each of `CATEGORIES`."""


class PokerPresenter(Presenter[PokerRules]):
    statistics: ClassVar = {
        "hands": Statistic(label("Hands played")),
        "hands-paid": Statistic(label("Hands that paid")),
        "credits-bet": Statistic(label("Credits bet")),
        "credits-paid": Statistic(label("Credits paid")),
        "biggest-win": Statistic(label("Biggest win"), title_of),
    } | {
        category: Statistic(title_of(category), chance=deals / sum(_DEALS_OF))
        for category, deals in zip(CATEGORIES, _DEALS_OF, strict=True)
    }

    def describe(self, event: ev.PokerEvent, names: Names) -> Message:
        args: dict[str, object] = {"who": names[0]}
        match event:
            case ev.HandDealt():
                form = label("{who} bet {bet} and got {cards}.")
            case ev.CardsSwapped(drawn=()):
                form = label("{who} stood.")
            case ev.CardsSwapped():
                form = label("{who} swapped {discarded} for {drawn}.")
            case ev.HandPaid(cards, line, points):
                form = label("{it} paid {n}.") if line else label("{it}.")
                it = (
                    title_of(line)
                    if line
                    else name_of(cards, self.rules.paytable)
                )
                args |= {"it": it, "n": units.credits(points)}
            case ev.SittingEnded(0):
                form = label("{who} ran out of credits.")
            case ev.SittingEnded(credits):
                form = label("{who} cashed out {n}.")
                args["n"] = units.credits(credits)
            case ev.SatDown(credits):
                form = label("{who} sat down with {n}.")
                args["n"] = units.credits(credits)
        return told(event, names, form, **args)

    def picture(self, view: View, names: Names) -> Picture:
        table, left = self.rules.paytable, units.credits(view.credits)
        headline = label("{table}: {left}", table=table.title, left=left)
        if not view.hand:
            return Picture(headline, ())
        title = label("{who:whose} hand", who=names[0])
        hand = Spread(title, view.hand, 0, name_of(view.hand, table), True)
        stake = label("Bet {bet}, paid {paid}.", bet=view.bet, paid=view.paid)
        if view.drawing:
            stake = label("Bet {bet}.", bet=view.bet)
        return Picture(headline, (hand,), (stake,))

    def stats(self, events: Sequence[ev.PokerEvent], seat: int) -> SeatStats:
        deals = (event for event in events if isinstance(event, ev.HandDealt))
        pays = (event for event in events if isinstance(event, ev.HandPaid))
        hands = list(zip(deals, pays, strict=False))
        wins = [
            Record(paid.points, paid.line) for _, paid in hands if paid.line
        ]
        best = max(wins, key=lambda win: win.value, default=None)
        counts = {
            "hands": len(hands),
            "hands-paid": len(wins),
            "credits-bet": sum(dealt.bet for dealt, _ in hands),
            "credits-paid": sum(win.value for win in wins),
            **Counter(classify_hand(dealt.cards) for dealt, _ in hands),
        }
        trend = tuple(paid.points - dealt.bet for dealt, paid in hands)
        return SeatStats(counts, {"biggest-win": best} if best else {}, trend)
