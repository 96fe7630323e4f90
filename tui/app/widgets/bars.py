"""The lines above and below a screen: its title, its prompt and its keys."""

from functools import partial
from typing import Any, Literal

from rich.cells import cell_len
from textual.binding import Binding
from textual.dom import DOMNode
from textual.geometry import Region
from textual.screen import Screen

from tui.app.drawing.canvas import Canvas, Ink, row_of, wrapped
from tui.app.widgets.painted import Painted

Tone = Literal["plain", "turn", "refusal", "result"]
PROMPT_ROWS = 3
_KEY_NAMES = {
    "escape": "Esc",
    "question_mark": "?",
    "colon": ":",
    "slash": "/",
    "plus": "+",
    "minus": "-",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


def key_name(binding: Binding) -> str:
    if binding.key_display:
        return binding.key_display
    first = binding.key.split(",")[0]
    key = _KEY_NAMES.get(first, first)
    return key if len(key) == 1 else key.title()


def offered_keys(screen: Screen[Any]) -> list[tuple[DOMNode, Binding]]:
    """The first described key of each action that works now, and its owner."""
    offered: dict[str, tuple[DOMNode, Binding]] = {}
    for node, binding, *_ in screen.active_bindings.values():
        is_idle = binding.action in getattr(node, "idle_actions", ())
        if binding.description and not is_idle:
            offered.setdefault(binding.action, (node, binding))
    return list(offered.values())


class TitleBar(Painted):
    _texts = ("", "", "")

    @property
    def ground(self) -> Ink:
        return self.look.bar

    def show(self, title: str, middle: str = "", aside: str = "") -> None:
        if self._texts != (title, middle, aside):
            self._texts = title, middle, aside
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        title, middle, aside = self._texts
        line = canvas.area.shrink((0, 1, 0, 1))
        start = canvas.left(line, title, self.look.accent) + 2
        end = canvas.right(line, aside, self.look.muted) - 2
        canvas.left(Region(start, 0, end - start, 1), middle, self.look.bar)


class Prompt(Painted):
    """Says whose turn it is and what to do. It grows over the table."""

    text = ""
    tone: Tone = "plain"

    @property
    def ground(self) -> Ink:
        return {
            "plain": self.look.page,
            "turn": self.look.accent.on(self.look.page.bg),
            "refusal": self.look.alarm,
            "result": self.look.chosen,
        }[self.tone]

    def say(self, text: str, tone: Tone = "plain") -> None:
        if (self.text, self.tone) != (text, tone):
            self.text, self.tone = text, tone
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
        return wrapped(self.text, self.app.size.width - 2)


class KeyBar(Painted):
    """The keys that work now, as many as fit. Each can be clicked."""

    PINNED = ("escape", "ctrl+p", "f1")
    _shown: tuple[Binding, ...] = ()

    @property
    def ground(self) -> Ink:
        return self.look.bar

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
        return cell_len(f" {self._key(binding)} {binding.description} ")

    def _key(self, binding: Binding) -> str:
        return key_name(binding).replace("Ctrl+", "^")

    def _draw(self, canvas: Canvas, x: int, binding: Binding) -> int:
        middle = canvas.write(x + 1, 0, self._key(binding), self.look.accent)
        end = canvas.write(middle + 1, 0, binding.description, self.look.bar)
        place = Region(x, 0, end + 1 - x, 1)
        canvas.clickable(place, partial(self._press, binding.key))
        return place.right

    def _press(self, key: str) -> None:
        if active := self.screen.active_bindings.get(key):
            self.act(active.binding.action, active.node)
