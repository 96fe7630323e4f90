"""The bar that shows, and sets, the place in a replay."""

from functools import partial

from textual import events
from textual.geometry import Region

from tui.app.drawing.canvas import Canvas, Ink, fitted
from tui.app.replay.reel_widget import ReelWidget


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
