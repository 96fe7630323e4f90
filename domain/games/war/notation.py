"""War's one move."""

import msgspec

from domain.engine.contracts import AnyRules, Notation
from domain.errors import not_a_move
from domain.message import label


class Turn(msgspec.Struct, frozen=True):
    """The command to fight one battle."""

    def __str__(self) -> str:
        return "turn"


class WarNotation(Notation[AnyRules]):
    reads_view = False
    words = ("turn",)
    help = label("The only move is turn.")

    def parse(self, text: str, view: object) -> Turn:
        if text.lower() != "turn":
            raise not_a_move(text, self.help)
        return Turn()

    def expand(self, line: str) -> str:
        return line or "turn"
