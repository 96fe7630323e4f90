"""A sitting's hands: what each came to, and what finds it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from domain.engine.scorekeeper import Scorekeeper, Tag
from domain.games.poker import events as ev
from domain.games.poker.lines import names_of_hand
from domain.games.poker.paytables import LINE_TITLES
from domain.games.poker.rules import PokerRules
from domain.message import Message, Names, label, paragraph

_EXAMPLES = ("royal-flush", "full-house", "one-pair", "high-card")


class PokerScorekeeper(Scorekeeper[PokerRules]):
    openers = (ev.HandDealt,)
    asides = (ev.SittingEnded,)
    also_finds = label("a pay table")
    tags: ClassVar = {
        line: Tag(LINE_TITLES[line]) for line in (*_EXAMPLES, *LINE_TITLES)
    } | {
        "swap": Tag(label("swap"), label("swapped")),
        "stand": Tag(label("stand"), label("stood")),
        "paid": Tag(label("paid")),
    }

    def summary(self, events: Sequence[ev.PokerEvent], names: Names) -> Message:
        match events:
            case [ev.HandDealt(bet), swap, ev.HandPaid() as paid, *_]:
                return paragraph(
                    label("{cards} for a bet of {n}.", cards=paid.cards, n=bet),
                    self.presenter.describe(paid, names),
                    self.presenter.describe(swap, names),
                )
        return super().summary(events, names)

    def tags_of(self, events: Sequence[ev.PokerEvent]) -> Iterator[str]:
        """A hand is known by how it ended, or until then by how it stands."""
        match events:
            case [_, ev.CardsSwapped(places), ev.HandPaid(cards, line), *_]:
                yield from names_of_hand(cards, self.rules.paytable)
                yield "swap" if places else "stand"
                yield from ["paid"] if line else []
            case [ev.HandDealt(_, cards)]:
                yield from names_of_hand(cards, self.rules.paytable)

    def keywords(self) -> tuple[str, str]:
        return str(self.rules.options["paytable"]), self.rules.paytable.title
