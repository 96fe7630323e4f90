"""Bots against bots, on the same deals with the sides swapped."""

import secrets
import time
from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import groupby

import msgspec
from msgspec.structs import replace

from domain.analysis.estimates import Interval, mean_interval, share_interval
from domain.catalogue import spec_of
from domain.engine.history import History
from domain.engine.moves import Entry
from domain.engine.new_game import Request, open_game, table_for
from domain.engine.players import BOT_PREFIX, DEFAULT_BOT, bot_in, check_bot
from domain.engine.setup import Setup, WordLists
from domain.engine.spec import GameSpec, Sides
from domain.errors import BadValue, quoted
from domain.message import Message, either, label
from parlour.services.bots import check_seconds
from parlour.services.parallel import parallel_map
from parlour.session.host import Host
from parlour.session.own_bots import BotFunction, OwnBots
from storage.db.store import GameStore
from storage.local.settings import load_settings
from storage.wordlists.lists import PortableLists

MOST_GAMES = 10_000_000
MOST_JOBS = 256


class GameResult(msgspec.Struct, frozen=True):
    """One game, by contestant and not by seat."""

    deal: int
    scores: tuple[int, ...]
    winner: int | None
    record: tuple[Setup, list[Entry]] | None
    """If it is to be saved."""


class ContestResult(msgspec.Struct, frozen=True):
    """Each list has one item a side. The intervals are 95% ones."""

    games: int
    wins: list[int]
    draws: int
    mean_scores: list[float]
    seconds: float
    players: list[str]
    seed: str | None
    win_shares: list[float]
    """A draw is shared equally."""
    win_share_intervals: list[Interval]
    mean_score_intervals: list[Interval | None]


class Entrants(msgspec.Struct, frozen=True):
    """What a contest needs to know of people's own bots."""

    functions: Mapping[str, BotFunction] = {}
    move_seconds: float | None = None


NO_FUNCTIONS = Entrants()


class Contest:
    """`asked.players` has a bot a side. Sides left over get the default."""

    def __init__(
        self,
        asked: Request,
        games: int,
        jobs: int = 1,
        own: Entrants = NO_FUNCTIONS,
    ) -> None:
        _check_count("game-count", label("games"), games, MOST_GAMES)
        _check_count("job-count", label("jobs"), jobs, MOST_JOBS)
        self._sides = _sides(spec_of(asked.game), len(asked.players))
        bots = [*asked.players, *[DEFAULT_BOT] * len(self._sides)][
            : len(self._sides)
        ]
        seed = secrets.token_hex(8) if asked.seed is None else asked.seed
        names = [*own.functions, *load_settings()[0].bots]
        self._asked = replace(
            asked,
            seed=seed,
            players=[_bot(bot, names) for bot in bots],
            own_bots=names,
        )
        self._own = own
        self._own_bots: dict[int, OwnBots] = {}
        check_seconds(own.move_seconds)
        self.games, self._jobs, self._started = games, jobs, time.perf_counter()

    def play(
        self, lists: WordLists, save_in: GameStore | None = None
    ) -> Generator[GameResult, None, None]:
        """The same seed gives the same games with any number of jobs."""
        lists = PortableLists(self._begin(0, lists).table.words)
        work = partial(self._play_one, lists, save_in is not None)
        if save_in:
            save_in.database.let_go()
        games = parallel_map(work, range(self.games), self._jobs)
        with closing(self), games as results:
            for result in results:
                if save_in and result.record:
                    setup, entries = result.record
                    table = table_for(spec_of(setup.game), setup)
                    save_in.add(History(table, setup, entries), simulated=True)
                yield replace(result, record=None)

    def close(self) -> None:
        while self._own_bots:
            self._own_bots.popitem()[1].close()

    def add_up(self, results: Sequence[GameResult]) -> ContestResult:
        games, sides = len(results), range(len(self._sides))
        wins = Counter(result.winner for result in results)
        earned = [wins[side] + wins[None] / len(sides) for side in sides]
        deals = [list(deal) for _, deal in groupby(results, lambda r: r.deal)]
        scores = [
            [[r.scores[side] for r in deal] for deal in deals] for side in sides
        ]
        return ContestResult(
            games=games,
            wins=[wins[side] for side in sides],
            draws=wins[None],
            mean_scores=[sum(map(sum, own)) / games for own in scores],
            seconds=round(time.perf_counter() - self._started, 3),
            players=list(self._asked.players),
            seed=self._asked.seed,
            win_shares=[share / games for share in earned],
            win_share_intervals=[
                share_interval(share, games) for share in earned
            ],
            mean_score_intervals=list(map(mean_interval, scores)),
        )

    def _play_one(
        self, lists: WordLists, keep: bool, number: int
    ) -> GameResult:
        """Game `number` depends on nothing else, so any process may play it."""
        history = self._begin(number, lists)
        host = Host("", history)
        host.own_bots = self._own_bots_for(number)
        host.run_bots()
        standing, seats = (
            history.standing(),
            [side[0] for side in self._seats(number)],
        )
        won = [n for n, seat in enumerate(seats) if seat in standing.winners]
        return GameResult(
            number // len(seats),
            tuple(standing.scores[seat] for seat in seats),
            won[0] if len(won) == 1 else None,
            (history.setup, history.entries) if keep else None,
        )

    def _own_bots_for(self, number: int) -> OwnBots:
        """No program plays one deal twice, when it could remember the cards."""
        if (turn := number % len(self._sides)) not in self._own_bots:
            own = self._own
            self._own_bots[turn] = OwnBots(own.functions, own.move_seconds)
        return self._own_bots[turn]

    def _begin(self, number: int, lists: WordLists) -> History:
        asked, deal = self._asked, number // len(self._sides)
        sides = zip(asked.players, self._seats(number), strict=True)
        seated = sorted((seat, bot) for bot, side in sides for seat in side)
        asked = replace(
            asked,
            seed=f"{asked.seed}:{deal}",
            players=[bot for _, bot in seated],
        )
        return open_game(spec_of(asked.game), asked, lists)

    def _seats(self, number: int) -> Sides:
        """Each contestant's. They move up a side with every game."""
        turn = number % len(self._sides)
        return self._sides[turn:] + self._sides[:turn]


def _sides(spec: GameSpec, players: int) -> Sides:
    contests = [sides for sides in map(spec.sides, spec.seats) if sides[1:]]
    if not (spec.has_choices and contests):
        raise BadValue(
            "no-contest",
            "A game of {game} has no {lack}, so bots cannot compete at it. "
            "Simulate a game of skill between two sides.",
            game=spec.name,
            lack=label("opponent") if spec.has_choices else label("choices"),
        )
    for sides in contests:
        if len(sides) >= players:
            return sides
    raise BadValue(
        "side-count",
        "A game of {game} has {sides} sides, not {given}. Give one player for "
        "each side.",
        game=spec.name,
        sides=either(map(len, contests)),
        given=players,
    )


def _bot(player: str, own_bots: Sequence[str]) -> str:
    if (level := bot_in(player)) is None:
        raise BadValue(
            "not-a-bot",
            "Only bots play in a simulation, and {given} is not one. Write "
            "bot:LEVEL, such as bot:medium.",
            given=quoted(player),
        )
    return BOT_PREFIX + check_bot(level, own_bots)


def _check_count(code: str, what: Message, count: int, most: int) -> None:
    if type(count) is not int or not 1 <= count <= most:
        raise BadValue(
            code,
            "The number of {what} is from 1 to {most:,}, not {given}.",
            what=what,
            most=most,
            given=count,
        )
