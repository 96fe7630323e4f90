"""How one player is getting on at one game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from domain.analysis.estimates import amount
from domain.analysis.training.ratings import Rating, even_match
from domain.engine.players import bot_word
from domain.engine.spec import GameSpec
from domain.message import Message, label, plural

COMMONEST = 5


class Findings(msgspec.Struct, frozen=True, gc=False):
    """The totals of one player's review of one game, by code."""

    choices: int = 0
    cost: float = 0.0
    phases: Mapping[str, float] = {}
    """What was lost in each."""
    errors: Mapping[str, int] = {}
    staked: float = 0.0
    best_return: float = 0.0
    """What faultless play gets back from those stakes, on average."""


class Habit(msgspec.Struct, frozen=True):
    name: Message
    times: int


class Progress(msgspec.Struct, frozen=True):
    ratings: tuple[int, ...]
    """After each rated game."""
    even_match: str | None
    """The level whose rating is nearest."""
    costs: tuple[float, ...]
    """For each reviewed game: what a choice cost on average."""
    costliest_phase: Message | None
    phase_cost: float
    errors: tuple[Habit, ...]
    own_return: float | None
    """Of each credit staked, without the luck of the cards."""
    best_return: float | None


def progress_of(
    spec: GameSpec,
    rating: Rating | None,
    course: tuple[int, ...],
    games: Sequence[Findings],
) -> Progress:
    staked = sum(game.staked for game in games)
    best = sum(game.best_return for game in games)
    lost = sum(game.cost for game in games)
    return Progress(
        course,
        even_match(spec.bot_ratings, rating) if rating else None,
        tuple(game.cost / game.choices for game in games if game.choices),
        *_costliest(spec, games),
        _habits(spec, games),
        (best - lost) / staked if staked else None,
        best / staked if staked else None,
    )


def progress_lines(
    spec: GameSpec, rating: Rating | None, progress: Progress
) -> Iterator[Message]:
    if rating and progress.even_match:
        yield Message(
            "rating",
            "Rating {value:,}, likely between {low:,} and {high:,}.",
            **msgspec.structs.asdict(rating),
        )
        level = bot_word(progress.even_match)
        yield Message(
            "even-match", "The most even match is the {level} bot.", level=level
        )
    if progress.costliest_phase:
        yield Message(
            "costliest-phase",
            "The costliest phase is {phase}: {cost} lost.",
            phase=progress.costliest_phase,
            cost=amount(progress.phase_cost, spec.unit),
        )
    if progress.own_return is not None:
        yield Message(
            "own-return",
            "These holds return {own:.2%}, and the best would return "
            "{best:.2%}.",
            own=progress.own_return,
            best=progress.best_return,
        )
    for habit in progress.errors[:COMMONEST]:
        times = plural(habit.times, "{n} time", "{n:,} times")
        yield label("{error}: {times}.", error=habit.name, times=times)


def _costliest(
    spec: GameSpec, games: Sequence[Findings]
) -> tuple[Message | None, float]:
    codes = {code for game in games for code in game.phases}
    costs = {
        name: sum(game.phases.get(code, 0.0) for game in games)
        for code, name in (spec.trainer_type.phases.items() if codes else ())
    }
    return max(costs.items(), key=lambda it: it[1], default=(None, 0.0))


def _habits(spec: GameSpec, games: Sequence[Findings]) -> tuple[Habit, ...]:
    times: Counter[Message] = Counter()
    for game in games:
        for code, count in game.errors.items():
            times[spec.trainer_type.name_error(code)] += count
    return tuple(Habit(*pair) for pair in times.most_common())
