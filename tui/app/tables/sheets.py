"""The paper that a deal is scored on."""

from collections.abc import Sequence

from textual.geometry import Region

from tui.app.drawing.canvas import Canvas, Ink, centred, fitted
from tui.app.drawing.look import Look

COLUMN = 8


class Sheet:
    """Rows of figures, written from the top down."""

    def __init__(
        self, canvas: Canvas, look: Look, title: str, size: tuple[int, int]
    ) -> None:
        self._canvas, self._faint = canvas, look.face
        self.ink = Ink(look.black, look.face.bg)
        place = centred(canvas.area, *size)
        self.area = canvas.box(place, title, self.ink)

    def row(
        self, label: str, figures: Sequence[object], bold: bool = False
    ) -> None:
        ink, x = self.ink._replace(bold=bold), self.area.right
        self._canvas.left(self.area, label, ink)
        for figure in reversed(figures):
            x -= COLUMN
            cell = Region(x, self.area.y, COLUMN, 1)
            self._canvas.right(cell, fitted(str(figure), COLUMN - 1), ink)
        self.area = self.area.shrink((1, 0, 0, 0))

    def rule(self) -> None:
        self._canvas.left(self.area, "─" * self.area.width, self._faint)
        self.area = self.area.shrink((1, 0, 0, 0))
