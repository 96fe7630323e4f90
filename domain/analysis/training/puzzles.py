"""A puzzle, an attempt at one, and the order in which they are set."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import Literal

import msgspec

from domain.engine.players import Level

GRADERS: tuple[Level, ...] = ("random", "easy", "medium", "hard")
"""`expert` is left out, since it must be compiled before its first move."""
_FIRST_GRADE = 3
_ID_DIGITS = 16


class Puzzle(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """The position before entry `seq`, from `seat`."""

    id: str
    game: str
    seq: int
    seat: int
    answers: tuple[str, ...]
    source: str | None = None
    """The game in which the mistake was made. An exact puzzle has none."""
    chosen: str | None = None
    """The mistake itself."""
    theme: str | None = None
    grade: int = 0
    """How many of the `GRADERS` solve an exact puzzle."""

    @property
    def kind(self) -> Literal["mistake", "exact"]:
        return "mistake" if self.source else "exact"


class Attempt(msgspec.Struct, frozen=True, gc=False):
    puzzle_id: str
    player: str
    """A folded name."""
    at: str
    move: str
    solved: bool
    due: str
    """When the puzzle comes back, as it was worked out then."""


class Assignment(msgspec.Struct, frozen=True, gc=False):
    """A puzzle, and one player's attempts at it, oldest first."""

    puzzle: Puzzle
    attempts: Sequence[Attempt] = ()

    @property
    def due(self) -> str | None:
        return self.attempts[-1].due if self.attempts else None

    def is_ready(self, now: str) -> bool:
        """Is it new, or due?"""
        return (self.due or "") <= now


def puzzle_id(*origin: object) -> str:
    text = "\n".join(map(str, origin))
    return hashlib.sha256(text.encode()).hexdigest()[:_ID_DIGITS]


def in_order(all_: Sequence[Assignment], now: str) -> list[Assignment]:
    """What is due, new mistakes, new exact puzzles, and then the rest."""
    tried = sorted((a for a in all_ if a.due), key=lambda a: a.due or "")
    new = [each for each in all_ if not each.due]
    return [
        *(each for each in tried if each.is_ready(now)),
        *(each for each in new if each.puzzle.source),
        *_suited([each for each in all_ if not each.puzzle.source]),
        *(each for each in tried if not each.is_ready(now)),
    ]


def suitable_grade(exact: Iterable[Assignment]) -> int:
    """A grade harder for each first try that is right, and easier if not."""
    grade, firsts = _FIRST_GRADE, (a.attempts[0] for a in exact if a.attempts)
    for attempt in sorted(firsts, key=lambda attempt: attempt.at):
        grade += -1 if attempt.solved else 1
        grade = max(0, min(grade, _FIRST_GRADE))
    return grade


def _suited(exact: Sequence[Assignment]) -> list[Assignment]:
    """The new ones. The games take turns, the least practised first."""
    by_game: dict[str, list[Assignment]] = defaultdict(list)
    for each in exact:
        by_game[each.puzzle.game].append(each)
    games = sorted(by_game.values(), key=_count_tried)
    turns = zip_longest(*map(_nearest_first, games))
    return list(filter(None, chain.from_iterable(turns)))


def _count_tried(exact: Sequence[Assignment]) -> int:
    return sum(bool(each.attempts) for each in exact)


def _nearest_first(exact: Sequence[Assignment]) -> list[Assignment]:
    grade, new = suitable_grade(exact), (a for a in exact if not a.attempts)
    return sorted(new, key=lambda each: abs(each.puzzle.grade - grade))
