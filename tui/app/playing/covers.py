"""What is drawn over a table: a curtain, and a celebration."""

import random

from rich.cells import cell_len
from textual.geometry import Region

from domain.cards.card import SUITS
from tui.app.drawing.canvas import THICK, Canvas, Ink, centred, row_of
from tui.app.tables.table import CELEBRATING, AnyTable

_CONFETTI_SPACING = 28


def draw_curtain(table: AnyTable, name: str, canvas: Canvas) -> None:
    look = table.look
    canvas.fill(canvas.area, look.back)
    for x in range(1, canvas.width, 4):
        canvas.fill(Region(x, 0, 1, canvas.height), look.back, "│")
    plate = canvas.frame(centred(canvas.area, 52, 7), look.face, THICK)
    ink = Ink(look.black)
    canvas.centre(row_of(plate, 0), "Pass the keyboard to", ink)
    canvas.centre(row_of(plate, 2), name, ink.strong)
    canvas.centre(row_of(plate, 4), "Press Space or click when ready", ink)


def draw_celebration(table: AnyTable, cheer: str, canvas: Canvas) -> None:
    """Suits rain on the table behind a plate, while the motion lasts."""
    progress = table.progress(CELEBRATING)
    if progress is None:
        return
    look, chance = table.look, random.Random(0)
    inks = [look.felt_accent, look.felt.on(None), look.bad]
    for _ in range(canvas.area.area // _CONFETTI_SPACING):
        x, speed = chance.randrange(canvas.width), 1.2 + chance.random()
        y = int((progress * speed - chance.random()) * canvas.height // 1)
        canvas.write(x, y, chance.choice(SUITS + "★"), chance.choice(inks))
    place = centred(canvas.area, min(cell_len(cheer) + 16, canvas.width), 5)
    plate = canvas.frame(place, look.chosen, THICK)
    canvas.centre(row_of(plate, 1), f"★  {cheer}  ★", look.chosen)
