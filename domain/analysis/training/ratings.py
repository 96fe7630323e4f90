"""People's ratings, on Elo's scale, against bots whose ratings are fixed."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from domain.analysis.estimates import Z_95
from domain.engine.players import Player, folded
from domain.engine.spec import GameSpec

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

RATED_GAMES = 1000
"""Of one kind. Earlier ones would hardly move a rating, and take time."""
_BETA = 400 / math.log(10) / math.sqrt(2)
"""With this, a lead of 400 means odds of ten to one, as it does for Elo."""
_DRIFT = 10
"""What a person's skill may change by between two games."""


class Skill(NamedTuple):
    mean: float
    deviation: float


_NEWCOMER = Skill(1300, 350)


class Rating(msgspec.Struct, frozen=True):
    """With its 95% interval. A bot's is fixed, and so has no width."""

    value: int
    low: int
    high: int

    @classmethod
    def of(cls, skill: Skill) -> "Rating":
        mean, margin = skill.mean, Z_95 * skill.deviation
        return cls(round(mean), round(mean - margin), round(mean + margin))


class Ratings:
    """Of one kind of game, as its results are entered in order."""

    def __init__(self, spec: GameSpec) -> None:
        self._spec = spec
        self._skills: dict[str, list[Skill]] = defaultdict(list)

    def enter(self, players: Sequence[Player], winners: Sequence[int]) -> None:
        """A game with a bot that has no rating says nothing."""
        bots = [player.bot for player in players if player.bot]
        is_known = all(bot in self._spec.bot_ratings for bot in bots)
        has_person = len(bots) < len(players)
        if not (self._spec.bot_ratings and is_known and has_person):
            return
        sides = self._spec.sides(len(players))
        teams = [[players[seat] for seat in side] for side in sides]
        ranks = [float(side[0] not in winners) for side in sides]
        for player, skill in self._after(teams, ranks):
            if not player.bot:
                self._skills[folded(player.name)].append(skill)

    def of(self, player: Player) -> Rating | None:
        is_rated = player.bot in self._spec.bot_ratings or self.course(player)
        return Rating.of(self._skill(player)) if is_rated else None

    def course(self, player: Player) -> tuple[int, ...]:
        """A person's rating after each game."""
        skills = () if player.bot else self._skills[folded(player.name)]
        return tuple(round(skill.mean) for skill in skills)

    def _skill(self, player: Player) -> Skill:
        if player.bot:
            return Skill(self._spec.bot_ratings[player.bot], 0)
        return (self._skills[folded(player.name)] or [_NEWCOMER])[-1]

    def _after(
        self, teams: Sequence[Sequence[Player]], ranks: list[float]
    ) -> list[tuple[Player, Skill]]:
        """The library adds up a team, and here a team is its members' mean."""
        size, model = len(teams[0]), self._model
        before = [
            [model.rating(mean / size, doubt / size) for mean, doubt in skills]
            for skills in (map(self._skill, team) for team in teams)
        ]
        after = model.rate(before, ranks=ranks, tau=_DRIFT / size)
        return [
            (player, Skill(new.mu * size, new.sigma * size))
            for team, rated in zip(teams, after, strict=True)
            for player, new in zip(team, rated, strict=True)
        ]

    @cached_property
    def _model(self) -> "BradleyTerryFull":
        from openskill.models import BradleyTerryFull

        return BradleyTerryFull(*_NEWCOMER, beta=_BETA)


def even_match(bot_ratings: Mapping[str, int], rating: Rating) -> str:
    return min(bot_ratings, key=lambda b: abs(bot_ratings[b] - rating.value))
