"""What shows a place in a replay and moves it: scrubber, moves and review."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.geometry import Region

from domain.analysis.verdicts import GRADES
from domain.engine import narration
from domain.engine.events import Beat
from domain.engine.moves import Entry, shown
from domain.message import NOTHING, Message, Typed, label, verbatim
from parlour.session.replay import Moment, Replay
from parlour.text import show
from tui.app.drawing.canvas import (
    Canvas,
    Line,
    below,
    fitted,
    padded,
    row_of,
    wrapped,
)
from tui.app.drawing.graph import draw_course
from tui.app.replay.coach import Coach
from tui.app.replay.cursor import ReplayCursor
from tui.app.widgets.painted import Painted


class ReplayWidget(Painted):
    coach: Coach | None = None
    _scrolled = _next_page = 0

    def __init__(self, cursor: ReplayCursor, go: Callable[[int], None]) -> None:
        super().__init__()
        self.cursor, self.go = cursor, go

    def go_to_share(self, x: int, width: int) -> None:
        share = x / max(width - 1, 1)
        self.go(round(share * (len(self.cursor.moments) - 1)))

    def scrolled(self, rows: int) -> None:
        self.go(self.cursor.place + rows)

    def more(self) -> None:
        """The next page of its text, and after the last the first."""
        self._scrolled = self._next_page
        self.repaint()

    def page(self, canvas: Canvas, area: Region, lines: Sequence[Line]) -> None:
        self._scrolled = min(self._scrolled, max(len(lines) - area.height, 0))
        end = self._scrolled + area.height
        canvas.lines(area, lines[self._scrolled :])
        self._next_page = end - 1 if len(lines) > end else 0
        canvas.clickable(area, self.more)
        if self._next_page:
            corner = row_of(canvas.area, 0).shrink((0, 2, 0, 0))
            canvas.right(corner, padded(label("m more")), self.inks.accent)


class Scrubber(ReplayWidget):
    """It takes the title bar's place. It can be clicked or dragged."""

    heading = NOTHING
    _track = Region()
    GROUND = "bar"

    def paint(self, canvas: Canvas) -> None:
        cursor, inks = self.cursor, self.inks
        last = cursor.replay.last_seq
        heading = fitted(self.heading, canvas.width // 2)
        x = canvas.write(1, 0, heading, inks.accent)
        count = f" {cursor.moment.seq:>{len(str(last))}}/{last} "
        end = canvas.right(canvas.area, count, inks.bar)
        self._track = track = Region(x + 5, 0, end - x - 8, 1)
        for sign, at, step in ((" ◂ ", x + 1, -1), (" ▸ ", track.right, 1)):
            canvas.write(at, 0, sign, inks.accent)
            canvas.clickable(Region(at, 0, 3, 1), partial(self.scrolled, step))
        gaps = max(len(cursor.moments) - 1, 1)
        done = (track.width - 1) * cursor.place // gaps
        canvas.left(track, "─" * track.width, inks.muted)
        canvas.left(track, "━" * done + "●", inks.accent)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if event.button and self._track.contains_point(event.offset):
            self.go_to_share(event.x - self._track.x, self._track.width)

    on_mouse_down = on_mouse_move


_GRADE_MARKS = dict(zip(GRADES, ("?!", "?", "??"), strict=True))
_BEAT_NAMES = {
    Beat.SCORE: label("score"),
    Beat.TRICK: label("trick"),
}
_LEAST_MOVES_LISTED = 5
_LONGEST_NAME = 6


def _whole_words(text: str, width: int) -> str:
    """Half a number would read as another number."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width).rpartition(" ")[0] + "…"


def _interlude(replay: Replay, moment: Moment) -> str:
    if Beat.DEAL in moment.beats:
        name = replay.deals.title(replay.deal_at(moment))
    elif moment.seq == 0:
        name = label("start")
    else:
        name = _BEAT_NAMES[moment.beats[-1]] if moment.beats else label("end")
    return " " * 5 + padded(name, "── ")


class MoveList(ReplayWidget):
    """Only the rows in sight are worded, so a long game costs no more."""

    _detail = NOTHING
    _about: int | None = None

    def explain(self, detail: Message, about: int | None) -> None:
        """A note or verdict, on the move shown or else on one still to come."""
        if detail != self._detail:
            self._scrolled = 0
        self._detail, self._about = detail, about

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box(canvas.area, label("Moves"), self.inks.muted)
        lines = wrapped(self._detail, area.width)
        if lines:
            height = min(len(lines) + 1, area.height - _LEAST_MOVES_LISTED)
            area, foot = area.split_horizontal(-height)
            canvas.left(foot, "─" * foot.width, self.inks.muted)
            inked = [(line, self.inks.page) for line in lines]
            self.page(canvas, below(foot), inked)
        count, middle = len(self.cursor.moments), area.height // 2
        first = max(0, min(self.cursor.place - middle, count - area.height))
        for place in range(first, min(first + area.height, count)):
            self._row(canvas, row_of(area, place - first), place)

    def _row(self, canvas: Canvas, row: Region, place: int) -> None:
        moment, inks = self.cursor.moments[place], self.inks
        is_move = moment.seq > 0 and moment.step == 0
        if is_move:
            entry = self.cursor.update_at(place).entry
            text, mark = self._move(entry), self._mark(entry)
            ink = inks.bad if mark.strip("✎•") else inks.page
        else:
            text = _interlude(self.cursor.replay, moment)
            mark, ink = "", inks.muted
        is_here = place == self.cursor.place and self._about is None
        if is_here or (is_move and moment.seq == self._about):
            ink = inks.chosen
        canvas.fill(row, ink)
        end = canvas.right(row, mark, ink)
        canvas.left(row, _whole_words(text, end - row.x), ink)
        canvas.clickable(row, partial(self.go, place))

    def _move(self, entry: Entry) -> str:
        names = self.cursor.table.names
        digits = len(str(self.cursor.replay.last_seq))
        width = min(max(map(cell_len, names)), _LONGEST_NAME)
        name = set_cell_size(fitted(names[entry.seat or 0], width), width)
        move = (entry.move or "").removeprefix("play ")
        brief = verbatim(shown(move).args.get("card", Typed(move)))
        return f"{entry.seq:>{digits}} {name} {show(brief)}"

    def _mark(self, entry: Entry) -> str:
        verdict = self.coach.verdicts.get(entry.seq) if self.coach else None
        is_miscounted = narration.miscounts(self.cursor.table, entry)
        has = {"✎": entry.note, "•": entry.is_helped, "≠": is_miscounted}
        grade = _GRADE_MARKS.get(verdict.grade, "") if verdict else ""
        return "".join(sign for sign in has if has[sign]) + grade


class ReviewPanel(ReplayWidget):
    """The course of the game, and each player's skill and luck."""

    def scrolled(self, rows: int) -> None:
        self._scrolled = max(self._scrolled + rows, 0)
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        inks, names = self.inks, self.cursor.table.names
        is_deep = self.coach and self.coach.is_deep
        title = label("Expert's review") if is_deep else label("Review")
        area = canvas.box(canvas.area, title, inks.accent)
        if self.coach is None:
            return
        graph, rest = area.split_horizontal(max(6, min(area.height // 3, 12)))
        self._graph(canvas, graph, self.coach)
        if self.coach.progress is not None:
            bar, rest = rest.split_horizontal(1)
            done = round(self.coach.progress * bar.width)
            canvas.write(bar.x, bar.y, "─" * bar.width, inks.muted)
            canvas.write(bar.x, bar.y, "█" * done, inks.accent)
        parts: list[Line] = [(self.coach.status, inks.accent)]
        for review in self.coach.summary:
            parts.append((names[review.seat], inks.page.strong))
            parts += [(line, inks.page) for line in review.lines]
        lines = [(n, ink) for it, ink in parts for n in wrapped(it, rest.width)]
        self.page(canvas, rest, lines)

    def _graph(self, canvas: Canvas, area: Region, coach: Coach) -> None:
        table, inks = self.cursor.table, self.inks
        args = {"who": table.names[coach.seat], "unit": table.spec.unit_name}
        title = label("{who:whose} gain, in {unit}", **args)
        if table.seats > 1:
            title = label("{who:whose} lead, in {unit}", **args)
        canvas.left(area, title, inks.muted)
        plot = draw_course(
            canvas, area.shrink((1, 0, 1, 0)), coach.course, inks
        )
        share = self.cursor.moment.seq / max(self.cursor.replay.last_seq, 1)
        here = plot.x + round(share * (plot.width - 1))
        canvas.write(here, plot.bottom, "▲", inks.accent)
        for x in range(plot.width):
            column = Region(plot.x + x, plot.y, 1, plot.height)
            canvas.clickable(column, partial(self.go_to_share, x, plot.width))
