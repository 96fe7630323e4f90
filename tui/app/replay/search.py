"""The deals of one game that a search has found."""

from domain.engine.deals import Deal, Deals
from domain.engine.search import Search, TaggedGame, names_sought
from domain.errors import BadValue
from domain.message import Message
from parlour.text.typed_lines import as_search


class Matches:
    def __init__(self, deals: Deals, text: str) -> None:
        """Refuses a search that finds nothing, and says what it could find."""
        table = deals.table
        search = Search(as_search(text, names_sought([table.spec])))
        hits = search.hits(table.spec, table.names, TaggedGame.of(deals))
        self._deals, self._numbers = deals, [number for number, _ in hits]
        if not self._numbers:
            raise BadValue(search.no_match([table.spec]))

    def next_from(self, number: int, direction: int) -> Deal:
        """That deal if it matches, or else the nearest. It goes round."""
        numbers = self._numbers[::direction]
        ahead = (n for n in numbers if (n - number) * direction >= 0)
        return self._deals.numbered(next(ahead, numbers[0]))

    def describe(self, deal: Deal) -> Message:
        return Message(
            "match",
            "Match {place:,} of {count:,}. {summary}",
            place=self._numbers.index(deal.number) + 1,
            count=len(self._numbers),
            summary=self._deals.summary(deal),
        )
