"""A canvas that notes whatever is painted over, clipped or cut short."""

from collections import namedtuple

from rich.cells import cell_len

from domain.message import Name
from parlour.text import show
from tui.app.drawing import canvas as drawing
from tui.app.drawing import tiles
from tui.app.drawing.canvas import Canvas, wrapped
from tui.app.drawing.cards import CardPainter
from tui.app.tables.scrabble import table as scrabble_table

Thing = namedtuple("Thing", "kind place")
GROUND = {*" ─░▒█▁▂▃▄▅▆▇"}
"""Drawn alone, these are a background for other things."""


class WatchedCanvas(Canvas):
    faults = None
    thing = None

    def __init__(self, *size_and_ink):
        super().__init__(*size_and_ink)
        self._owners = {}

    def note(self, fault, text):
        self.faults.add(
            f"{fault}: {show(text)!r} in {self.width}x{self.height}"
        )

    def write(self, x, y, text, ink):
        said = show(text)
        end, thing = x + cell_len(said), self.thing
        if said and not (x >= 0 and end <= self.width and 0 <= y < self.height):
            self.note("clipped", said)
            return end
        if thing is None and not GROUND.issuperset(said):
            thing = Thing("text", (x, y, said))
        is_hollow = thing and thing.kind == "frame" and said.startswith("│")
        for column in range(x, end):
            under = self._owners.pop((column, y), thing)
            if under != thing and not self._may_cover(thing, under, column, y):
                self.note(f"covers a {under.kind}", said)
            if thing and not (is_hollow and x < column < end - 1):
                self._owners[column, y] = thing
        return super().write(x, y, text, ink)

    def _may_cover(self, thing, under, x, y):
        glyph = self._glyphs[y][x]
        match thing and thing.kind, under.kind:
            case "card", "card":
                is_index = y == under.place.y + 1 and glyph not in " │┃╎▒"
                return not is_index and glyph != "0"
            case "text", "frame":
                return _is_title(thing, under)
            case "text", "card":
                return glyph in "─━╌╰╯┗┛" and thing.place[2].startswith(" ")
            case "text", "tile":
                return glyph == " "
        return False

    def lines(self, area, lines):
        if len(lines) > area.height:
            self.note("lost", lines[-1][0])
        super().lines(area, lines)

    def centre_lines(self, area, text, ink):
        if len(wrapped(text, area.width)) > area.height:
            self.note("lost", text)
        super().centre_lines(area, text, ink)


def _is_title(text, frame):
    x, y, said = text.place
    start, end = frame.place.column_span
    return y == frame.place.y and start < x < end - cell_len(said)


def _whole(draw, kind, place_of):
    """All that one call draws is one thing."""

    def watched(owner, *args, **more):
        canvas = getattr(owner, "canvas", owner)
        outer = canvas.thing
        canvas.thing = outer or Thing(kind, place_of(owner, *args))
        try:
            return draw(owner, *args, **more)
        finally:
            canvas.thing = outer

    return watched


def watch(monkeypatch):
    """Returns the faults of every canvas from now on. A name may be cut."""
    faults, cut_short = set(), drawing.cut_short

    def cut(text, width):
        if not isinstance(text, Name):
            faults.add(f"cut: {text!r} to {width}")
        return cut_short(text, width)

    def first(owner, place, *rest):
        return place

    def square(painter, x, y, *rest):
        return painter.place(x, y)

    for owner, name, kind, place_of in [
        (CardPainter, "card", "card", first),
        (CardPainter, "slot", "card", first),
        (WatchedCanvas, "frame", "frame", first),
        (tiles.BoardPainter, "mark", "tile", square),
        (tiles, "draw_tile", "tile", first),
    ]:
        whole = _whole(getattr(owner, name), kind, place_of)
        monkeypatch.setattr(owner, name, whole)
    monkeypatch.setattr(scrabble_table, "draw_tile", whole)
    monkeypatch.setattr(drawing, "cut_short", cut)
    monkeypatch.setattr(WatchedCanvas, "faults", faults)
    monkeypatch.setattr("tui.app.widgets.painted.Canvas", WatchedCanvas)
    return faults
