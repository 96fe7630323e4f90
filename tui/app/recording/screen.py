"""The board, the score sheet, and a line that always waits for a move."""

from collections.abc import Iterable

from textual.containers import Container
from textual.widget import Widget

from domain.engine.events import OPEN
from domain.message import Message, label, paragraph
from parlour.services.recording import HELP, Recording
from parlour.text import show
from tui.app.drawing.canvas import Canvas, fitted, row_of
from tui.app.keys import Key, keymap
from tui.app.openings import OpenReplay
from tui.app.recording.line import RecordLine
from tui.app.tables.catalogue import TableScreen
from tui.app.tables.table import Scene
from tui.app.widgets.painted import TailPanel

_NAME_WIDTH = 3


class SheetPanel(TailPanel):
    """The latest lines that fit, each with the number that corrects it."""

    def __init__(self, recording: Recording) -> None:
        super().__init__()
        self._recording = recording

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box(canvas.area, label("Score sheet"), self.inks.muted)
        sheet, names = self._recording.sheet(), self._recording.info.table.names
        for y, (number, turn) in enumerate(self.in_sight(sheet, area.height)):
            who = fitted(names[turn.seat], _NAME_WIDTH)
            text = f"{number or '':>2} {who:{_NAME_WIDTH}} {show(turn.text)}"
            figures = f"{turn.points:+}"
            figures += f"{turn.total:>4}" if area.width > 30 else ""
            ink = self.inks.page
            canvas.pair(row_of(area, y), (text, ink), (figures, ink))


class RecordScreen(TableScreen):
    AUTO_FOCUS = ""
    guarded_keys = frozenset({"ctrl+z"})
    BINDINGS = keymap(
        "record",
        Key("ctrl+z", "undo", label("Undo"), priority=True),
        Key("ctrl+r", "replay", label("Replay")),
        Key("ctrl+e", "export", label("Export"), priority=True),
        Key("pageup", "scroll_sheet(-10)", tip=label("Earlier lines")),
        Key("pagedown", "scroll_sheet(10)", tip=label("Later lines")),
        Key("escape", "back", label("Back"), priority=True),
    )

    def __init__(self, recording: Recording) -> None:
        super().__init__(recording.info)
        self._recording, self._sheet = recording, SheetPanel(recording)
        self.rules_in_force = [f"{it}: {show(HELP[it])}" for it in HELP]
        self.widget.can_focus = False
        self._line = RecordLine(self._enter)
        self._show_board()

    def compose_body(self) -> Iterable[Widget]:
        yield Container(self.widget, self._sheet, id="stage")
        yield self._line

    def on_mount(self) -> None:
        self.set_focus(self._line)
        self._show(label("F1 tells how to correct a slip."))

    def _enter(self, text: str) -> bool:
        if text.strip().lower() == "help":
            self.app.call_next(self.app.run_action, "help")
            return True
        with self.refusing():
            self._show(*self._recording.enter(text))
            return True
        return False

    def _show(self, *news: Message) -> None:
        recording = self._recording
        self._show_board()
        self._sheet.repaint()
        self.title_bar.show(label("Recording"), recording.score)
        self.tell(paragraph(*news, recording.status), "turn")

    def _show_board(self) -> None:
        view = self._recording.view
        self.widget.show(Scene(view, OPEN, over=view.to_move is None))

    def action_undo(self) -> None:
        with self.refusing():
            self._show(*self._recording.enter("undo"))

    def action_scroll_sheet(self, rows: int) -> None:
        self._sheet.scrolled(rows)

    def action_replay(self) -> None:
        self.post_message(OpenReplay(self.game_id, OPEN))
