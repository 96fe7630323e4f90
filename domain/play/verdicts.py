"""What one move cost, and what to call it."""

from typing import Any

import msgspec

from domain.play.figures import amount
from domain.play.history import Entry
from domain.play.rules import AnyRules
from domain.play.wording import with_signs

GRADES = ("small mistake", "mistake", "blunder")
NOISE = 3
"""The standard errors that a gap must pass to count.

Two would do for one rival move. The best of several is more often lucky.
"""
ROUNDING = 1e-9
"""A gap this small comes from floating point alone."""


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
    why: str
    """What there is to say for the best move."""
    mistake: bool
    grade: str = ""
    """One of `GRADES`, for a mistake."""
    takes_skill: bool = True
    """A matter of taste costs nothing, and is no credit to the player."""
    hinted: bool = False
    tried: str | None = None
    """The first try, if the trainer warned. `cost` is then its cost."""
    spared: float = 0.0
    """The part of the cost that the trainer's warning saved."""

    @property
    def chosen(self) -> str:
        """The player's own choice, before any warning."""
        return self.tried or self.played

    def sentence(self, unit: str) -> str:
        if not self.takes_skill:
            return "A matter of taste."
        if self.best == self.chosen:
            return "There was no better move."
        best = with_signs(self.best)
        if not self.cost:
            return f"Too close to call against {best}."
        cost = amount(self.cost, unit, self.error)
        better = f"{best}: {self.why}" if self.why else best
        if not self.mistake:
            return f"A fair move, {cost} behind {better}."
        if self.tried:
            return f"A {self.grade} of {cost} at first. Better was {better}."
        return f"A {self.grade}, which cost {cost}. Better was {better}."


def verdict_on(
    rules: AnyRules, entry: Entry, view: Any, command: Any
) -> Verdict | None:
    """From the view that the entry's seat had as it gave the command."""
    if (appraisal := rules.appraise(view, command)) is None:
        return None
    best, made = appraisal
    gap = best.value - made.value
    best = best if gap > ROUNDING else made
    cost = float(gap) if gap > max(NOISE * made.error, ROUNDING) else 0.0
    passed = sum(cost > least for least in rules.grades)
    return Verdict(
        entry.seq,
        entry.seat or 0,
        played=rules.format(made.command),
        best=rules.format(best.command),
        cost=cost,
        error=made.error,
        why=best.why,
        mistake=passed > 0,
        grade=GRADES[passed - 1] if passed else "",
        takes_skill=rules.takes_skill(view),
        hinted=entry.is_helped,
    )
