"""Santase's moves, and reading them from text."""

from enum import Enum

from domain.engine.tricks import Play, read_play

NOTATION = (
    "Type play and a card (its rank, then S, H, D or C), exchange, or close."
)


class Extra(Enum):
    """What the leader may do before leading. The turn does not pass."""

    EXCHANGE = "exchange"
    CLOSE = "close"

    def __str__(self) -> str:
        return self.value


Command = Play | Extra

_EXTRAS = {extra.value: extra for extra in Extra}


def read_command(text: str) -> Command:
    return _EXTRAS.get(text.lower()) or read_play(text, NOTATION)
