"""Searching inside all the saved games."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, groupby, islice
from typing import NamedTuple

from domain.catalogue import GAMES, spec_of
from domain.engine.deals import Deals
from domain.engine.players import folded
from domain.engine.search import Search, names_sought, tags_meant
from domain.errors import BadValue, DamagedGame
from domain.message import Message
from parlour.services.deals import DealRow
from parlour.services.periods import periods, without_period
from parlour.text.typed_lines import as_search
from storage.db import deal_index, queries
from storage.db.deal_index import Candidate
from storage.db.store import GameStore
from storage.log.summary import Summary

_BACKLOG = 20


class Hit(NamedTuple):
    game: Summary
    deal: int | None = None
    """None stands for the whole game."""
    tags: tuple[str, ...] = ()
    """The deal's, with those that were asked for first."""


class LogSearch:
    """Hits come newest first, and the index alone says which they are."""

    on_backlog: Callable[[], object] | None = None
    """Called once, if many games have to be indexed, as after an upgrade."""

    def __init__(
        self,
        store: GameStore,
        search: str,
        game: str | None = None,
        player: str | None = None,
        binned: bool = False,
        finished: bool | None = None,
    ) -> None:
        self._store, self._player = store, player and folded(player)
        self._specs = list(GAMES.values()) if game is None else [spec_of(game)]
        self._filters = list(queries.filters(game, binned, "", finished))
        self._asked = Search(search)
        names = [*names_sought(self._specs), *periods(date.today())]
        text, self._period = without_period(
            as_search(search, names), date.today()
        )
        self._search = Search(text)

    @property
    def no_match(self) -> Message:
        return self._asked.no_match(self._specs)

    def deals(
        self, limit: int | None = None
    ) -> Iterator[tuple[Summary, DealRow]]:
        """Only the games that have one of these deals are read."""
        if not self._asked.text.strip():
            raise BadValue("no-words", "Give a word to search for.")
        if limit is not None and limit < 0:
            raise BadValue("negative", "A number of deals cannot be below 0.")
        games = chain.from_iterable(self._candidates())
        hits = chain.from_iterable(map(self._deals_in, games))
        wanted = islice(hits, limit and min(limit, sys.maxsize))
        for game, own in groupby(wanted, key=lambda hit: hit.game):
            yield from ((game, row) for row in self._rows(game, list(own)))

    def batches(self) -> Iterator[list[Hit]]:
        """For a list of games, where one that matches as a whole is one hit."""
        for games in self._candidates():
            yield [hit for game in games for hit in self._listed(game)]

    def _candidates(self) -> Iterator[list[Candidate]]:
        wanted = {
            word: set().union(*(tags_meant(spec, word) for spec in self._specs))
            for word in self._search.words
        }
        database, text = self._store.database, self._search.text
        for games in deal_index.candidates(
            database, wanted, self._filters, text
        ):
            if self.on_backlog and sum(g.was_stale for g in games) > _BACKLOG:
                self.on_backlog()
                self.on_backlog = None
            yield [game for game in games if self._is_wanted(game.summary)]

    def _is_wanted(self, game: Summary) -> bool:
        if self._period and not self._period.has(game.updated):
            return False
        return self._player is None or self._player in map(folded, game.names)

    def _listed(self, found: Candidate) -> list[Hit]:
        game, search = found.summary, self._search
        rest = search.narrowing(GAMES[game.game], game.names, found.tagged)
        if found.is_named or (search.words and not rest):
            return [Hit(game)]
        return self._deals_in(found)

    def _deals_in(self, found: Candidate) -> list[Hit]:
        game = found.summary
        hits = self._search.hits(GAMES[game.game], game.names, found.tagged)
        return [Hit(game, number, tuple(tags)) for number, tags in hits][::-1]

    def _rows(self, game: Summary, hits: list[Hit]) -> list[DealRow]:
        """A game that was damaged after it was indexed gives what it can."""
        with suppress(DamagedGame):
            deals = Deals(self._store.read(game.id).history)
            played = dict(enumerate(deals.played, start=1))
            found = (played[hit.deal] for hit in hits if hit.deal in played)
            return [DealRow.of(game.id, deals, deal) for deal in found]
        return []
