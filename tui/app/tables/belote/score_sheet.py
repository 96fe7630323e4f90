"""A deal's score, step by step, above the match's running columns."""

from collections.abc import Sequence
from itertools import accumulate

from domain.games.belote.scoring import ScoreSheet
from domain.games.belote.seats import Pair
from domain.games.belote.sheet import conclusions, sheet_rows
from domain.games.belote.view import View
from domain.message import Names
from tui.app.drawing.canvas import Canvas
from tui.app.drawing.look import Look
from tui.app.tables.sheets import Sheet

_WIDTH, _FIGURES_WIDTH = 76, 38


def draw_score_sheet(
    canvas: Canvas, look: Look, view: View, seating: tuple[Names, int]
) -> None:
    """`seating` is the names, and the team that is "We"."""
    (names, ours), scored = seating, view.sheet
    assert scored is not None
    rows = sheet_rows(scored)
    height = min(canvas.height, max(len(rows) + len(view.written) + 6, 14))
    sheet = Sheet(canvas, look, f"Deal {len(view.written)}", (_WIDTH, height))
    sheet.area, remarks = sheet.area.split_vertical(_FIGURES_WIDTH)

    def ordered(figures: Sequence[object]) -> list[object]:
        return [figures[ours], figures[1 - ours]]

    sheet.row("", ["We", "They"], bold=True)
    for row in rows:
        sheet.row(row.label, ordered(row.figures), row.is_total)
    sheet.rule()
    running = list(enumerate(accumulate(view.written, _plus), start=1))
    for deal, totals in running[-sheet.area.height : -1]:
        sheet.row(f"After deal {deal}", ordered(totals))
    sheet.row(f"Match, to {view.target}", ordered(view.scores), bold=True)
    text = _remarks(view, scored, names)
    canvas.paragraph(remarks.shrink((0, 0, 0, 3)), text, sheet.ink)


def _plus(one: Pair, two: Pair) -> Pair:
    return one[0] + two[0], one[1] + two[1]


def _remarks(view: View, scored: ScoreSheet, names: Names) -> str:
    declared = [
        f"{names[own.seat]}: {own}, {own.points or 'no score'}"
        for own in view.declarations
    ]
    belotes = [
        f"{names[b.seat]}: belote in {b.suit.sign}" for b in view.belotes
    ]
    return "\n".join([*conclusions(scored, names), "", *declared, *belotes])
