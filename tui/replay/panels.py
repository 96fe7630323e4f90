"""Around a replayed table: the scrubber, the move list and the review."""

from collections.abc import Callable
from functools import cached_property, partial

from textual import events
from textual.geometry import Region

from domain.play import narration
from domain.play.events import Beat
from domain.play.review import GRADES, course
from domain.play.steps import Step
from domain.play.wording import possessive, with_signs
from tui.drawing.canvas import Canvas, Ink, fitted, row_of, wrapped
from tui.drawing.graph import draw_course
from tui.replay.coach import Coach
from tui.replay.reel import Reel
from tui.widgets.painted import Painted

_GRADE_MARKS = dict(zip(GRADES, ("?!", "?", "??"), strict=True))
_BEAT_NAMES = {Beat.DEAL: "new deal", Beat.SCORE: "score", Beat.TRICK: "trick"}
_LEAST_MOVES_LISTED = 5


class ReelWidget(Painted):
    coach: Coach | None = None

    def __init__(
        self, reel: Reel, go: Callable[[int], None], classes: str = ""
    ) -> None:
        super().__init__(classes=classes)
        self.reel, self.go = reel, go

    def scrolled(self, rows: int) -> None:
        self.go(self.reel.place + rows)


class Scrubber(ReelWidget):
    """It takes the title bar's place. It can be clicked or dragged."""

    heading = ""
    _track = Region()

    @property
    def ground(self) -> Ink:
        return self.look.bar

    def paint(self, canvas: Canvas) -> None:
        reel, look = self.reel, self.look
        last = reel.history.last_seq
        x = canvas.write(
            1, 0, fitted(self.heading, canvas.width // 2), look.accent
        )
        count = f" {reel.step.seq:>{len(str(last))}}/{last} "
        end = canvas.right(canvas.area, count, look.bar)
        self._track = track = Region(x + 5, 0, end - x - 8, 1)
        for sign, at, step in ((" ◂ ", x + 1, -1), (" ▸ ", track.right, 1)):
            canvas.write(at, 0, sign, look.accent)
            canvas.clickable(Region(at, 0, 3, 1), partial(self.scrolled, step))
        done = (track.width - 1) * reel.place // max(len(reel.steps) - 1, 1)
        canvas.left(track, "─" * track.width, look.muted)
        canvas.left(track, "━" * done + "●", look.accent)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._scrub(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button:
            self._scrub(event)

    def _scrub(self, event: events.MouseEvent) -> None:
        if self._track.contains_point(event.offset):
            share = (event.x - self._track.x) / max(self._track.width - 1, 1)
            self.go(round(share * (len(self.reel.steps) - 1)))


class MoveList(ReelWidget):
    """Only the rows in sight are worded, so a long game costs no more."""

    detail = ""
    """A note or a verdict in full, beneath the moves."""

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box(canvas.area, "Moves", self.look.muted)
        lines = wrapped(self.detail, area.width)
        if lines:
            height = min(len(lines) + 1, area.height - _LEAST_MOVES_LISTED)
            area, foot = area.split_horizontal(-height)
            canvas.left(foot, "─" * foot.width, self.look.muted)
            canvas.paragraph(
                foot.shrink((1, 0, 0, 0)), self.detail, self.look.page
            )
        count = len(self.reel.steps)
        first = max(
            0, min(self.reel.place - area.height // 2, count - area.height)
        )
        for place in range(first, min(first + area.height, count)):
            self._row(canvas, row_of(area, place - first), place)

    def _row(self, canvas: Canvas, row: Region, place: int) -> None:
        step, look = self.reel.steps[place], self.look
        is_move = step.seq > 0 and step.events.start == 0
        mark = self._mark(step.seq) if is_move else ""
        ink = (
            look.bad
            if mark.strip("✎")
            else look.page
            if is_move
            else look.muted
        )
        ink = look.chosen if place == self.reel.place else ink
        canvas.fill(row, ink)
        end = canvas.right(row, mark, ink)
        text = self._move(step) if is_move else self._interlude(step)
        canvas.left(Region(row.x, row.y, end - row.x, 1), text, ink)
        canvas.clickable(row, partial(self.go, place))

    def _move(self, step: Step) -> str:
        history = self.reel.history
        entry = history.entries[step.seq]
        name = fitted(history.setup.names[entry.seat or 0], 8)
        move = narration.seen_move(history, entry, self.reel.viewer_at(step))
        return f"{step.seq:>4} {name:<8} {with_signs(move)}"

    def _interlude(self, step: Step) -> str:
        name = _BEAT_NAMES[step.beats[-1]] if step.beats else "end"
        return f"     ── {name if step.seq else 'start'} ──"

    def _mark(self, seq: int) -> str:
        history = self.reel.history
        entry = history.entries[seq]
        verdict = self.coach.verdicts.get(seq) if self.coach else None
        return "".join(
            [
                "✎" * bool(entry.note),
                "≠" * bool(narration.miscounts(history, entry)),
                _GRADE_MARKS.get(verdict.grade, "") if verdict else "",
            ]
        )


class ReviewPanel(ReelWidget):
    """The course of the game, and each player's skill and luck."""

    _scrolled = 0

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
        lines = self._lines(text.width)
        self._scrolled = min(self._scrolled, max(len(lines) - text.height, 0))
        for number, (line, ink) in enumerate(
            lines[self._scrolled :][: text.height]
        ):
            canvas.left(row_of(text, number), line, ink)
        if len(lines) > self._scrolled + text.height:
            canvas.right(
                row_of(canvas.area, -1).shrink((0, 2, 0, 0)),
                " m more ",
                self.look.accent,
            )

    def more(self) -> None:
        """The next page of the text, and after the last the first."""
        before = self._scrolled
        self.scrolled(max(self.size.height // 2, 1))
        self._painted()
        if self._scrolled == before:
            self.scrolled(-before)

    def _graph(self, canvas: Canvas, area: Region) -> None:
        history, look = self.reel.history, self.look
        whose = possessive(history.setup.names[self._seat])
        canvas.left(area, f"{whose} lead, in {history.rules.unit}s", look.muted)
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
