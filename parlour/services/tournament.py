"""Every bot against every other, on the same deals, and their ratings."""

import secrets
from collections.abc import Generator, Sequence
from itertools import combinations

import msgspec
from msgspec.structs import replace

from domain.engine.new_game import Request
from domain.engine.setup import WordLists
from domain.errors import BadValue
from parlour.services.simulate import Contest, Entrants, GameResult
from storage.db.store import GameStore

MOST_PLAYERS = 64


class Rated(msgspec.Struct, frozen=True):
    """`low` to `high` is the 95% interval."""

    name: str
    rating: float
    low: float
    high: float


class Pair(msgspec.Struct, frozen=True):
    names: list[str]
    wins: list[int]
    draws: int


class TournamentResult(msgspec.Struct, frozen=True):
    players: list[Rated]
    """Best first."""
    pairs: list[Pair]
    seed: str | None


class Tournament:
    def __init__(
        self, asked: Request, games: int, jobs: int, own: Entrants
    ) -> None:
        """`games` is for each pair."""
        players = [str(player).strip().lower() for player in asked.players]
        if not 2 <= len(set(players)) == len(players) <= MOST_PLAYERS:
            raise BadValue(
                "entrant-count",
                "A tournament takes 2 to {most} bots, each named once.",
                most=MOST_PLAYERS,
            )
        self._seed = secrets.token_hex(8) if asked.seed is None else asked.seed
        self._contests = [
            Contest(
                replace(asked, seed=self._seed, players=pair), games, jobs, own
            )
            for pair in combinations(asked.players, 2)
        ]
        self._players, self._each = len(players), games
        self.games = games * len(self._contests)

    def play(
        self, lists: WordLists, save_in: GameStore | None = None
    ) -> Generator[GameResult, None, None]:
        for contest in self._contests:
            yield from contest.play(lists, save_in)

    def add_up(self, results: Sequence[GameResult]) -> TournamentResult:
        from domain.analysis.bradley_terry import ratings

        pairs, points, names = [], {}, {}
        for n, (a, b) in enumerate(combinations(range(self._players), 2)):
            own = results[n * self._each : (n + 1) * self._each]
            result = self._contests[n].add_up(own)
            pairs.append(Pair(result.players, result.wins, result.draws))
            names[a], names[b] = result.players
            points[a, b], points[b, a] = (
                won + result.draws / 2 for won in result.wins
            )
        rated = (
            Rated(
                names[n], *(round(rating + m, 1) for m in (0, -margin, margin))
            )
            for n, (rating, margin) in enumerate(ratings(self._players, points))
        )
        best_first = sorted(rated, key=lambda player: -player.rating)
        return TournamentResult(best_first, pairs, self._seed)
