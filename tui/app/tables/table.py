"""What a game's table must do, and what the screens do for it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from textual.message import Message as Notice
from textual.timer import Timer

from domain.engine.clocks import face
from domain.engine.contracts import AnyRules
from domain.engine.events import Beat, Viewer
from domain.engine.spec import Table
from domain.errors import ParlourError
from domain.message import NOTHING, Message, label
from tui.app.base_screen import LEAST_STAGE
from tui.app.dialogs.dialog import Question
from tui.app.drawing.canvas import Canvas
from tui.app.drawing.cards import CardPainter
from tui.app.drawing.overlays import draw_celebration, draw_curtain
from tui.app.widgets.painted import Painted

GameRules = TypeVar("GameRules", bound=AnyRules)
View = TypeVar("View")
LEAST_TABLE = LEAST_STAGE - (30, 0)
"""What a side panel leaves. Its width is in app.tcss."""
_FRAME_SECONDS = 1 / 30


def is_narrow(canvas: Canvas) -> bool:
    """Beside a panel, a table keeps only what the next move depends on."""
    return canvas.width < LEAST_STAGE.width


class Motion(NamedTuple):
    name: str
    seconds: float


DEALING = Motion("dealing", 0.35)
GATHERING = Motion("gathering", 0.25)
CELEBRATING = Motion("celebrating", 2.5)


@dataclass(frozen=True)
class Scene(Generic[View]):
    view: View
    viewer: Viewer
    active: bool = False
    """The viewer may move now."""
    beats: tuple[Beat, ...] = ()
    """What has just happened, while it is worth looking at."""
    suggestion: Any = None
    """A command to point out: a hint, or a review's better move."""
    live: bool = False
    """The game is still being played, at this table."""
    over: bool = False
    """Nobody is to move. A view does not know of a resignation."""


class Automatic(NamedTuple):
    """A move that the table makes for the player, after a wait."""

    command: object
    seconds: float
    """With 0, moves are made faster than they are drawn."""
    prompt: Message


class TableWidget(Painted, Generic[GameRules, View], can_focus=True):
    """It draws views and asks for moves. It never sees a state."""

    RESTS_AFTER_TRICK: ClassVar[bool] = False
    COMMITTING_KEYS: ClassVar[frozenset[str]] = frozenset({"enter"})
    """Pressed early or held down, these do nothing."""
    HAS_OWN_RECORD: ClassVar[bool] = False
    """It lists the moves itself, so the log need not stand open."""
    scene: Scene[View]
    curtain_for: str | None = None
    """The next player's name, while a curtain hides the scene."""
    cheer = NOTHING
    """What a celebration says."""
    clocks: tuple[str, ...] = ()
    """What each seat's clock shows, in a timed game."""

    @dataclass
    class Moved(Notice):
        move: str
        view: object
        """What it was chosen from, which a quick second click outlives."""
        question: Question | None = None

    @dataclass
    class Changed(Notice):
        """The prompt and the keys may be out of date."""

        refusal: Message = NOTHING
        restart: bool = False
        """So may what `automatic` answered."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.names = table, table.names
        self.rules = cast(GameRules, table.rules)
        self._motion: Motion | None = None
        self._began = 0.0
        self._ticker: Timer | None = None

    GROUND = "felt"

    @property
    def view(self) -> View:
        return self.scene.view

    def is_to_move(self, seat: int) -> bool:
        return not self.scene.over and seat == cast(Any, self.view).to_move

    def titled(self, seat: int) -> Message:
        return label("{who:title}", who=self.names[seat])

    def painter(self, canvas: Canvas) -> CardPainter:
        return CardPainter(canvas, self.inks)

    def draw(self, canvas: Canvas) -> None:
        """Draws the scene, on any canvas of `LEAST_TABLE` or more."""
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        if canvas.area.contains_region(LEAST_TABLE.region):
            self.draw(canvas)
        if self.curtain_for is not None:
            draw_curtain(canvas, self.inks, self.curtain_for)
        if (progress := self.progress(CELEBRATING)) is not None:
            draw_celebration(canvas, self.inks, self.cheer, progress)

    def show(self, scene: Scene[View]) -> None:
        before = getattr(self, "scene", None)
        self.scene = scene
        if before is None or before.view != scene.view:
            self.view_changed()
        self.repaint()

    def show_clocks(self, left: Sequence[int]) -> None:
        if (faces := tuple(map(face, left))) != self.clocks:
            self.clocks = faces
            self.repaint()

    def clock_of(self, seat: int) -> str:
        """With the space that parts it from a name."""
        return f"{self.clocks[seat]} " if self.clocks else ""

    # What a table may add

    @property
    def idle_actions(self) -> Collection[str]:
        """Not advertised, though their keys still answer with the rule."""
        return ()

    def view_changed(self) -> None:
        """Forget what was being chosen."""

    def instruction(self) -> Message:
        """What the viewer can do now, for the prompt."""
        return self.table.notation.help

    def automatic(self, view: View) -> Automatic | None:
        """Asked when a person is to move, with that person's view."""
        return None

    def paced(self, seconds: float) -> float:
        """How long a pause lasts."""
        return self.context.paced(seconds)

    def second_thought(self, command: Any) -> Question | None:
        """What to ask before a legal move, however it was entered."""
        return None

    def escape(self) -> bool:
        """Takes Esc, if there is something on the table to back out of."""
        return False

    # What a table may ask for

    def submit(self, command: object, question: Question | None = None) -> None:
        if self.scene.active:
            move = self.table.notation.format(command)
            self.post_message(self.Moved(move, self.view, question))

    def changed(self, refusal: Message = NOTHING) -> None:
        self.repaint()
        self.post_message(self.Changed(refusal))

    def refuse(self, error: ParlourError) -> None:
        self.changed(error.message)

    # Motion

    def begin(self, motion: Motion) -> float:
        """Starts an animation, and returns how long it will take."""
        self.stop_motion()
        if self.context.settings.reduced_motion:
            return 0.0
        self._motion, self._began = motion, monotonic()
        self._ticker = self.set_interval(_FRAME_SECONDS, self._tick)
        return motion.seconds

    def progress(self, motion: Motion) -> float | None:
        """From 0 to 1 while that animation runs."""
        if motion != self._motion:
            return None
        return min((monotonic() - self._began) / motion.seconds, 1.0)

    def dealt(self, count: int) -> int:
        """How many of a hand's cards have arrived so far."""
        progress = self.progress(DEALING)
        return count if progress is None else int(progress * (count + 1))

    def stop_motion(self) -> None:
        if self._ticker is not None:
            self._ticker.stop()
            self._motion, self._ticker = None, None
            self.repaint()

    def _tick(self) -> None:
        if self._motion and self.progress(self._motion) == 1.0:
            self.stop_motion()
        self.repaint()


AnyTableWidget = TableWidget[Any, Any]
