"""Finding deals in the game that a replay shows."""

from collections.abc import Callable

from domain.engine.deals import Deal
from domain.engine.search import Search, TaggedGame, examples, names_sought
from domain.message import Message, label
from parlour.text.typed_lines import as_search
from tui.app.base_screen import BaseScreen
from tui.app.replay.cursor import ReplayCursor
from tui.app.widgets.inputs import EntryLine


class FindLine(EntryLine):
    def __init__(
        self,
        owner: BaseScreen,
        cursor: ReplayCursor,
        found: Callable[[Deal, Message], None],
    ) -> None:
        hint = examples([cursor.table.spec])
        super().__init__(label("Find:"), hint, self._find)
        self._owner, self._cursor, self._found = owner, cursor, found
        self.matches: list[int] = []
        """The deals' numbers. A search that finds nothing leaves them."""

    def next_match(self, direction: int, skip: int = 1) -> None:
        """It goes round."""
        start = self._cursor.deal + skip * direction
        deals = self._cursor.replay.deals
        numbers = self.matches[::direction]
        ahead = (n for n in numbers if (n - start) * direction >= 0)
        deal = deals.numbered(next(ahead, numbers[0]))
        said = Message(
            "match",
            "Match {place:,} of {count:,}. {summary}",
            place=self.matches.index(deal.number) + 1,
            count=len(self.matches),
            summary=deals.summary(deal),
        )
        self._found(deal, said)

    def _find(self, text: str) -> None:
        spec, names = self._cursor.table.spec, self._cursor.table.names
        search = Search(as_search(text, names_sought([spec])))
        hits = search.hits(
            spec, names, TaggedGame.of(self._cursor.replay.deals)
        )
        if numbers := [number for number, _ in hits]:
            self.matches = numbers
            self.next_match(1, skip=0)
        else:
            self._owner.tell(search.no_match([spec]), "refusal")
