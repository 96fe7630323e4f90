"""Graphs in block signs, which every terminal font has."""

from collections.abc import Sequence

from textual.geometry import Region

from domain.message import Figure
from tui.app.drawing.canvas import Canvas, Ink, row_of
from tui.app.drawing.colours import ColourScheme

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LEAST_RANGE = 5
"""Or a single win would fill the whole graph."""


def sampled(values: Sequence[float], count: int) -> list[float]:
    """Exactly `count` of the values, evenly spaced, from first to last."""
    last, gaps = len(values) - 1, max(count - 1, 1)
    return [values[round(n * last / gaps)] for n in range(count)]


def draw_columns(
    canvas: Canvas, area: Region, shares: Sequence[float], ink: Ink
) -> None:
    """Columns that fill each share, from 0 to 1, of the area's height."""
    for x, share in enumerate(sampled(shares, area.width), start=area.x):
        full, part = divmod(round(share * area.height * 8), 8)
        for row, sign in enumerate("█" * full + _EIGHTHS[part].strip()):
            canvas.write(x, area.bottom - 1 - row, sign, ink)


def draw_course(
    canvas: Canvas, area: Region, values: Sequence[float], inks: ColourScheme
) -> Region:
    """Gains above a zero line and losses below it. Returns the plot's place."""
    bottom = min(*values, 0)
    top = max(*values, 0, bottom + _LEAST_RANGE)
    high, low = Figure(f"{top:+,.0f}"), Figure(f"{bottom:+,.0f}")
    scale, plot = area.split_vertical(max(len(high), len(low)) + 1)
    step = ((top - bottom) or 1) / max(plot.height - bool(top and bottom), 1)
    rows_up = -int(-top // step) if bottom else plot.height
    rows_up = min(rows_up, plot.height - bool(bottom))
    canvas.left(scale, high if top else "0", inks.muted)
    canvas.left(row_of(scale, -1), low if bottom else "0", inks.muted)
    zero, axis = plot.y + rows_up, row_of(plot, max(rows_up - 1, 0))
    canvas.fill(axis, inks.muted, "▁" if rows_up else "▔")
    for x, value in enumerate(sampled(values, plot.width), start=plot.x):
        halves = max(round(2 * abs(value) / step), bool(value))
        signs = "█" * (halves // 2) + ("▄" if value > 0 else "▀") * (halves % 2)
        for distance, sign in enumerate(signs):
            y = zero - 1 - distance if value > 0 else zero + distance
            if plot.contains(x, y):
                canvas.write(x, y, sign, inks.good if value > 0 else inks.bad)
    return plot
