"""What a screen asks of the app, so that no screen imports another."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.message import Message

from domain.engine.events import Viewer
from parlour.api.game import Game


@dataclass
class OpenTable(Message):
    game: Game


@dataclass
class OpenReplay(Message):
    game_id: str
    viewer: Viewer | None = None
    """Asked for by name, so it may see an unfinished deal's secrets."""
    seq: int = 0
    whole_deal: bool = False
    """From the start of the deal that `seq` scored, with all hands open."""
    review: bool = False


class GoBack(Message):
    """Back to the screen before, or else to the lobby."""


class Question(NamedTuple):
    """To put to the player before something that cannot be undone."""

    text: str
    yes: str
    is_advice: bool = False
    """It gives a better move away, so the log takes note of it."""
