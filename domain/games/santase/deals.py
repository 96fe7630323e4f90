"""A match's deals: what each came to, and what finds it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from domain.engine.contracts import AnyRules
from domain.engine.scorekeeper import Scorekeeper, Tag
from domain.games.santase import events as ev
from domain.games.santase.values import FORTY
from domain.message import Message, Names, label, paragraph

_BY_REASON = {
    ev.Reason.LOSER_NO_TRICK: "no-trick",
    ev.Reason.FAILED_CLOSE: "failed-close",
    ev.Reason.FAILED_CLOSE_NO_TRICK: "failed-close",
    ev.Reason.FALSE_CLAIM: "false-claim",
    ev.Reason.FALSE_CLAIM_NO_TRICK: "false-claim",
    ev.Reason.DRAW: "drawn",
}


class SantaseScorekeeper(Scorekeeper[AnyRules]):
    openers = (ev.CardsDealt,)
    headlines = (ev.StockClosed, ev.MarriageDeclared)
    tags: ClassVar = {
        "marriage": Tag(label("marriage")),
        "forty": Tag(label("forty"), label("40")),
        "closed": Tag(label("closed"), label("stock closing")),
        "failed-close": Tag(label("failed close")),
        "twenty": Tag(label("twenty"), label("20")),
        "exchange": Tag(label("exchange"), label("exchanged nine")),
        "no-trick": Tag(label("no trick")),
        "claim": Tag(label("claim"), label("claimed")),
        "false-claim": Tag(label("false claim")),
        "drawn": Tag(label("drawn")),
    }

    def summary(
        self, events: Sequence[ev.SantaseEvent], names: Names
    ) -> Message:
        result = label("The deal is unfinished.")
        if isinstance(events[-1], ev.DealScored):
            result = self.presenter.describe(events[-1], names)
        return paragraph(result, super().summary(events, names))

    def tags_of(self, events: Sequence[ev.SantaseEvent]) -> Iterator[str]:
        for event in events:
            match event:
                case ev.MarriageDeclared(points=points):
                    yield "marriage"
                    yield "forty" if points == FORTY else "twenty"
                case ev.StockClosed():
                    yield "closed"
                case ev.NineExchanged():
                    yield "exchange"
                case ev.DealScored(reason=reason, claimer=claimer):
                    yield from [] if claimer is None else ["claim"]
                    yield from filter(None, [_BY_REASON.get(reason)])
