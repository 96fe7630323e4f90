"""What every full screen has."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractContextManager

from textual.app import ComposeResult
from textual.dom import DOMNode
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from domain.errors import ParlourError
from domain.message import label
from parlour.text import Text
from tui.app.app_context import AppContext, context_of
from tui.app.background import refusals_to
from tui.app.drawing.canvas import Canvas, centred, wrapped
from tui.app.openings import GoBack, Opening, OpenTraining
from tui.app.widgets.bars import KeyBar, Prompt, TitleBar, Tone
from tui.app.widgets.painted import Painted

LEAST_SIZE = Size(80, 23)
LEAST_STAGE = LEAST_SIZE - (0, 3)
"""What the title, the prompt and the keys leave."""
WIDE = 116
"""From this width a side panel is open from the start."""


class TooSmall(Painted):
    def paint(self, canvas: Canvas) -> None:
        text = label(
            "Parlour needs {columns} columns and {rows} rows. This terminal "
            "has {width} and {height}.\n"
            "Make it larger, or press Ctrl+Q to quit.",
            columns=LEAST_SIZE.width,
            rows=LEAST_SIZE.height,
            width=canvas.width,
            height=canvas.height,
        )
        height = min(len(wrapped(text, canvas.width - 2)), canvas.height)
        area = centred(canvas.area, canvas.width - 2, height)
        canvas.centre_lines(area, text, self.inks.page)


class BaseScreen(Screen[None]):
    game_name: str | None = None
    """The game whose rules help should show."""
    rules_in_force: Sequence[Text] = ()
    word_list: str | None = None
    """The name of the one that a look-up should begin with."""
    why_no_look_ups: Text | None = None

    def __init__(self) -> None:
        super().__init__()
        self.title_bar, self.prompt = TitleBar(), Prompt()

    @property
    def context(self) -> AppContext:
        return context_of(self)

    @property
    def is_wide(self) -> bool:
        return self.app.size.width >= WIDE

    @property
    def is_too_small(self) -> bool:
        width, height = self.app.size
        return width < LEAST_SIZE.width or height < LEAST_SIZE.height

    @property
    def guarded_keys(self) -> Collection[str]:
        """These do nothing while they are held down."""
        return {"enter"}

    def key_owners(self) -> list[DOMNode]:
        """Whose keys help should list."""
        return [self]

    def compose_body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.compose_body()
        yield self.prompt
        yield KeyBar()
        yield TooSmall()

    def refuse(self, error: ParlourError) -> None:
        self.tell(error.message, "refusal")

    def refusing(self) -> AbstractContextManager[None]:
        return refusals_to(self.refuse)

    def export(self, game_id: str, game: str) -> None:
        from tui.app.dialogs.saved_games import ExportDialog

        self.app.push_screen(ExportDialog(game_id, game), self.tell)

    def train(self, name: str, source: str | None = None) -> None:
        from parlour.services.training.collection import PuzzleCollection
        from parlour.services.training.session import TrainingSession

        with self.refusing():
            collection = PuzzleCollection(self.context.store, name)
            self.post_message(OpenTraining(TrainingSession(collection, source)))

    def tell(self, news: Text | None, tone: Tone = "plain") -> None:
        if news:
            self.prompt.say(news, tone)

    def go(self, request: Opening | None) -> None:
        """Where a dialog's answer leads, unless it was cancelled."""
        if request:
            self.post_message(request)

    def action_back(self) -> None:
        self.post_message(GoBack())
