"""Many games added up, for each player of each game."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate, groupby
from pkgutil import resolve_name
from typing import NamedTuple, Protocol

import msgspec

from domain.analysis.training.progress import Findings, Progress, progress_of
from domain.analysis.training.ratings import RATED_GAMES, Rating, Ratings
from domain.engine.contracts import Record, SeatStats, Statistic
from domain.engine.players import Player, bot_title, folded
from domain.engine.spec import GameSpec
from domain.message import Message, Name, label, verbatim

WON, LOST, DRAWN = 1, -1, 0
Ending = int | None
"""None while the game goes on."""
Identity = tuple[str, str | None]
"""A person by their folded name, or a bot by its level."""
Reviewed = Mapping[tuple[str, str], Findings]
"""By a game's id and a person's folded name."""


class Played(Protocol):
    """What statistics need to know of a game, beside its stats."""

    @property
    def id(self) -> str: ...
    @property
    def game(self) -> str: ...
    @property
    def players(self) -> tuple[Player, ...]: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
    @property
    def finished(self) -> bool: ...
    @property
    def marks(self) -> tuple[str, ...]: ...
    @property
    def faulty(self) -> bool: ...


class Results(msgspec.Struct, frozen=True):
    played: int
    """Finished games."""
    won: int
    lost: int
    drawn: int
    unfinished: int
    streak: int
    """Wins in a row, up to the latest finished game."""
    best_streak: int


class Rivalry(msgspec.Struct, frozen=True):
    """A player's results in the games against one opponent."""

    name: Message
    results: Results


class HandCount(msgspec.Struct, frozen=True):
    name: Message
    dealt: int
    expected: float


class BestEver(msgspec.Struct, frozen=True):
    value: int
    label: Message


class PlayerStatistics(msgspec.Struct, frozen=True):
    name: Message
    """A person's, as last spelt, or such as `Medium bot`."""
    bot: str | None
    results: Results
    opponents: tuple[Rivalry, ...]
    counts: dict[Message, int]
    records: dict[Message, BestEver]
    trend_name: Message
    trend: tuple[int, ...]
    """A running total from 0, for a graph."""
    hands: tuple[HandCount, ...]
    rating: Rating | None
    """None in marked games, and where there are no opponents or no skill."""
    progress: Progress | None
    """A person's, in a game that has puzzles."""


class GameStatistics(msgspec.Struct, frozen=True):
    game: str
    games: int
    players: tuple[PlayerStatistics, ...]
    """People before bots, and then the busiest first."""


class Statistics(msgspec.Struct, frozen=True):
    games: tuple[GameStatistics, ...]
    marked: tuple[GameStatistics, ...]
    """Games whose cards could be known, helped or faulty ones, and GCG."""


def add_up(
    games: Iterable[tuple[Played, Sequence[SeatStats]]],
    specs: Mapping[str, GameSpec],
    reviewed: Reviewed | None = None,
) -> Statistics:
    """The games come oldest first. The kind played most is listed first."""
    totals: dict[tuple[bool, str], _GameTotals] = {}
    for played, stats in games:
        key = bool(played.marks) or played.faulty, played.game
        if key not in totals:
            totals[key] = _GameTotals(specs[played.game], reviewed or {})
        totals[key].enter(played, stats)
    ordered = sorted(totals, key=lambda key: -totals[key].games)
    return Statistics(
        tuple(totals[key].statistics() for key in ordered if not key[0]),
        tuple(totals[key].statistics() for key in ordered if key[0]),
    )


class _PlayerGames:
    """One player's games of one kind, oldest first."""

    def __init__(self) -> None:
        self.player = Player("", None)
        self.outcomes: list[Ending] = []
        self.stats: list[SeatStats] = []
        self.findings: list[Findings] = []
        self.against: dict[Identity, list[Ending]] = defaultdict(list)

    @property
    def name(self) -> Message:
        if level := self.player.bot:
            return bot_title(level)
        return verbatim(Name(self.player.name))


class _Place(NamedTuple):
    """A player at one table."""

    own: _PlayerGames
    name: str
    """Folded, and empty for a bot."""
    seats: list[int]
    rivals: list[Identity]


class _GameTotals:
    """The games of one kind."""

    def __init__(self, spec: GameSpec, reviewed: Reviewed) -> None:
        self._spec, self._reviewed, self.games = spec, reviewed, 0
        self._rated: list[Played] = []
        self._players: dict[Identity, _PlayerGames] = defaultdict(_PlayerGames)
        self._seating = cache(self._seat)

    def enter(self, played: Played, stats: Sequence[SeatStats]) -> None:
        self.games += 1
        if played.finished and not (played.marks or played.faulty):
            self._rated.append(played)
        for own, name, seats, rivals in self._seating(played.players):
            outcome = _outcome(played, seats[0], stats[seats[0]])
            own.player = played.players[seats[0]]
            own.outcomes.append(outcome)
            own.stats += [stats[seat] for seat in seats]
            if found := self._reviewed.get((played.id, name)):
                own.findings.append(found)
            for rival in rivals:
                own.against[rival].append(outcome)

    def statistics(self) -> GameStatistics:
        ordered = sorted(
            self._players.values(),
            key=lambda own: (bool(own.player.bot), -len(own.outcomes)),
        )
        players = tuple(map(self._statistics, ordered))
        return GameStatistics(self._spec.name, self.games, players)

    @cached_property
    def _ratings(self) -> Ratings:
        ratings = Ratings(self._spec)
        for played in self._rated[-RATED_GAMES:]:
            ratings.enter(played.players, played.winners)
        return ratings

    def _progress(self, own: _PlayerGames) -> Progress | None:
        if own.player.bot or not self._spec.trainer:
            return None
        rating = self._ratings.of(own.player)
        course = self._ratings.course(own.player)
        return progress_of(self._spec, rating, course, own.findings)

    def _seat(self, players: tuple[Player, ...]) -> list[_Place]:
        """Partners that are bots of one level share a place."""
        who = list(map(_identity, players))
        return [
            _Place(
                self._players[identity],
                identity[0],
                [seat for seat in side if who[seat] == identity],
                _rivals(who, side, identity),
            )
            for side in self._spec.sides(len(players))
            for identity in dict.fromkeys(who[seat] for seat in side)
        ]

    def _statistics(self, own: _PlayerGames) -> PlayerStatistics:
        gains = [gain for stats in own.stats for gain in stats.trend]
        steps = gains or [end for end in own.outcomes if end is not None]
        rivals = sorted(own.against.items(), key=lambda pair: -len(pair[1]))
        known: Mapping[str, Statistic] = resolve_name(
            self._spec.presenter
        ).statistics
        counts = _summed(stats.counts for stats in own.stats)
        best = _best(stats.records for stats in own.stats)
        won = label("{unit:capital} won", unit=self._spec.unit_name)
        return PlayerStatistics(
            own.name,
            own.player.bot,
            _results(own.outcomes),
            tuple(
                Rivalry(self._players[r].name, _results(o)) for r, o in rivals
            ),
            {
                kind.name: counts[code]
                for code, kind in known.items()
                if code in counts and kind.chance is None
            },
            {
                kind.name: BestEver(
                    best[code].value, kind.detail(best[code].detail)
                )
                for code, kind in known.items()
                if code in best
            },
            won if gains else label("Wins less losses"),
            tuple(accumulate(steps, initial=0)),
            _hands(counts, known),
            self._ratings.of(own.player) if self._rated else None,
            self._progress(own),
        )


def _identity(player: Player) -> Identity:
    return ("" if player.bot else folded(player.name)), player.bot


def _rivals(
    who: Sequence[Identity], side: Sequence[int], own: Identity
) -> list[Identity]:
    others = (each for seat, each in enumerate(who) if seat not in side)
    return [each for each in dict.fromkeys(others) if each != own]


def _outcome(played: Played, seat: int, stats: SeatStats) -> Ending:
    """Alone at the table, only breaking even is a draw."""
    if not played.finished:
        return None
    if played.winners:
        return WON if seat in played.winners else LOST
    is_level = len(played.players) > 1 or sum(stats.trend) == 0
    return DRAWN if is_level else LOST


def _results(outcomes: Sequence[Ending]) -> Results:
    ends = [outcome for outcome in outcomes if outcome is not None]
    streaks = [
        len([*run]) if end == WON else 0 for end, run in groupby(ends)
    ] or [0]
    return Results(
        len(ends),
        ends.count(WON),
        ends.count(LOST),
        ends.count(DRAWN),
        unfinished=len(outcomes) - len(ends),
        streak=streaks[-1],
        best_streak=max(streaks),
    )


def _summed(tallies: Iterable[Mapping[str, int]]) -> dict[str, int]:
    sums: dict[str, int] = defaultdict(int)
    for tally in tallies:
        for name, count in tally.items():
            sums[name] += count
    return dict(sums)


def _best(candidates: Iterable[Mapping[str, Record]]) -> dict[str, Record]:
    """A record stands until it is beaten."""
    best: dict[str, Record] = {}
    for records in candidates:
        for name, record in records.items():
            if name not in best or record.value > best[name].value:
                best[name] = record
    return best


def _hands(
    counts: Mapping[str, int], known: Mapping[str, Statistic]
) -> tuple[HandCount, ...]:
    dealt = [
        (kind, counts.get(code, 0))
        for code, kind in known.items()
        if kind.chance
    ]
    total = sum(count for _, count in dealt)
    return tuple(
        HandCount(kind.name, count, total * (kind.chance or 0))
        for kind, count in dealt
        if total
    )
