"""A grid of cells to draw on. What is written here is never markup."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size, split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from domain.engine.players import is_control
from domain.message import Message, Name, label
from parlour.text import Text, show

Reaction = Callable[[], object]
THIN, THICK, DASHED = "╭─╮│╰╯", "┏━┓┃┗┛", "╭╌╮╎╰╯"
_NAME_WIDTHS = (32, 24, 20, 16, 13, 10, 8, 6, 5, 4, 3)


class Ink(NamedTuple):
    """Without a background, what lies beneath shows through."""

    fg: str
    bg: str | None = None
    bold: bool = False
    underline: bool = False
    reverse: bool = False

    def on(self, bg: str | None) -> "Ink":
        return self._replace(bg=bg)

    @property
    def strong(self) -> "Ink":
        return self._replace(bold=True)


Line = tuple[Text, Ink]


def padded(text: Text, sign: str = " ") -> str:
    return sign + show(text) + sign[::-1]


def dotted(*parts: Text) -> Message:
    """Phrases side by side on one line."""
    return label("{parts: · }", parts=tuple(filter(None, parts)))


def one_a_line(lines: Iterable[Text]) -> Message:
    return label("{lines:\n}", lines=tuple(lines))


def fitted(text: Text, width: int) -> str:
    """The text within a width. Players' names give way before the rest."""
    whole, widths = show(text), iter(_NAME_WIDTHS)
    while cell_len(whole) > width:
        if not isinstance(text, Message) or not (most := next(widths, 0)):
            return cut_short(
                Name(whole) if isinstance(text, Name) else whole, width
            )
        whole = show(_with_names_cut(text, most))
    return whole


def cut_short(text: str, width: int) -> str:
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def _with_names_cut(value: Any, width: int) -> Any:
    if isinstance(value, Message):
        value = copy(value)
        value.args = {
            name: _with_names_cut(it, width) for name, it in value.args.items()
        }
    if isinstance(value, tuple):
        return tuple(_with_names_cut(it, width) for it in value)
    is_long = isinstance(value, Name) and cell_len(show(value)) > width
    return Name(fitted(value, width)) if is_long else value


def wrapped(text: Text, width: int) -> list[str]:
    lines = []
    for paragraph in show(text).splitlines():
        line = ""
        for word in paragraph.split(" "):
            if cell_len(longer := f"{line} {word}".lstrip()) <= width:
                line = longer
                continue
            *full, rest = chop_cells(word, max(width, 2)) or [""]
            lines += [line, *full] if line else full
            line = rest
        lines.append(line)
    return lines


def _wrapped_into(text: Text, area: Region) -> list[str]:
    """Players' names give way, if the lines are too many."""
    lines, widths = wrapped(text, area.width), iter(_NAME_WIDTHS)
    while len(lines) > area.height and (most := next(widths, 0)):
        lines = wrapped(_with_names_cut(text, most), area.width)
    return lines


def centred(area: Region, width: int, height: int) -> Region:
    x, y = (area.width - width) // 2, (area.height - height) // 2
    return Region(area.x + x, area.y + y, width, height)


class Canvas:
    def __init__(self, width: int, height: int, ink: Ink) -> None:
        self.width, self.height = width, height
        self.area = Region(0, 0, width, height)
        self._glyphs = [[" "] * width for _ in range(height)]
        self._inks = [[ink] * width for _ in range(height)]
        self._zones: list[tuple[Region, Reaction]] = []

    def write(self, x: int, y: int, text: Text, ink: Ink) -> int:
        """Returns the column after the text. The edges clip it."""
        cells = _cells(show(text))
        start, stop = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < stop:
            glyphs, inks = self._glyphs[y], self._inks[y]
            glyphs[start:stop] = cells[start - x : stop - x]
            if ink.bg is None:
                inks[start:stop] = [_over(ink, i.bg) for i in inks[start:stop]]
            else:
                inks[start:stop] = [ink] * (stop - start)
        return x + len(cells)

    def left(self, area: Region, text: Text, ink: Ink) -> int:
        """Writes on the area's first row, within its width."""
        return self.write(area.x, area.y, fitted(text, area.width), ink)

    def right(self, area: Region, text: Text, ink: Ink) -> int:
        """Returns the column where the text begins."""
        text = fitted(text, area.width)
        x = area.right - cell_len(text)
        self.write(x, area.y, text, ink)
        return x

    def centre(self, area: Region, text: Text, ink: Ink) -> Region:
        """Returns where the text landed."""
        text = fitted(text, area.width)
        place = centred(row_of(area, 0), cell_len(text), 1)
        self.write(place.x, place.y, text, ink)
        return place

    def pair(self, row: Region, left: Line, right: Line) -> None:
        """One at each end. The left gives way."""
        end = self.right(row, *right)
        self.left(Region(row.x, row.y, end - row.x - 1, 1), *left)

    def lines(self, area: Region, lines: Sequence[Line]) -> None:
        for number, line in enumerate(lines[: max(area.height, 0)]):
            self.left(row_of(area, number), *line)

    def centre_lines(self, area: Region, text: Text, ink: Ink) -> None:
        for number, line in enumerate(wrapped(text, area.width)[: area.height]):
            self.centre(row_of(area, number), line, ink)

    def paragraph(self, area: Region, text: Text, ink: Ink) -> Region:
        """Returns the part of the area that is left beneath the text."""
        lines = _wrapped_into(text, area)
        self.lines(area, [(line, ink) for line in lines])
        return below(area, min(len(lines), area.height))

    def fill(self, area: Region, ink: Ink, glyph: str = " ") -> None:
        for y in area.line_range:
            self.write(area.x, y, glyph * area.width, ink)

    def frame(self, area: Region, ink: Ink, lines: str = THIN) -> Region:
        """Draws and clears a box, and returns its inside."""
        top_left, across, top_right, down, bottom_left, bottom_right = [*lines]
        rule, gap = across * (area.width - 2), " " * (area.width - 2)
        rows = [
            top_left + rule + top_right,
            *[down + gap + down] * (area.height - 2),
            bottom_left + rule + bottom_right,
        ]
        for y, row in enumerate(rows, start=area.y):
            self.write(area.x, y, row, ink)
        return area.shrink((1, 1, 1, 1))

    def box(self, area: Region, title: Text, ink: Ink) -> Region:
        """A titled frame. Returns its inside, less a margin at each side."""
        inside = self.frame(area, ink).shrink((0, 1, 0, 1))
        if title:
            heading = padded(fitted(title, inside.width - 2))
            self.write(inside.x, area.y, heading, ink.strong)
        return inside

    def clickable(self, area: Region, reaction: Reaction) -> None:
        self._zones.append((area, reaction))

    def reaction_at(self, x: int, y: int) -> Reaction | None:
        """What was drawn last lies on top."""
        hits = (r for area, r in reversed(self._zones) if area.contains(x, y))
        return next(hits, None)

    def rows_unlike(self, other: "Canvas") -> list[Region]:
        return [
            row_of(self.area, y)
            for y in range(self.height)
            if self._glyphs[y] != other._glyphs[y]
            or self._inks[y] != other._inks[y]
        ]

    def strip(self, y: int) -> Strip:
        if not 0 <= y < self.height:
            return Strip.blank(self.width)
        glyphs, segments, x = self._glyphs[y], [], 0
        for ink, run in groupby(self._inks[y]):
            end = x + len(list(run))
            text = "".join(glyphs[x:end])
            # Drawing over half of a wide letter must not shift the row.
            if len(text) != end - x or not _is_plain(text):
                text = set_cell_size(text, end - x)
            segments.append(Segment(text, _style(ink)))
            x = end
        return Strip(segments, self.width)


def row_of(area: Region, number: int) -> Region:
    """One row of an area. Negative numbers count from its foot."""
    y = area.y + number if number >= 0 else area.bottom + number
    return Region(area.x, y, area.width, 1)


def below(area: Region, rows: int = 1) -> Region:
    """An area without its first rows."""
    return area.shrink((rows, 0, 0, 0))


def _cells(text: str) -> list[str]:
    """One string a cell: a wide letter is followed by an empty one."""
    if not text.isprintable():
        text = "".join(" " if is_control(char) else char for char in text)
    if _is_plain(text):
        return list(text)
    return [
        cell
        for start, end, width in split_graphemes(text)[0]
        for cell in [text[start:end], *[""] * (width - 1)][:width]
    ]


@lru_cache(maxsize=4096)
def _is_plain(text: str) -> bool:
    """Does each character fill one cell?"""
    return text.isascii() or all(cell_len(char) == 1 for char in text)


@cache
def _over(ink: Ink, bg: str | None) -> Ink:
    return ink.on(bg)


@cache
def _style(ink: Ink) -> Style:
    effects = ink._asdict()
    return Style(color=effects.pop("fg"), bgcolor=effects.pop("bg"), **effects)
