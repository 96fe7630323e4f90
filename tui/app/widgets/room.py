"""What every full screen has: a title, a prompt, keys and a least size."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager

from textual.app import ComposeResult
from textual.dom import DOMNode
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from domain.errors import ParlourError
from tui.app.background import BackgroundTask
from tui.app.drawing.canvas import Canvas, centred, row_of, wrapped
from tui.app.house import House, house_of
from tui.app.widgets.bars import KeyBar, Prompt, TitleBar
from tui.app.widgets.painted import Painted

LEAST_SIZE = Size(80, 23)
LEAST_STAGE = LEAST_SIZE - (0, 3)
"""What the title, the prompt and the keys leave."""
WIDE = 116
"""From this width a side panel stands beside the table, and not over it."""


class TooSmall(Painted):
    def paint(self, canvas: Canvas) -> None:
        lines = wrapped(
            f"Parlour needs {LEAST_SIZE.width} columns and "
            f"{LEAST_SIZE.height} rows. This terminal has {canvas.width} and "
            f"{canvas.height}.\nMake it larger, or press Ctrl+Q to quit.",
            canvas.width - 2,
        )
        area = centred(
            canvas.area, canvas.width, min(len(lines), canvas.height)
        )
        for number, line in enumerate(lines):
            canvas.centre(row_of(area, number), line, self.look.page)


class BaseScreen(Screen[None]):
    def __init__(self) -> None:
        super().__init__()
        self.title_bar, self.prompt = TitleBar(), Prompt()
        self._errands: list[BackgroundTask] = []

    @property
    def house(self) -> House:
        return house_of(self)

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

    @property
    def game_name(self) -> str | None:
        """The game whose rules help should show."""
        return None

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

    def errand(
        self, refused: Callable[[ParlourError], object] | None = None
    ) -> BackgroundTask:
        """Its work is dropped when the screen closes."""
        self._errands.append(BackgroundTask(self, refused or self.refuse))
        return self._errands[-1]

    def refuse(self, error: ParlourError | str) -> None:
        self.prompt.say(str(error), "refusal")

    @contextmanager
    def refusing(self) -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            self.refuse(error)

    def export(self, game_id: str, game: str) -> None:
        from tui.app.dialogs.export import ExportDialog

        self.app.push_screen(ExportDialog(game_id, game), self.tell)

    def tell(self, news: str | None) -> None:
        if news:
            self.prompt.say(news)

    def on_unmount(self) -> None:
        for errand in self._errands:
            errand.cancel()
