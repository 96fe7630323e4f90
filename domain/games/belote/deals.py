"""A match's deals: what each came to, and what finds it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from domain.engine.contracts import AnyRules
from domain.engine.scorekeeper import Scorekeeper, Tag
from domain.games.belote import events as ev
from domain.games.belote.contracts import (
    DOUBLED,
    REDOUBLED,
    Contract,
    contract_name,
)
from domain.games.belote.sheet import house_rulings, verdict
from domain.message import Message, Names, label, paragraph

_STAKES = {DOUBLED: ("doubled",), REDOUBLED: ("doubled", "redoubled")}


class BeloteScorekeeper(Scorekeeper[AnyRules]):
    openers = (ev.CardsDealt,)
    headlines = (ev.Declared, ev.BeloteCalled)
    tags: ClassVar = {
        "capot": Tag(label("capot"), label("valat")),
        "doubled": Tag(label("doubled")),
        "inside": Tag(label("inside"), label("failed contract")),
        "tierce": Tag(label("tierce")),
        "quarte": Tag(label("quarte")),
        "quint": Tag(label("quint")),
        "carre": Tag(label("carre"), label("carré")),
        "belote": Tag(label("belote")),
        "declaration": Tag(label("declaration"), label("declared")),
        "redoubled": Tag(label("redoubled")),
        "made": Tag(label("made"), label("contract")),
        "hanging": Tag(label("hanging"), label("tied contract")),
        "thrown-in": Tag(label("thrown in"), label("passed out")),
        "house-rule": Tag(label("house rule")),
        "unsaid": Tag(label("unsaid"), label("forgotten or lost")),
    } | {contract.value: Tag(contract_name(contract)) for contract in Contract}

    def summary(
        self, events: Sequence[ev.BeloteEvent], names: Names
    ) -> Message:
        result = label("The auction is unfinished.")
        for event in events:
            match event:
                case ev.AuctionWon():
                    won = self.presenter.describe(event, names)
                    result = paragraph(won, label("The deal is unfinished."))
                case ev.DealScored(sheet) | ev.DealThrownIn(sheet):
                    ruled = house_rulings(sheet, names)
                    result = paragraph(verdict(sheet, names), *ruled)
        return paragraph(result, super().summary(events, names))

    def tags_of(self, events: Sequence[ev.BeloteEvent]) -> Iterator[str]:
        for event in events:
            match event:
                case ev.AuctionWon(_, contract, multiplier):
                    yield from (contract.value, *_STAKES.get(multiplier, ()))
                case ev.Declared(_, kind):
                    yield from (kind, "declaration")
                case ev.BeloteCalled():
                    yield "belote"
                case ev.DealScored(sheet) | ev.DealThrownIn(sheet):
                    yield sheet.outcome
                    yield from ("capot" for it in sheet.tallies if it.capot)
                    rules = {ruling.rule for ruling in sheet.rulings}
                    yield from ["house-rule"] if rules else []
                    yield from ["unsaid"] if "declare" in rules else []
