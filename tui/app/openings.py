"""How a command or a screen asks the app for a screen."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from domain.engine.events import Viewer
from parlour.session.seat import SeatsHere

if TYPE_CHECKING:
    from parlour.net.invitation import Invitation
    from parlour.net.sitting import Sitting
    from parlour.services.analysis import Study
    from parlour.services.training.session import TrainingSession


class Opening(Message):
    pass


@dataclass
class OpenTable(Opening):
    seats: SeatsHere


@dataclass
class OpenRemote(Opening):
    """The waiting room, or the game if it has begun."""

    sitting: "Sitting"


@dataclass
class OpenClub(Opening):
    club: "Invitation"
    name: str | None


@dataclass
class OpenReplay(Opening):
    game_id: str
    viewer: Viewer | None = None
    """Asked for by name, so it may see an unfinished deal's secrets."""
    seq: int = 0
    whole_deal: bool = False
    """From the start of the deal that `seq` scored, with all hands open."""
    review: bool = False
    deal: int | None = None
    """At that deal's start, in place of `seq`."""
    score_sheet: bool = False


@dataclass
class OpenRecording(Opening):
    game_id: str


@dataclass
class OpenAnalysis(Opening):
    study: "Study"


@dataclass
class OpenTraining(Opening):
    session: "TrainingSession"


class GoBack(Opening):
    """Back to the screen before, or else to the lobby."""
