"""A move as the log keeps it, and as one viewer learns of it."""

import re
from typing import Any

import msgspec

from domain.cards.card import Card
from domain.engine.contracts import Standing
from domain.engine.events import Beat, Event
from domain.errors import BadValue, MistypedMove, quoted
from domain.message import Letters, Message, Typed, label, verbatim

TAKE_BACK = "take back"
RESIGN = "resign"
ABANDON = "abandon"
TIME_OUT = "time out"
SHARED_MOVES = (TAKE_BACK, RESIGN, ABANDON, TIME_OUT)
"""Every game has these, and they alone may be made out of turn."""
MOVE_LIMIT = 200
_WITH_WORD = re.compile(r"play ([JQKA][SHDC]) ([a-z]+)")
_WITH_LETTERS = re.compile(r"(play \S+|exchange) (\S+)")


class Entry(msgspec.Struct, frozen=True, gc=False):
    """One accepted command and all its events. Entry 0 opens the game."""

    seq: int
    events: tuple[Event, ...]
    seat: int | None = None
    move: str | None = None
    at: str | None = None
    note: str | None = None
    rules: int | None = None
    """The version that judged it, where that is not the setup's."""
    hint: str | None = None
    """The move that a hint had pointed to. Empty for who may not know it."""
    tried: str | None = None
    """The move first tried, which the trainer warned against."""
    by: str | None = None
    """`bot:LEVEL`, if a bot stood in for a guest who was away."""
    remark: str | None = None
    """What a transcribed game's file wrote on the move's own line."""
    ms: int | None = None
    """In a timed game: how long the clock of the seat to move had run."""

    @property
    def is_helped(self) -> bool:
        return self.hint is not None or self.tried is not None


class Step(msgspec.Struct, frozen=True, gc=False):
    """A moment worth showing: one move may take a trick, score and deal."""

    events: tuple[Event, ...]
    """Those that led here from the step before, as they were seen."""
    beats: tuple[Beat, ...]
    view: Any
    standing: Standing


class Update(msgspec.Struct, frozen=True, gc=False):
    """An entry without what its viewer may not know, and the views after it."""

    entry: Entry
    steps: tuple[Step, ...]
    receipt: str
    """Empty for a game outside a log."""
    clocks: tuple[int, ...] = ()
    """Each seat's milliseconds left, in a timed game."""

    @property
    def view(self) -> Any:
        return self.steps[-1].view

    @property
    def standing(self) -> Standing:
        return self.steps[-1].standing


def tidy(move: str) -> str:
    """With single spaces."""
    if not isinstance(move, str):
        raise MistypedMove(
            "not-text", "A move is text, and {move} is not.", move=quoted(move)
        )
    text = " ".join(move.split())
    if len(text) > MOVE_LIMIT:
        raise MistypedMove(
            "too-long", "{move} is too long to be a move.", move=quoted(text)
        )
    return text


def shown(move: str) -> Message:
    """A logged move for people: `play QH` shows its card as a card."""
    if found := _WITH_WORD.fullmatch(move):
        card = Card.parse(found[1])
        return label("play {card} {word}", card=card, word=Typed(found[2]))
    if found := _WITH_LETTERS.fullmatch(move):
        return verbatim((Typed(found[1]), Letters(found[2])))
    try:
        return label("play {card}", card=Card.parse(move.removeprefix("play ")))
    except BadValue:
        return verbatim(Typed(move))
