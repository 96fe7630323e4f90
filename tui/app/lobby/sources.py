"""Where the library's rows come from: all the games, or a search of them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from domain.errors import ParlourError
from domain.message import NOTHING, Message, label, plural
from parlour.services.library import GameStore
from parlour.services.search import Hit, LogSearch
from tui.app.background import BackgroundTask

_PAGE = 64
MOST_HITS = 1000


@dataclass(frozen=True)
class Filters:
    game: str | None = None
    status: str = "all"
    search: str = ""

    @property
    def binned(self) -> bool:
        return self.status == "bin"

    @property
    def query(self) -> dict[str, Any]:
        done = {"unfinished": False, "finished": True}.get(self.status)
        return {"game": self.game, "binned": self.binned, "finished": done}


def _games(count: int) -> Message:
    return plural(count, "{n:,} game", "{n:,} games")


class AllGames:
    """Only the page in sight is read from the log."""

    trouble = NOTHING

    def __init__(self, store: GameStore, filters: Filters) -> None:
        self._store, self._filters = store, filters
        self._pages: dict[int, list[Hit]] = {}
        self.count = len(self._page(0))
        if self.count == _PAGE:  # A short first page spares counting them all.
            with suppress(ParlourError):
                self.count = store.count(**filters.query)

    @property
    def extent(self) -> Message:
        return _games(self.count)

    @property
    def why_empty(self) -> Message:
        if self._filters != Filters():
            return label("No game fits. Press Esc to see them all.")
        return label("Your games will be listed here. Press i to import some.")

    def row(self, number: int) -> Hit | None:
        page = self._page(number // _PAGE)
        return page[number % _PAGE] if number % _PAGE < len(page) else None

    def _page(self, number: int) -> list[Hit]:
        if number not in self._pages:
            self._pages[number], self.trouble = [], NOTHING
            try:
                games = self._store.games(
                    limit=_PAGE, offset=number * _PAGE, **self._filters.query
                )
            except ParlourError as error:
                self.trouble = error.message
            else:
                self._pages[number] = list(map(Hit, games))
        return self._pages[number]


class SearchResults:
    """The newest are there at once, and the rest come from the background."""

    trouble = NOTHING

    def __init__(
        self,
        store: GameStore,
        filters: Filters,
        task: BackgroundTask,
        changed: Callable[[], object],
    ) -> None:
        self._search = LogSearch(store, filters.search, **filters.query)
        self._task, self._changed = task, changed
        self._hits: list[Hit] = []
        batches = self._search.batches()
        try:
            self._hits += next(batches)[:MOST_HITS]
        except ParlourError as error:
            self.trouble = error.message
        room = MOST_HITS - self.count
        task.stream(lambda: _at_most(room, batches), self._take, changed)

    @property
    def count(self) -> int:
        return len(self._hits)

    @property
    def extent(self) -> Message:
        if self.count == MOST_HITS:
            return label("the latest {n:,} found", n=self.count)
        if any(hit.deal for hit in self._hits):
            return label("{n:,} found", n=self.count)
        return _games(self.count)

    @property
    def why_empty(self) -> Message:
        return label("Searching…") if self._task.busy else self._search.no_match

    def row(self, number: int) -> Hit | None:
        return self._hits[number] if number < self.count else None

    def _take(self, hits: list[Hit]) -> None:
        if hits:
            self._hits += hits
            self._changed()


def _at_most(room: int, batches: Iterator[list[Hit]]) -> Iterator[list[Hit]]:
    while room > 0 and (hits := next(batches, None)) is not None:
        yield hits[:room]
        room -= len(hits)
