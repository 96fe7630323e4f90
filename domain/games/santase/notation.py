"""Santase's moves, and reading them from text."""

from enum import Enum

from domain.engine.contracts import AnyRules, Notation
from domain.engine.moves import shown
from domain.engine.tricks import AnnouncedPlay, Play, read_play
from domain.message import NOTHING, Message, either, label


class Extra(Enum):
    """What the leader may do in place of leading a card."""

    EXCHANGE = "exchange"
    CLOSE = "close"
    CLAIM = "claim"

    def __str__(self) -> str:
        return self.value


Command = Play | Extra

_EXTRAS = {extra.value: extra for extra in Extra}
_MAY_CLAIM = Message("may-claim", "If you have counted enough, type {moves}.")


def is_claim(command: Command) -> bool:
    return command is Extra.CLAIM or isinstance(command, AnnouncedPlay)


class SantaseNotation(Notation[AnyRules]):
    reads_view = False
    words = ("play", "exchange", "close", "claim")
    help = label(
        "Type play and a card (its rank, then S, H, D or C), "
        "exchange, or close."
    )

    def parse(self, text: str, view: object) -> Command:
        extra = _EXTRAS.get(text.lower())
        return extra or read_play(text, self.help, Extra.CLAIM.value)

    def reminder(self, view: object) -> Message:
        claims = [shown(str(m)) for m in self.rules.legal(view) if is_claim(m)]
        return _MAY_CLAIM.using(moves=either(claims)) if claims else NOTHING
