"""The best few moves, worded for the player whose move it is."""

from typing import Any

import msgspec

from domain.play.figures import amount
from domain.play.rules import AnyRules
from domain.play.wording import with_signs

_TASTE = "a matter of taste"


class Hint(msgspec.Struct, frozen=True):
    command: Any
    move: str
    """As it would be typed."""
    value: str
    """In the game's unit. A ± is the doubt in its distance from the best."""
    why: str

    def __str__(self) -> str:
        line = f"{with_signs(self.move)} ({self.value})"
        return f"{line}: {self.why}" if self.why else line


def hints(rules: AnyRules, view: object, count: int = 3) -> list[Hint]:
    """Best first, from the view of the seat to move and nothing else."""
    if not rules.has_choices:
        return []
    is_valued = rules.takes_skill(view)
    return [
        Hint(
            move.command,
            rules.format(move.command),
            amount(move.value, rules.unit, move.error) if is_valued else _TASTE,
            move.why,
        )
        for move in rules.rank(view, "hard")[:count]
    ]
