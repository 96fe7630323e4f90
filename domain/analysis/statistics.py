"""Many games added up, for each player of each game."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import accumulate, groupby
from typing import NamedTuple, Protocol

import msgspec

from domain.engine.contracts import AnyRules, Record, SeatStats
from domain.engine.players import Level, Player, folded
from domain.engine.setup import read_options

WON, LOST, DRAWN = 1, -1, 0
Outcome = int | None
"""None while the game goes on."""
Identity = tuple[str, Level | None]
"""A person by their folded name, or a bot by its level."""


class Played(Protocol):
    """What statistics need to know of a game, beside its facts."""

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

    name: str
    results: Results


class HandCount(msgspec.Struct, frozen=True):
    name: str
    dealt: int
    expected: float


class PlayerStatistics(msgspec.Struct, frozen=True):
    name: str
    """A person's, as last spelt, or such as `Medium bot`."""
    bot: Level | None
    results: Results
    opponents: tuple[Rivalry, ...]
    counts: dict[str, int]
    records: dict[str, Record]
    trend_name: str
    trend: tuple[int, ...]
    """A running total from 0, for a graph."""
    hands: tuple[HandCount, ...]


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
    rules_of: Callable[[str], type[AnyRules]],
) -> Statistics:
    """The games come oldest first. The kind played most is listed first."""
    books: dict[tuple[bool, str], _Book] = {}
    for played, facts in games:
        key = bool(played.marks) or played.faulty, played.game
        if key not in books:
            books[key] = _Book(played.game, rules_of(played.game))
        books[key].enter(played, facts)
    ordered = sorted(books, key=lambda key: -books[key].games)
    return Statistics(
        tuple(books[key].closed() for key in ordered if not key[0]),
        tuple(books[key].closed() for key in ordered if key[0]),
    )


class _Page:
    """One player's games of one kind, oldest first."""

    def __init__(self) -> None:
        self.player = Player("", None)
        self.outcomes: list[Outcome] = []
        self.facts: list[SeatStats] = []
        self.against: dict[Identity, list[Outcome]] = defaultdict(list)

    @property
    def name(self) -> str:
        level = self.player.bot
        return f"{level.title()} bot" if level else self.player.name


class _Place(NamedTuple):
    """A player at one table."""

    page: _Page
    seats: list[int]
    rivals: list[Identity]


class _Book:
    """The games of one kind."""

    def __init__(self, game: str, kind: type[AnyRules]) -> None:
        self._game, self._kind, self.games = game, kind, 0
        self._pages: dict[Identity, _Page] = defaultdict(_Page)
        self._seating = cache(self._seat)

    def enter(self, played: Played, facts: Sequence[SeatStats]) -> None:
        self.games += 1
        for page, seats, rivals in self._seating(played.players):
            outcome = _outcome(played, seats[0], facts[seats[0]])
            page.player = played.players[seats[0]]
            page.outcomes.append(outcome)
            page.facts += [facts[seat] for seat in seats]
            for rival in rivals:
                page.against[rival].append(outcome)

    def closed(self) -> GameStatistics:
        pages = sorted(
            self._pages.values(),
            key=lambda page: (bool(page.player.bot), -len(page.outcomes)),
        )
        players = tuple(map(self._statistics, pages))
        return GameStatistics(self._game, self.games, players)

    def _seat(self, players: tuple[Player, ...]) -> list[_Place]:
        """Partners that are bots of one level share a place."""
        options = read_options(self._kind.offered, {})
        who = list(map(_identity, players))
        return [
            _Place(
                self._pages[own],
                [seat for seat in side if who[seat] == own],
                _rivals(who, side, own),
            )
            for side in self._kind(options, len(players)).sides
            for own in dict.fromkeys(who[seat] for seat in side)
        ]

    def _statistics(self, page: _Page) -> PlayerStatistics:
        gains = [gain for facts in page.facts for gain in facts.trend]
        steps = gains or [end for end in page.outcomes if end is not None]
        rivals = sorted(page.against.items(), key=lambda pair: -len(pair[1]))
        unit = self._kind.unit.capitalize()
        return PlayerStatistics(
            page.name,
            page.player.bot,
            _results(page.outcomes),
            tuple(Rivalry(self._pages[r].name, _results(o)) for r, o in rivals),
            _summed(facts.counts for facts in page.facts),
            _best(facts.records for facts in page.facts),
            f"{unit}s won" if gains else "Wins less losses",
            tuple(accumulate(steps, initial=0)),
            _hands(page.facts, self._kind.expected_hands),
        )


def _identity(player: Player) -> Identity:
    return ("" if player.bot else folded(player.name)), player.bot


def _rivals(
    who: Sequence[Identity], side: Sequence[int], own: Identity
) -> list[Identity]:
    others = (each for seat, each in enumerate(who) if seat not in side)
    return [each for each in dict.fromkeys(others) if each != own]


def _outcome(played: Played, seat: int, facts: SeatStats) -> Outcome:
    """Alone at the table, only breaking even is a draw."""
    if not played.finished:
        return None
    if played.winners:
        return WON if seat in played.winners else LOST
    is_level = len(played.players) > 1 or sum(facts.trend) == 0
    return DRAWN if is_level else LOST


def _results(outcomes: Sequence[Outcome]) -> Results:
    ends = [outcome for outcome in outcomes if outcome is not None]
    streaks = [len([*run]) * (end == WON) for end, run in groupby(ends)] or [0]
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
    facts: Iterable[SeatStats], shares: Mapping[str, float]
) -> tuple[HandCount, ...]:
    dealt = _summed(each.hands for each in facts)
    total = sum(dealt.values())
    return tuple(
        HandCount(name, dealt.get(name, 0), share * total)
        for name, share in shares.items()
        if total
    )
