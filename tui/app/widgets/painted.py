"""A widget that draws itself on a canvas, and knows where it was clicked."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, TypeVar, cast

from rich.cells import cell_len
from textual import events
from textual.color import TRANSPARENT
from textual.dom import DOMNode
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from parlour.text import Text
from tui.app.app_context import AppContext, context_of
from tui.app.drawing.canvas import Canvas, Ink, padded
from tui.app.drawing.colours import ColourScheme

Item = TypeVar("Item")
ButtonSpec = tuple[Text, str]
"""A button's name and its action."""


class Painted(Widget):
    """One widget with many cells repaints far faster than many widgets."""

    ALLOW_SELECT = False
    GROUND: ClassVar[str] = "page"
    """Which of the scheme's inks lies beneath all that it draws."""
    _canvas: Canvas | None = None
    _is_stale = False
    _first_clicked: str | None = None

    @property
    def inks(self) -> ColourScheme:
        return self.context.inks

    @property
    def context(self) -> AppContext:
        return context_of(self)

    @property
    def ground(self) -> Ink:
        return cast(Ink, getattr(self.inks, self.GROUND))

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def repaint(self) -> None:
        """However often it is asked, it paints once, when next idle."""
        self._is_stale = True
        self.check_idle()

    def restyle(self) -> None:
        self._canvas = None
        self.refresh()

    def scrolled(self, rows: int) -> None:
        """The wheel turned; down is positive."""

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own pass for borders and padding would add nothing."""
        canvas = self._painted()
        strips = [
            canvas.strip(y).crop(*crop.column_span) for y in crop.line_range
        ]
        for line_filter in self.get_line_filters():
            strips = [s.apply_filter(line_filter, TRANSPARENT) for s in strips]
        return strips

    def on_idle(self) -> None:
        if self._is_stale and self._canvas and self.is_on_screen:
            self._painted()

    def buttons(
        self, canvas: Canvas, row: Region, *actions: ButtonSpec
    ) -> None:
        """A centred row of them."""
        names = [padded(name) for name, _ in actions]
        x = row.x + (row.width - cell_len("  ".join(names))) // 2
        for name, (_, action) in zip(names, actions, strict=True):
            place = Region(x, row.y, cell_len(name), 1)
            canvas.left(place, name, self.inks.button.strong)
            canvas.clickable(place, partial(self.act, action))
            x = place.right + 2

    def act(self, action: str, owner: DOMNode | None = None) -> None:
        """A double click never reaches a button that took the first's place."""
        self._first_clicked = self._first_clicked or action
        if action == self._first_clicked:
            self.app.call_next(self.app.run_action, action, owner or self)

    def on_click(self, event: events.Click) -> None:
        if event.chain == 1:
            self._first_clicked = None
        if reaction := self._painted().reaction_at(event.x, event.y):
            event.stop()
            reaction()

    def on_mouse_scroll_up(self) -> None:
        self.scrolled(-1)

    def on_mouse_scroll_down(self) -> None:
        self.scrolled(1)

    def on_focus(self) -> None:
        self.repaint()

    on_blur = on_focus

    def _painted(self) -> Canvas:
        """Only the rows that changed are sent to the terminal."""
        old = self._canvas
        if old is not None and old.area.size != self.size:
            old = None
        if old is not None and not self._is_stale:
            return old
        self._is_stale = False
        canvas = self._canvas = Canvas(*self.size, self.ground)
        self.paint(canvas)
        if old is not None and (rows := canvas.rows_unlike(old)):
            self.refresh(*rows)
        return canvas


class TailPanel(Painted):
    """A side panel that shows its latest lines, until it is scrolled back."""

    _scrolled = 0

    def __init__(self) -> None:
        super().__init__(classes="side")

    def scrolled(self, rows: int) -> None:
        self._scrolled = max(self._scrolled - rows, 0)
        self.repaint()

    def in_sight(self, lines: Sequence[Item], height: int) -> Sequence[Item]:
        self._scrolled = min(self._scrolled, max(len(lines) - height, 0))
        return lines[: len(lines) - self._scrolled][-height:]
