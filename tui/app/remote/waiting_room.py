"""Before a remote game: the invitation, who has come, and the terms."""

from collections.abc import Iterable
from functools import partial

from textual.containers import Container
from textual.geometry import Region
from textual.widget import Widget

from domain.catalogue import GAMES
from domain.engine.players import LEVELS, STAND_IN
from domain.engine.rules_in_force import HOUSE_RULE
from domain.message import (
    NOTHING,
    Message,
    Name,
    homonym,
    label,
    listed,
    paragraph,
    plural,
)
from parlour.net import wire
from parlour.net.sitting import Sitting
from parlour.net.tables import Hosting
from parlour.net.wording import LINE_LOST, place_in_words, terms_in_words
from parlour.services.bots import bot_choices
from tui.app.base_screen import BaseScreen
from tui.app.dialogs.dialog import Question, ask
from tui.app.drawing.canvas import (
    Canvas,
    below,
    dotted,
    padded,
    row_of,
    wrapped,
)
from tui.app.keys import Key, keymap
from tui.app.openings import OpenRemote
from tui.app.remote.chat import SAY, ChatPanel, chat_line, listen
from tui.app.widgets.bars import Tone
from tui.app.widgets.painted import Painted

_MOVE = label("Move the chosen player down a seat")
_BOT = label("Seat a bot, change its level, or free its seat")


class Noticeboard(Painted, can_focus=True):
    """The invitation has no frame, so that a mouse can select it."""

    GROUND = "felt"
    cursor = _top = 0

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting

    def point(self, seat: int) -> None:
        self.cursor = seat % len(self._sitting.guest.room.places)
        self.repaint()

    def scrolled(self, rows: int) -> None:
        self._top += rows
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area.shrink((int(canvas.height > 24), 1, 0, 1))
        area = self._paint_invitation(canvas, area)
        count = len(self._sitting.guest.room.places)
        seats, area = below(area).split_horizontal(count + 2)
        seats = canvas.box(seats, label("Seats"), self.inks.inlay)
        for seat in range(count):
            self._paint_seat(canvas, row_of(seats, seat), seat)
        self._paint_terms(canvas, area)

    def _paint_terms(self, canvas: Canvas, box: Region) -> None:
        area, inks = canvas.box(box, label("Terms"), self.inks.inlay), self.inks
        lines = [
            (
                line,
                inks.felt_accent
                if term.code == HOUSE_RULE
                else inks.felt.on(None),
            )
            for term in terms_in_words(self._sitting.guest)
            for line in wrapped(term, area.width)
        ]
        self._top = max(min(self._top, len(lines) - area.height), 0)
        canvas.lines(area, lines[self._top :][: area.height])
        if len(lines) > self._top + area.height:
            foot = row_of(box, -1).shrink((0, 2, 0, 2))
            canvas.right(foot, padded(label("PgDn more")), inks.felt_accent)

    def _paint_invitation(self, canvas: Canvas, area: Region) -> Region:
        title = label("The invitation. Press c to copy it.")
        canvas.left(area, title, self.inks.felt_muted)
        word = str(self._sitting.invitation)
        for start in range(0, len(word), area.width):
            area, part = below(area), word[start : start + area.width]
            canvas.left(area, part, self.inks.felt_accent)
        return below(area)

    def _paint_seat(self, canvas: Canvas, row: Region, seat: int) -> None:
        room, inks = self._sitting.guest.room, self.inks
        ink, muted = inks.felt.on(None), inks.felt_muted
        if room.is_owner and seat == self.cursor:
            canvas.fill(row, inks.chosen)
            ink = muted = inks.chosen
        canvas.clickable(row, partial(self.point, seat))
        place = room.places[seat]
        who = label("{n} {who}", n=seat + 1, who=place_in_words(place))
        canvas.pair(row, (who, ink), (self._about(seat, place), muted))

    def _about(self, seat: int, place: wire.Place) -> Message:
        room = self._sitting.guest.room
        teams = GAMES[room.game].teams
        partners = [n + 1 for t in teams if seat in t for n in t if n != seat]
        return dotted(
            label("you") if seat == room.you else NOTHING,
            label("agrees") if place.has_agreed else NOTHING,
            label("with {n}", n=listed(partners)) if partners else NOTHING,
        )


class WaitingRoom(BaseScreen):
    BINDINGS = keymap(
        "room",
        Key("enter", "agree", label("Agree"), label("Agree to the terms")),
        Key("enter", "begin", label("Begin"), label("Begin the game")),
        Key("c", "copy", label("Copy"), label("Copy the invitation")),
        Key("up", "point(-1)", tip=label("Choose a seat"), shown_as="↑↓"),
        Key("down", "point(1)"),
        Key("m,shift+down", "move(1)", homonym("a player", "Move"), _MOVE),
        Key("shift+up", "move(-1)"),
        Key("b", "bot", label("Bot"), _BOT),
        Key("pagedown", "scroll_terms(5)", tip=label("More of the terms")),
        Key("pageup", "scroll_terms(-5)"),
        SAY,
        Key(
            "escape",
            "back",
            homonym("a table", "Leave"),
            label("Leave the table"),
        ),
    )

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._guest = sitting, sitting.guest
        self._board, self._say = Noticeboard(sitting), chat_line(sitting.chat)
        self._chat = ChatPanel(sitting, lists_people=False)
        self._has_begun = False
        self.game_name = game = self._guest.room.game
        self.title_bar.show(GAMES[game].title, label("Waiting room"))

    def compose_body(self) -> Iterable[Widget]:
        yield Container(self._board, self._chat, id="stage")
        yield self._say

    def on_mount(self) -> None:
        self.set_focus(self._board)
        listen(self, self._sitting)

    def on_heard(self) -> None:
        if self._sitting.received and not self._has_begun:
            self._has_begun = True
            self.post_message(OpenRemote(self._sitting))
        self._sitting.take_notices()
        self._board.repaint()
        self._chat.repaint()
        status, tone = self._status()
        if tone == "turn" and status != self.prompt.message:
            self.app.bell()
        self.prompt.say(status, tone)
        self.refresh_bindings()

    def _status(self) -> tuple[Message, Tone]:
        if failure := self._sitting.failure:
            return failure.message, "refusal"
        if not self._guest.is_connected:
            return LINE_LOST, "refusal"
        if self._must_agree:
            return label("Read the terms, and press Enter to agree."), "turn"
        if self._may_begin:
            arrange = label("Press Enter to begin, or m to move a player.")
            return paragraph(label("Everybody is here."), arrange), "turn"
        return self._awaited(), "plain"

    def _awaited(self) -> Message:
        room = self._guest.room
        if free := sum(place.is_open for place in room.places):
            said = plural(
                free, "Waiting for {n} player.", "Waiting for {n} players."
            )
            how = label("Send the invitation, or press b for a bot.")
            return paragraph(said, how if room.is_owner else None)
        if room.waits:
            return label("Waiting for the host to begin.")
        return label("Waiting for the others to agree to the terms.")

    @property
    def _must_agree(self) -> bool:
        return any(guest.must_agree for guest in self._sitting.own)

    @property
    def _may_begin(self) -> bool:
        room = self._guest.room
        is_full = not any(place.is_open for place in room.places)
        return room.is_owner and room.waits and is_full

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._sitting.failure:
            return action == "back"
        if action in ("point", "move", "bot"):
            return self._guest.room.is_owner
        allowed = {"agree": self._must_agree, "begin": self._may_begin}
        return allowed.get(action, True)

    def action_agree(self) -> None:
        with self.refusing():
            for guest in self._sitting.own:
                guest.agree()

    def action_begin(self) -> None:
        self._guest.send(wire.Begin())

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(str(self._sitting.invitation))
        self.tell(
            label(
                "Copied, if this terminal allows it. If not, select it with "
                "Shift and the mouse."
            )
        )

    def action_point(self, step: int) -> None:
        self._board.point(self._board.cursor + step)

    def action_scroll_terms(self, rows: int) -> None:
        self._board.scrolled(rows)

    def action_move(self, step: int) -> None:
        seat = self._board.cursor
        self.action_point(step)
        self._guest.send(wire.Swap(seat, self._board.cursor))

    def action_bot(self) -> None:
        """In the chosen seat. If that is a person's, in the first free one."""
        places = self._guest.room.places
        free = [n for n, place in enumerate(places) if place.is_open]
        if places[self._board.cursor].name and free:
            self._board.point(free[0])
        seat = self._board.cursor
        place = places[seat]
        bot = self._bot_after(place.bot)
        seat_it = partial(self._guest.send, wire.Fill(seat, bot))
        if place.name is None:
            seat_it()
        elif seat not in (guest.room.you for guest in self._sitting.own):
            text = label(
                "A bot will take {who:whose} seat.", who=Name(place.name)
            )
            ask(self, Question(text, label("Seat a bot")), seat_it)

    def _bot_after(self, bot: str | None) -> str | None:
        """A club runs no program of ours."""
        known = bot_choices() if isinstance(self._sitting, Hosting) else LEVELS
        turns = [*dict.fromkeys([None, STAND_IN, *known]), None]
        return turns[turns.index(bot) + 1] if bot in turns else None

    def action_say(self) -> None:
        self._say.open()
