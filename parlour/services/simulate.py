"""Bots against bots, on the same deals with the sides swapped."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import msgspec

from domain.analysis.estimates import Interval, mean_interval, share_interval
from domain.bots.belote.search.playouts import Options
from domain.engine.contracts import AnyRules
from domain.engine.history import History
from domain.engine.new_game import Request, open_game
from domain.engine.players import BOT_PREFIX, DEFAULT_BOT, Level, level_in
from domain.engine.setup import WordLists, read_options
from domain.engine.spec import Sides
from domain.errors import BadValue, quoted
from domain.message import listed
from parlour.api.game import Game, fresh_id


class Outcome(msgspec.Struct, frozen=True):
    """One game, by contestant and not by seat."""

    deal: int
    scores: tuple[int, ...]
    winner: int | None


class Contest(msgspec.Struct, frozen=True):
    """Game `number` depends on nothing else, so any process may play it."""

    kind: type[AnyRules]
    asked: Request
    levels: tuple[Level, ...]
    """One a contestant."""
    sides: Sides

    def play(self, number: int, shelf: WordLists) -> History:
        history = self.begin(number, shelf)
        game, players = Game(fresh_id(), history), history.setup.players
        while (seat := game.to_move) is not None:
            game.play(game.hint(str(players[seat].bot)))
        return history

    def begin(self, number: int, shelf: WordLists) -> History:
        seated = sorted(
            (seat, BOT_PREFIX + level)
            for level, side in zip(self.levels, self._at(number), strict=True)
            for seat in side
        )
        asked = msgspec.structs.replace(
            self.asked,
            seed=f"{self.asked.seed}:{self._deal(number)}",
            players=[bot for _, bot in seated],
        )
        return open_game(self.kind, asked, shelf)

    def outcome(self, number: int, history: History) -> Outcome:
        standing = history.standing()
        seats = [side[0] for side in self._at(number)]
        won = [n for n, seat in enumerate(seats) if seat in standing.winners]
        return Outcome(
            self._deal(number),
            tuple(standing.scores[seat] for seat in seats),
            won[0] if len(won) == 1 else None,
        )

    def _deal(self, number: int) -> int:
        return number // len(self.sides)

    def _at(self, number: int) -> Sides:
        """Each contestant's seats. They move up a side with every game."""
        turn = number % len(self.sides)
        return self.sides[turn:] + self.sides[:turn]


class Showing(msgspec.Struct, frozen=True):
    """How one contestant did. The intervals are 95% ones."""

    wins: int
    share: float
    """A draw is shared equally."""
    share_interval: Interval
    mean_score: float
    score_interval: Interval | None


class Results(msgspec.Struct, frozen=True):
    games: int
    draws: int
    showings: tuple[Showing, ...]


def arrange(kind: type[AnyRules], asked: Request) -> Contest:
    """`asked.players` has a bot a side. Sides left over get the default."""
    options = read_options(kind.offered, asked.options)
    sides = _sides(kind, options, asked)
    specs = [*asked.players, *[DEFAULT_BOT] * len(sides)][: len(sides)]
    return Contest(kind, asked, tuple(map(_level, specs)), sides)


def add_up(outcomes: Sequence[Outcome]) -> Results:
    draws = sum(outcome.winner is None for outcome in outcomes)
    contestants = range(len(outcomes[0].scores))
    showings = (_showing(outcomes, who, draws) for who in contestants)
    return Results(len(outcomes), draws, tuple(showings))


def _sides(kind: type[AnyRules], options: Options, asked: Request) -> Sides:
    tables = [kind(options, seats).sides for seats in kind.seat_counts]
    contests = [sides for sides in tables if len(sides) > 1]
    if not (kind.has_choices and contests):
        lack = "opponent" if kind.has_choices else "choices"
        raise BadValue(
            f"A game of {asked.game} has no {lack}, so bots cannot compete "
            "at it. Simulate a game of skill between two sides."
        )
    for sides in contests:
        if len(sides) >= len(asked.players):
            return sides
    counts = listed((str(len(sides)) for sides in contests), "or")
    raise BadValue(
        f"A game of {asked.game} has {counts} sides, not "
        f"{len(asked.players)}. Give one player for each side."
    )


def _level(spec: str) -> Level:
    if (level := level_in(spec)) is None:
        raise BadValue(
            f"Only bots play in a simulation, and {quoted(spec)} is not one. "
            f"Write {BOT_PREFIX}LEVEL, such as {DEFAULT_BOT}."
        )
    return level


def _showing(outcomes: Sequence[Outcome], who: int, draws: int) -> Showing:
    wins = sum(outcome.winner == who for outcome in outcomes)
    earned, games = wins + draws / len(outcomes[0].scores), len(outcomes)
    return Showing(
        wins,
        earned / games,
        share_interval(earned, games),
        sum(outcome.scores[who] for outcome in outcomes) / games,
        mean_interval(_scores_by_deal(outcomes, who)),
    )


def _scores_by_deal(outcomes: Iterable[Outcome], who: int) -> list[list[int]]:
    scores = defaultdict(list)
    for outcome in outcomes:
        scores[outcome.deal].append(outcome.scores[who])
    return list(scores.values())
