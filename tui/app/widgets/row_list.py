"""A list with a cursor, of which only the rows in sight are drawn."""

from collections.abc import Iterator
from functools import partial

from textual.geometry import Region
from textual.message import Message as Notice

from domain.message import Message, label
from tui.app.drawing.canvas import Canvas
from tui.app.keys import Key
from tui.app.widgets.painted import Painted


def list_keys(opening: Message) -> list[Key]:
    return [
        Key("enter", "open", label("Open"), opening),
        Key("up", "move(-1)"),
        Key("down", "move(1)"),
        Key("pageup", "move(-10)"),
        Key("pagedown", "move(10)"),
        Key("home", "jump(0)"),
        Key("end", "jump(-1)"),
    ]


class Opened(Notice):
    """Enter was pressed on the row at the cursor, or it was clicked again."""


class Pointed(Notice):
    """A cursor has moved."""


class RowList(Painted, can_focus=True):
    cursor = _top = 0
    _clicked = False
    """A first click chooses a row, and a second opens it."""

    @property
    def count(self) -> int:
        raise NotImplementedError

    def point(self, row: int) -> None:
        self.cursor = max(0, min(row, self.count - 1)) if row else 0
        self.repaint()
        self.post_message(Pointed())

    def rows_in(
        self, canvas: Canvas, area: Region, height: int = 1
    ) -> Iterator[tuple[int, Region]]:
        """Each row in sight, and its place, which can be clicked."""
        fit = max(area.height // height, 1)
        top = self._top = max(
            min(self._top, self.cursor), self.cursor - fit + 1
        )
        for row in range(top, min(top + fit, self.count)):
            y = area.y + (row - top) * height
            place = Region(area.x, y, area.width, height)
            canvas.clickable(place, partial(self._click, row))
            yield row, place

    def action_open(self) -> None:
        self.post_message(Opened())

    def action_move(self, rows: int) -> None:
        self.point(self.cursor + rows)

    def action_jump(self, row: int) -> None:
        self.point(row % max(self.count, 1))

    def scrolled(self, rows: int) -> None:
        self.point(self.cursor + rows)

    def on_blur(self) -> None:
        self._clicked = False

    def _click(self, row: int) -> None:
        if row == self.cursor and self._clicked:
            self.action_open()
        else:
            self._clicked = True
            self.point(row)
