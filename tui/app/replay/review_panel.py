"""A review's graph and summary."""

from functools import cached_property, partial

from textual.geometry import Region

from domain.analysis.review import course
from domain.play.wording import possessive
from tui.app.drawing.canvas import Canvas, Ink, wrapped
from tui.app.drawing.graph import draw_course
from tui.app.replay.reel_widget import ReelWidget


class ReviewPanel(ReelWidget):
    """The course of the game, and each player's skill and luck."""

    @cached_property
    def _seat(self) -> int:
        return next(iter(self.reel.history.setup.people), 0)

    @cached_property
    def _course(self) -> list[float]:
        return course(self.reel.history, self._seat)

    def scrolled(self, rows: int) -> None:
        self._scrolled = max(self._scrolled + rows, 0)
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box(canvas.area, "Review", self.look.accent)
        graph, text = area.split_horizontal(max(6, min(area.height // 3, 12)))
        self._graph(canvas, graph)
        self.page(canvas, text, self._lines(text.width))

    def _graph(self, canvas: Canvas, area: Region) -> None:
        history, look = self.reel.history, self.look
        whose = possessive(history.setup.names[self._seat])
        what = "lead" if history.rules.seats > 1 else "gain"
        title = f"{whose} {what}, in {history.rules.unit}s"
        canvas.left(area, title, look.muted)
        inks = look.good, look.bad, look.muted
        plot = draw_course(
            canvas, area.shrink((1, 0, 1, 0)), self._course, inks
        )
        share = self.reel.step.seq / max(history.last_seq, 1)
        canvas.write(
            plot.x + round(share * (plot.width - 1)),
            plot.bottom,
            "▲",
            look.accent,
        )
        for x in range(plot.width):
            place = round(
                x / max(plot.width - 1, 1) * (len(self.reel.steps) - 1)
            )
            canvas.clickable(
                Region(plot.x + x, plot.y, 1, plot.height),
                partial(self.go, place),
            )

    def _lines(self, width: int) -> list[tuple[str, Ink]]:
        if self.coach is None:
            return []
        look, names = self.look, self.reel.history.setup.names
        parts = [(self.coach.status, look.accent)]
        for account in self.coach.accounts:
            parts.append((names[account.seat], look.page.strong))
            parts += [(line, look.page) for line in account.lines]
        return [
            (line, ink) for text, ink in parts for line in wrapped(text, width)
        ]
