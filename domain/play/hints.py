"""The best few moves, worded for the player whose move it is."""

from typing import Any

import msgspec

from domain.play.figures import amount
from domain.play.rules import AnyRules


class Hint(msgspec.Struct, frozen=True):
    command: Any
    move: str
    """As it would be typed."""
    value: str
    """In the game's unit. A ± is the doubt in its distance from the best."""
    why: str

    def __str__(self) -> str:
        line = f"{self.move} ({self.value})"
        return f"{line}: {self.why}" if self.why else line


def hints(rules: AnyRules, view: object, count: int = 3) -> list[Hint]:
    """Best first, from the view of the seat to move and nothing else."""
    if not rules.has_choices:
        return []
    return [
        Hint(
            move.command,
            rules.format(move.command),
            amount(move.value, rules.unit, move.error),
            move.why,
        )
        for move in rules.rank(view, "hard")[:count]
    ]
