"""Belote in words, pictures and figures."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from domain.engine.contracts import (
    AnyRules,
    Presenter,
    Record,
    SeatStats,
    Statistic,
)
from domain.engine.events import told
from domain.engine.picture import Picture
from domain.engine.tricks import (
    CardPlayed,
    TrickTaken,
    describe_play,
    hand_spreads,
    hands_got,
    trick_spreads,
)
from domain.engine.units import points
from domain.games.belote import events as ev
from domain.games.belote.contracts import Contract, contract_name
from domain.games.belote.declarations import Declaration
from domain.games.belote.notation import Bid, Call, Double, Pass, Redouble
from domain.games.belote.seats import COMPASS, SEAT_NAMES, team_name, team_of
from domain.games.belote.sheet import in_full, sheet_rows
from domain.games.belote.view import View
from domain.message import Message, Names, label, paragraph

_DEALT = (
    label("It was {dealer:whose} deal."),
    label("It was {dealer:whose} deal, and {got}."),
    label("It was {dealer:whose} deal: {got:; }."),
)
_FILLED = (
    label("Three more cards were dealt."),
    label("Three more cards were dealt, and {got}."),
    label("Three more cards were dealt: {got:; }."),
)
"""Both go by how many hands the viewer saw: none, one or more."""
_DEEDS = {
    ev.Passed: label("{who} passed."),
    ev.BidMade: label("{who} bid {it}."),
    ev.Doubled: label("{who} doubled."),
    ev.Redoubled: label("{who} redoubled."),
    ev.AuctionWon: label("{who} won the auction with {it}."),
    ev.Declared: label("{who} declared a {it}."),
    ev.BeloteCalled: label("{who} called belote in {suit}."),
    ev.DeclarationShown: label("{who} showed a {it}, which scored {worth}."),
}
_SCORED = label("{who} declared a {it}, which scored {worth}.")
_CALLS = {
    Pass: label("pass"),
    Double: label("double"),
    Redouble: label("redouble"),
}


def _stake_named(code: str) -> Message:
    contract, multiplier = code.split()
    return contract_name(Contract(contract), int(multiplier))


class BelotePresenter(Presenter[AnyRules]):
    statistics: ClassVar = {
        "deals": Statistic(label("Deals played")),
        "contracts": Statistic(label("Contracts declared")),
        "contracts-made": Statistic(label("Contracts made")),
        "contracts-inside": Statistic(label("Contracts inside")),
        "capots": Statistic(label("Capots")),
        "doubles": Statistic(label("Doubles")),
        "belotes": Statistic(label("Belotes")),
        "declarations": Statistic(label("Declarations")),
        "declarations-scored": Statistic(label("Declarations that scored")),
        "best-deal": Statistic(label("Best deal"), _stake_named),
    }

    def describe(self, event: ev.BeloteEvent, names: Names) -> Message:
        it = worth = None
        match event:
            case CardPlayed() | TrickTaken():
                return describe_play(event, names)
            case ev.CardsDealt(opener, hands):
                got, dealer = hands_got(hands, names), names[opener - 1]
                form = _DEALT[min(len(got), 2)]
                return told(event, names, form, dealer=dealer, got=got)
            case ev.HandsFilled(hands):
                got = hands_got(hands, names)
                return told(event, names, _FILLED[min(len(got), 2)], got=got)
            case ev.DealScored(sheet) | ev.DealThrownIn(sheet):
                said = paragraph(*in_full(sheet, names))
                return told(event, names, said, **said.args)
            case ev.BidMade(_, contract):
                it = contract_name(contract)
            case ev.AuctionWon(_, contract, multiplier):
                it = contract_name(contract, multiplier)
            case ev.Declared(seat, kind, cards):
                it = Declaration(seat, kind, cards).name
            case ev.DeclarationShown(seat, kind, cards, scored):
                it = Declaration(seat, kind, cards).name
                worth = points(scored) if scored else label("nothing")
        return told(event, names, _DEEDS[type(event)], it=it, worth=worth)

    def picture(self, view: View, names: Names) -> Picture:
        """Refusals name seats by the compass, so each hand says where it is."""
        spreads = [
            hand
            if names[n] == SEAT_NAMES[n]
            else replace(hand, note=COMPASS[n])
            for n, hand in enumerate(
                hand_spreads(view.hands, view.sizes, names)
            )
        ]
        spreads += trick_spreads(view.tricks, view.trick, names)
        notes = (*_announced(view, names), *_reckoning(view, names))
        return Picture(_headline(view, names), tuple(spreads), notes)

    def stats(self, events: Sequence[ev.BeloteEvent], seat: int) -> SeatStats:
        """Declarations count once they are shown: until then they hide."""
        sheets = [e.sheet for e in events if isinstance(e, ev.DealScored)]
        deals = [(sheet.stake, sheet) for sheet in sheets if sheet.stake]
        bid = [
            sheet.outcome for stake, sheet in deals if stake.declarer == seat
        ]
        own, team = (
            [e for e in events if getattr(e, "seat", None) == seat],
            team_of(seat),
        )
        shown = [e.points for e in own if isinstance(e, ev.DeclarationShown)]
        counts = {
            "deals": len(sheets),
            "contracts": len(bid),
            "contracts-made": bid.count("made"),
            "contracts-inside": bid.count("inside"),
            "capots": sum(sheet.tallies[team].capot > 0 for sheet in sheets),
            "doubles": sum(isinstance(e, ev.Doubled) for e in own),
            "belotes": sum(isinstance(e, ev.BeloteCalled) for e in own),
            "declarations": len(shown),
            "declarations-scored": sum(map(bool, shown)),
        }
        written = (
            Record(sheet.written[team], f"{stake.contract} {stake.multiplier}")
            for stake, sheet in deals
        )
        best = max(written, key=lambda deal: deal.value, default=Record(0))
        return SeatStats(counts, {"best-deal": best} if best.value else {})


def call_name(call: Call) -> Message:
    if isinstance(call, Bid):
        return contract_name(call.contract)
    return _CALLS[type(call)]


def _headline(view: View, names: Names) -> Message:
    n = len(view.written) + (view.sheet is None)
    if view.bidding:
        return label("Deal {n}: the auction", n=n)
    if view.stake is None:
        return label("Deal {n}: thrown in", n=n)
    it = contract_name(view.stake.contract, view.multiplier)
    who = names[view.stake.declarer]
    return label("Deal {n}: {it}, bid by {who}", n=n, it=it, who=who)


def _announced(view: View, names: Names) -> Iterator[Message]:
    calls = tuple(
        label("{who} {call}", who=names[made.seat], call=call_name(made.call))
        for made in view.calls
    )
    if calls:
        yield label("Auction: {calls:, }.", calls=calls)
    for own in view.declarations:
        form = _DEEDS[ev.Declared] if own.points is None else _SCORED
        worth = own.points or label("nothing")
        yield form.using(who=names[own.seat], it=own.name, worth=worth)
    for it in view.belotes:
        yield _DEEDS[ev.BeloteCalled].using(who=names[it.seat], suit=it.suit)


def _reckoning(view: View, names: Names) -> Iterator[Message]:
    if view.sheet is None:
        if view.hanging:
            yield label("Hanging: {points}.", points=points(view.hanging))
        return
    if view.sheet.stake:
        one, two = team_name(0, names), team_name(1, names)
        yield label("Score sheet for {one}, then {two}.", one=one, two=two)
    for row in sheet_rows(view.sheet):
        a, b = row.figures
        yield label("{step}: {a} and {b}.", step=row.label, a=a, b=b)
    yield from in_full(view.sheet, names)
