"""What is drawn over a table: a score sheet, a curtain and a celebration."""

import random
from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region, Size

from domain.cards.card import SUITS
from domain.message import label, verbatim
from parlour.text import Text
from tui.app.drawing.canvas import (
    THICK,
    Canvas,
    Ink,
    below,
    centred,
    fitted,
    padded,
    row_of,
)
from tui.app.drawing.colours import ColourScheme

COLUMN = 8


class Sheet:
    """Rows of figures, written from the top down."""

    def __init__(
        self, canvas: Canvas, inks: ColourScheme, title: Text, size: Size
    ) -> None:
        self._canvas, self._faint = canvas, inks.face
        self.ink = Ink(inks.black, inks.face.bg)
        place = centred(canvas.area, min(size.width, canvas.width), size.height)
        self.area = canvas.box(place, title, self.ink)
        self.first = 0
        """Which of a row's two figures stands on the left."""

    def row(
        self, name: Text, figures: Sequence[object], bold: bool = False
    ) -> None:
        ink, cell = self.ink._replace(bold=bold), self.area
        self._canvas.left(cell, name, ink)
        for figure in (figures[1 - self.first], figures[self.first]):
            self._canvas.right(cell, fitted(verbatim(figure), COLUMN - 1), ink)
            cell = cell.shrink((0, COLUMN, 0, 0))
        self.area = below(self.area)

    def rule(self) -> None:
        self._canvas.left(self.area, "─" * self.area.width, self._faint)
        self.area = below(self.area)


_CONFETTI_SPACING = 28


def draw_curtain(canvas: Canvas, inks: ColourScheme, name: str) -> None:
    canvas.fill(canvas.area, inks.back)
    for x in range(1, canvas.width, 4):
        canvas.fill(Region(x, 0, 1, canvas.height), inks.back, "│")
    plate = canvas.frame(centred(canvas.area, 52, 7), inks.face, THICK)
    ink, how = Ink(inks.black), label("Press Space or click when ready")
    canvas.centre(row_of(plate, 0), label("Pass the keyboard to"), ink)
    canvas.centre(row_of(plate, 2), name, ink.strong)
    canvas.centre(row_of(plate, 4), how, ink)


def draw_celebration(
    canvas: Canvas, inks: ColourScheme, cheer: Text, progress: float
) -> None:
    """Suits rain on the table behind a plate."""
    chance, text = random.Random(0), padded(cheer, "★  ")
    bright = [inks.felt_accent, inks.felt.on(None), inks.bad]
    for _ in range(canvas.area.area // _CONFETTI_SPACING):
        x, speed = chance.randrange(canvas.width), 1.2 + chance.random()
        y = int((progress * speed - chance.random()) * canvas.height // 1)
        canvas.write(x, y, chance.choice(SUITS + "★"), chance.choice(bright))
    place = centred(canvas.area, min(cell_len(text) + 10, canvas.width), 5)
    plate = canvas.frame(place, inks.chosen, THICK)
    canvas.centre(row_of(plate, 1), text, inks.chosen)
