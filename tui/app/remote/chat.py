"""What every screen at a remote table has: who is there, and what they say."""

from collections.abc import Callable, Iterator

from textual.geometry import Region
from textual.message import Message as Notice
from textual.message_pump import MessagePump

from domain.message import Message, label, plural, verbatim
from parlour.net.sitting import Sitting
from parlour.net.wording import place_in_words
from tui.app.drawing.canvas import Canvas, Line, wrapped
from tui.app.keys import Key
from tui.app.widgets.inputs import EntryLine
from tui.app.widgets.painted import TailPanel

SAY = Key("ctrl+s", "say", label("Say"), label("Chat with the table"))


class Heard(Notice, bubble=False):
    """Something has changed at the table."""

    def can_replace(self, message: Notice) -> bool:
        return isinstance(message, Heard)


def listen(screen: MessagePump, sitting: Sitting) -> None:
    sitting.listen(lambda: screen.post_message(Heard()))
    screen.post_message(Heard())


def chat_line(say: Callable[[str], None]) -> EntryLine:
    return EntryLine(label("Say:"), label("to everybody at the table"), say)


class ChatPanel(TailPanel):
    def __init__(self, sitting: Sitting, lists_people: bool) -> None:
        super().__init__()
        self._sitting, self._lists_people = sitting, lists_people

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        if self._lists_people:
            people = list(self._people())
            top, area = area.split_horizontal(len(people) + 2)
            title = label("At the table")
            canvas.lines(canvas.box(top, title, self.inks.muted), people)
        area = canvas.box(area, label("Chat"), self.inks.muted)
        self._paint_chat(canvas, area)

    def _people(self) -> Iterator[Line]:
        guest, inks = self._sitting.guest, self.inks
        to_move = guest.updates[-1].standing.to_move if guest.updates else None
        for seat, place in enumerate(guest.room.places):
            mark = "▸" if seat == to_move else " "
            ink = inks.bad if seat in self._sitting.away else inks.page
            yield verbatim((mark, place_in_words(place))), ink
        if count := guest.room.watchers:
            yield plural(count, "  {n} watcher", "  {n} watchers"), inks.muted

    def _paint_chat(self, canvas: Canvas, area: Region) -> None:
        if not self._sitting.heard:
            how = label("Press Ctrl+S to say something.")
            canvas.paragraph(area, how, self.inks.muted)
            return
        lines = [
            line
            for said in self._sitting.heard
            for line in self._lines(said, area.width)
        ]
        canvas.lines(area, self.in_sight(lines, area.height))

    def _lines(self, said: Message, width: int) -> Iterator[Line]:
        ink = self.inks.page if said.code == "chat" else self.inks.muted
        for number, line in enumerate(wrapped(said, width - 1)):
            yield (f" {line}" if number else line), ink
