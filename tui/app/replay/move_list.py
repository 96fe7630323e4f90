"""A replay's moves, marked with notes, miscounts and mistakes."""

from functools import partial

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from domain.analysis.verdicts import GRADES
from domain.engine import narration
from domain.engine.events import Beat
from domain.engine.moves import Step
from domain.play.wording import with_signs
from tui.app.drawing.canvas import Canvas, fitted, row_of, wrapped
from tui.app.replay.reel_widget import ReelWidget

_GRADE_MARKS = dict(zip(GRADES, ("?!", "?", "??"), strict=True))
_BEAT_NAMES = {Beat.DEAL: "new deal", Beat.SCORE: "score", Beat.TRICK: "trick"}
_LEAST_MOVES_LISTED = 5
_LONGEST_NAME = 6


def _whole_words(text: str, width: int) -> str:
    """Half a number would read as another number."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width).rpartition(" ")[0] + "…"


class MoveList(ReelWidget):
    """Only the rows in sight are worded, so a long game costs no more."""

    _detail = ""
    _about: int | None = None

    def explain(self, detail: str, about: int | None) -> None:
        """A note or verdict, on the move shown or else on one still to come."""
        if detail != self._detail:
            self._scrolled = 0
        self._detail, self._about = detail, about

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box(canvas.area, "Moves", self.look.muted)
        lines = wrapped(self._detail, area.width)
        if lines:
            height = min(len(lines) + 1, area.height - _LEAST_MOVES_LISTED)
            area, foot = area.split_horizontal(-height)
            canvas.left(foot, "─" * foot.width, self.look.muted)
            inked = [(line, self.look.page) for line in lines]
            self.page(canvas, foot.shrink((1, 0, 0, 0)), inked)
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
        ink = look.page if is_move else look.muted
        ink = look.bad if mark.strip("✎★") else ink
        is_here = place == self.reel.place and self._about is None
        is_meant = is_move and step.seq == self._about
        ink = look.chosen if is_here or is_meant else ink
        canvas.fill(row, ink)
        end = canvas.right(row, mark, ink)
        text = self._move(step) if is_move else self._interlude(step)
        canvas.left(row, _whole_words(text, end - row.x), ink)
        canvas.clickable(row, partial(self.go, place))

    def _move(self, step: Step) -> str:
        history = self.reel.history
        entry = history.entries[step.seq]
        names, digits = history.setup.names, len(str(history.last_seq))
        width = min(max(map(cell_len, names)), _LONGEST_NAME)
        name = set_cell_size(fitted(names[entry.seat or 0], width), width)
        move = narration.seen_move(history, entry, self.reel.viewer_at(step))
        brief = with_signs(move).removeprefix("play ")
        return f"{step.seq:>{digits}} {name} {brief}"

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
                "★" * entry.is_helped,
                "≠" * bool(narration.miscounts(history, entry)),
                _GRADE_MARKS.get(verdict.grade, "") if verdict else "",
            ]
        )
