"""The statistics screen's page of one player's progress."""

from collections.abc import Sequence

from textual.geometry import Region

from domain.analysis.estimates import figure
from domain.analysis.statistics import PlayerStatistics
from domain.analysis.training.progress import progress_lines
from domain.engine.spec import GameSpec
from domain.message import Message, label
from tui.app.drawing.canvas import Canvas, Ink, row_of
from tui.app.drawing.colours import ColourScheme
from tui.app.drawing.graph import draw_columns

_RATING_STEP = 100
_NOTHING_YET = label("Finish a game, and your progress shows here.")
_ONLY_PEOPLE = label("Progress is kept for people, in games with choices.")


class ProgressPage:
    def __init__(
        self, canvas: Canvas, inks: ColourScheme, spec: GameSpec
    ) -> None:
        self._canvas, self._inks, self._spec = canvas, inks, spec

    def paint(
        self, player: PlayerStatistics, words: Region, graphs: Region
    ) -> None:
        if not (progress := player.progress):
            self._write(words, [_ONLY_PEOPLE])
            return
        lines = list(progress_lines(self._spec, player.rating, progress))
        self._write(words, lines or [_NOTHING_YET])
        if ratings := progress.ratings:
            top, graphs = graphs.split_horizontal(graphs.height // 2)
            floor = (min(ratings) // _RATING_STEP - 1) * _RATING_STEP
            inside = self._box(top, label("Rating, game by game"))
            self._plot(inside, ratings, floor, self._inks.good)
        inside = self._box(graphs, label("Cost of a choice, game by game"))
        if progress.costs:
            self._plot(inside, progress.costs, 0, self._inks.bad)

    def _box(self, area: Region, title: Message) -> Region:
        return self._canvas.box(area, title, self._inks.muted)

    def _write(self, area: Region, lines: Sequence[Message]) -> None:
        for line in lines:
            if area.height > 0:
                area = self._canvas.paragraph(area, line, self._inks.page)

    def _plot(
        self, area: Region, values: Sequence[float], floor: float, ink: Ink
    ) -> None:
        top = max(values)
        high, low = figure(top), figure(floor)
        scale, plot = area.split_vertical(max(len(high), len(low)) + 1)
        self._canvas.left(scale, high, self._inks.muted)
        self._canvas.left(row_of(scale, -1), low, self._inks.muted)
        shares = [(value - floor) / (top - floor or 1) for value in values]
        draw_columns(self._canvas, plot, shares, ink)
