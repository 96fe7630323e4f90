"""Santase's moves, and reading them from text."""

from enum import Enum

from domain.engine.contracts import AnyRules, Notation
from domain.engine.tricks import Play, read_play
from domain.message import label


class Extra(Enum):
    """What the leader may do before leading. The turn does not pass."""

    EXCHANGE = "exchange"
    CLOSE = "close"

    def __str__(self) -> str:
        return self.value


Command = Play | Extra

_EXTRAS = {extra.value: extra for extra in Extra}


class SantaseNotation(Notation[AnyRules]):
    help = label(
        "Type play and a card (its rank, then S, H, D or C), "
        "exchange, or close."
    )

    def parse(self, text: str, view: object) -> Command:
        return _EXTRAS.get(text.lower()) or read_play(text, self.help)
