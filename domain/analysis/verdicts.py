"""What the coach says of a move: before it is made, and after."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any

import msgspec

from domain.analysis.estimates import amount
from domain.engine.contracts import Ranked
from domain.engine.moves import Entry
from domain.engine.narration import spelt
from domain.engine.spec import Table, Unit
from domain.message import NOTHING, Message, label, paragraph

GRADES = (label("small mistake"), label("mistake"), label("blunder"))
NOISE = 3
"""The standard errors that a gap must pass to count.

Two would do for one rival move. The best of several is more often lucky.
"""
HINTS_AT_ONCE = 3
SUREST = 0.99
ROUNDING = 1e-9
"""A gap this small comes from floating point alone."""


class Hint(msgspec.Struct, frozen=True):
    command: Any
    move: str
    """As the log would spell it."""
    name: Message
    """As a review would name it."""
    value: Message
    """In the game's unit. A ± is the doubt in its distance from the best."""
    why: Message
    grade: Message
    """One of `GRADES` if a review would fault it, and otherwise empty."""
    sure: float | None = None
    """For a deep coach's first hint: the chance that it would stay first."""

    @property
    def worth(self) -> Message:
        if self.sure is not None:
            form = label("{value}, {sure:.0%} sure to be best")
            return form.using(value=self.value, sure=self.sure)
        graded = label("{value}, a {grade}", value=self.value, grade=self.grade)
        return graded if self.grade else self.value


def hints(
    table: Table, view: object, count: int | None = HINTS_AT_ONCE
) -> list[Hint]:
    """Best first, from the view of the seat to move and nothing else."""
    if table.spec.evaluator is None:
        return []
    moves = table.evaluator.advise(view)
    return [
        Hint(
            move.command,
            table.notation.format(move.command),
            _name(table, move, view),
            amount(move.value, table.spec.unit, move.error)
            if move.takes_skill
            else label("a matter of taste"),
            move.why,
            _grade(table, view, moves[0], move),
            _sureness(table, move, moves[1:]) if move is moves[0] else None,
        )
        for move in moves[:count]
    ]


def _sureness(
    table: Table, best: Ranked[Any], others: Sequence[Ranked[Any]]
) -> float | None:
    """That endless sampling would keep `best` ahead. None if none was done."""
    sampled = [move for move in others if move.error]
    if not (table.is_deep and sampled):
        return None
    gaps = (float(best.value - move.value) / move.error for move in sampled)
    return min(math.prod(map(NormalDist().cdf, gaps)), SUREST)


def cost_of(best: Ranked[Any], made: Ranked[Any]) -> float:
    gap = best.value - made.value
    doubt = 0 if made.oversight else NOISE * made.error
    return float(gap) if gap > max(doubt, ROUNDING) else 0.0


def _name(table: Table, move: Ranked[Any], view: object) -> Message:
    return spelt(table, table.notation.format(move.command), view)


def _grade(
    table: Table, view: object, best: Ranked[Any], made: Ranked[Any]
) -> Message:
    """An oversight is a mistake if it cost anything at all."""
    share = cost_of(best, made) / table.evaluator.stake(view)
    passed = sum(share > least for least in table.evaluator.grades)
    passed = passed or bool(share and made.oversight)
    return GRADES[passed - 1] if passed else NOTHING


def explained(subject: Message, why: Message) -> Message:
    return label("{it}: {why}", it=subject, why=why) if why else subject


class Verdict(msgspec.Struct, frozen=True):
    seq: int
    seat: int
    played: str
    best: str
    """The move played, if nothing was valued above it."""
    cost: float
    """In the game's unit; 0 for a tie, or a gap that sampling could make."""
    error: float
    """The standard error of the gap; 0 when nothing was sampled."""
    why: Message
    """What there is to say for the best move, which may be nothing."""
    mistake: bool
    grade: Message
    """One of `GRADES` for a mistake, and otherwise empty."""
    chosen_name: Message
    """The player's own choice, as a hint would name it."""
    best_name: Message
    takes_skill: bool = True
    """A matter of taste costs nothing, and is no credit to the player."""
    hinted: bool = False
    tried: str | None = None
    """The first try, if the trainer warned. `cost` is then its cost."""
    spared: float = 0.0
    """The part of the cost that the trainer's warning saved."""
    oversight: Message = NOTHING
    """What the move forgot, such as a declaration, whatever that cost."""
    sure: float | None = None
    """In a deep review: the chance that `best` is truly the better move."""

    @property
    def chosen(self) -> str:
        """The player's own choice, before any warning."""
        return self.tried or self.played

    @property
    def better(self) -> Message:
        return explained(self.best_name, self.why)

    def sentence(self, unit: Unit) -> Message:
        said = self._judgement(unit)
        return paragraph(self.oversight, said) if self.oversight else said

    def _judgement(self, unit: Unit) -> Message:
        if not self.takes_skill:
            return Message("taste", "A matter of taste.")
        if self.best == self.chosen:
            return Message("best-move", "There was no better move.")
        if not self.cost and self.sure is not None:
            return Message(
                "close",
                "Too close to call: the coach is {sure:.0%} sure that {it} "
                "was better.",
                sure=self.sure,
                it=self.best_name,
            )
        if not self.cost:
            best = self.best_name
            return Message("close", "Too close to call against {it}.", it=best)
        cost = amount(self.cost, unit, self.error)
        args = {"grade": self.grade, "cost": cost, "better": self.better}
        if not self.mistake:
            return Message(
                "fair", "A fair move, {cost} behind {better}.", **args
            )
        if self.tried:
            return Message(
                "corrected",
                "A {grade} of {cost} at first. Better was {better}.",
                **args,
            )
        return Message(
            "mistake",
            "A {grade}, which cost {cost}. Better was {better}.",
            **args,
        )


def verdict_on(
    table: Table, entry: Entry, view: Any, command: Any
) -> Verdict | None:
    """From the view that the entry's seat had as it gave the command."""
    if not (compared := table.evaluator.compare(view, command)):
        return None
    best, made = compared
    cost = cost_of(best, made)
    grade = _grade(table, view, best, made)
    if best.value - made.value <= ROUNDING and not made.oversight:
        best = made
    return Verdict(
        entry.seq,
        entry.seat or 0,
        played=table.notation.format(made.command),
        best=table.notation.format(best.command),
        cost=cost,
        error=made.error,
        why=best.why,
        mistake=bool(grade),
        grade=grade,
        chosen_name=_name(table, made, view),
        best_name=_name(table, best, view),
        takes_skill=made.takes_skill,
        hinted=entry.is_helped,
        oversight=made.oversight,
        sure=None if best is made else _sureness(table, best, [made]),
    )
