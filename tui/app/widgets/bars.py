"""The lines above and below a screen: its title, its prompt and its keys."""

from functools import partial
from typing import Literal

from rich.cells import cell_len
from textual.binding import Binding
from textual.geometry import Region

from domain.message import NOTHING
from parlour.text import Text
from tui.app.drawing.canvas import Canvas, Ink, row_of, wrapped
from tui.app.keys import caption, key_name, offered_keys
from tui.app.widgets.painted import Painted

Tone = Literal["plain", "turn", "refusal", "result"]
PROMPT_ROWS = 3


class TitleBar(Painted):
    _texts: tuple[Text, Text, Text] = "", "", ""
    GROUND = "bar"

    def show(self, title: Text, middle: Text = "", aside: Text = "") -> None:
        if self._texts != (title, middle, aside):
            self._texts = title, middle, aside
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        title, middle, aside = self._texts
        line = canvas.area.shrink((0, 1, 0, 1))
        start = canvas.left(line, title, self.inks.accent) + 2
        end = canvas.right(line, aside, self.inks.muted) - 2
        canvas.left(Region(start, 0, end - start, 1), middle, self.inks.bar)


class Prompt(Painted):
    """Says whose turn it is and what to do. It grows over the table."""

    message: Text = NOTHING
    tone: Tone = "plain"

    @property
    def ground(self) -> Ink:
        return {
            "plain": self.inks.page,
            "turn": self.inks.accent.on(self.inks.page.bg),
            "refusal": self.inks.alarm,
            "result": self.inks.chosen,
        }[self.tone]

    def say(self, message: Text, tone: Tone = "plain") -> None:
        if (self.message, self.tone) != (message, tone):
            self.message, self.tone = message, tone
            self.on_resize()
            self.repaint()

    def on_resize(self) -> None:
        self.styles.height = min(len(self._lines()), PROMPT_ROWS) or 1

    def paint(self, canvas: Canvas) -> None:
        lines, area = self._lines(), canvas.area.shrink((0, 1, 0, 1))
        last = canvas.height - 1
        for number, line in enumerate([*lines[:last], " ".join(lines[last:])]):
            canvas.left(row_of(area, number), line, self.ground)

    def _lines(self) -> list[str]:
        return wrapped(self.message, self.app.size.width - 2)


class KeyBar(Painted):
    """The keys that work now, as many as fit. Each can be clicked."""

    PINNED = ("escape", "ctrl+p", "f1")
    _shown: tuple[Binding, ...] = ()
    GROUND = "bar"

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._gather)
        self._gather()

    def paint(self, canvas: Canvas) -> None:
        pinned = [b for key in self.PINNED for b in self._shown if b.key == key]
        x, end = 0, canvas.width - sum(map(self._width, pinned))
        for binding in self._shown:
            if binding not in pinned and x + self._width(binding) <= end:
                x = self._draw(canvas, x, binding)
        for binding in pinned:
            end = self._draw(canvas, end, binding)

    def _gather(self, _: object = None) -> None:
        shown = tuple(b for _, b in offered_keys(self.screen) if b.show)
        if shown != self._shown:
            self._shown = shown
            self.repaint()

    def _width(self, binding: Binding) -> int:
        return cell_len(f" {self._key(binding)} {caption(binding)} ")

    def _key(self, binding: Binding) -> str:
        return key_name(binding).replace("Ctrl+", "^")

    def _draw(self, canvas: Canvas, x: int, binding: Binding) -> int:
        middle = canvas.write(x + 1, 0, self._key(binding), self.inks.accent)
        end = canvas.write(middle + 1, 0, caption(binding), self.inks.bar)
        place = Region(x, 0, end + 1 - x, 1)
        canvas.clickable(place, partial(self._press, binding.key))
        return place.right

    def _press(self, key: str) -> None:
        if active := self.screen.active_bindings.get(key):
            self.act(active.binding.action, active.node)
